// The exact odds of Hi-Lo, for a person to read.
import { LEVELS, type Level } from '../../../core/seats.ts';
import { sum } from '../../../core/sum.ts';
import { type HiLoOdds, hiloOdds } from '../../../games/hilo/odds.ts';
import { type Block, heading, paragraph, table } from '../../report.ts';
import type { Style } from '../../style.ts';
import { percent } from '../../text.ts';
import type { OddsReport } from '../terminal-game.ts';

function raceBlocks(style: Style, { races }: HiLoOdds): Block[] {
  const titles = ['Players', '1st', '2nd', '3rd', '4th', '5th', '6th'];
  const cell = (chance?: number) => (chance === undefined ? '' : percent(chance, 0));
  const rows = races.map(({ players, seats }) => ({
    cells: [`${players}`, ...titles.slice(1).map((_, seat) => cell(seats[seat]))],
  }));
  return [
    paragraph(style, 'Who hits the number, when players take turns and all halve the range:'),
    table(style, rows, titles),
  ];
}

function hiloBlocks(style: Style, odds: HiLoOdds): Block[] {
  const { distribution, most, average, levels } = odds;
  const within = (guesses: number) => sum(distribution.slice(0, guesses).map(({ chance }) => chance));
  const rows = distribution.map(({ guesses, chance }) => ({
    cells: [`${guesses}`, percent(chance, 0), percent(within(guesses), 0)],
    size: chance,
  }));
  const averages = LEVELS.map((level) => `${level} ${levels[level].toFixed(2)}`).join(', ');
  return [
    heading(style, 'Hi-Lo: halving the range'),
    paragraph(style, `It takes at most ${most} guesses, and ${average} on average.`),
    table(style, rows, ['Guesses', 'Chance', 'By then']),
    paragraph(style, `The computer players' averages: ${averages}.`),
    ...raceBlocks(style, odds),
  ];
}

export const report: OddsReport['report'] = (style) => {
  const figures = hiloOdds();
  return { figures, blocks: hiloBlocks(style, figures) };
};

export const exactly: OddsReport['exactly'] = (entrant, players) => {
  if (players > 1) return null;
  const { average, levels } = hiloOdds();
  if (typeof entrant === 'function') return `The best possible average is ${average}.`;
  return `The exact average is ${levels[entrant as Level].toFixed(2)}.`;
};
