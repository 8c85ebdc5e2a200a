// `primetime odds`: the exact odds of each game, worked out when they are asked for.
import { LEVELS } from '../../core/seats.ts';
import { dollars, percent } from '../../core/text.ts';
import { type HiLoOdds, hiloOdds } from '../../games/hilo/odds.ts';
import type { GameName } from '../../games/index.ts';
import { type StrikesOdds, strikesOdds } from '../../games/strikes/odds.ts';
import { ONE_STRIKE_RULE } from '../../games/strikes/wording.ts';
import { type WheelOdds, wheelOdds } from '../../games/wheel/odds.ts';
import { type Block, heading, paragraph, print, printJson, table } from '../../terminal/report.ts';
import { type Style, styleOf } from '../../terminal/style.ts';
import { UsageError } from '../errors.ts';

export interface OddsFlags {
  readonly oneStrike?: boolean;
  readonly json?: boolean;
  readonly plain?: boolean;
}

const POLICIES: Record<keyof StrikesOdds, string> = {
  best: 'takes the position that wins most often',
  consistent: 'takes any position still possible',
  memoryless: 'takes any unlit position, forgetting its misses',
  knowsPrice: 'never places a digit wrongly',
};

const oneIn = (chance: number) => `1 in ${(1 / chance).toFixed(1).replace('.0', '')}`;

function strikesBlocks(style: Style, odds: StrikesOdds, oneStrike: boolean): Block[] {
  const policies = Object.entries(POLICIES) as [keyof StrikesOdds, string][];
  const rows = policies.map(([name]) => ({
    cells: [name, percent(odds[name], 4), oneIn(odds[name])],
    size: odds[name],
  }));
  const fair = `The game is not rigged, only hard: the best play loses ${percent(1 - odds.best, 0)} of its games, and a \
player who knew the price would still lose ${percent(1 - odds.knowsPrice)}.`;
  const check = `Check a figure: primetime simulate strikes --policy best${oneStrike ? ' --one-strike' : ''}`;
  return [
    [
      ...heading(style, 'Three Strikes: the chance of the car'),
      ...(oneStrike ? paragraph(style, ONE_STRIKE_RULE) : []),
    ],
    table(style, rows),
    policies.flatMap(([name, meaning]) => paragraph(style, `${name} ${meaning}.`, ['dim'], 2)),
    paragraph(style, fair),
    paragraph(style, check, ['dim']),
  ];
}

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
  const within = (guesses: number) => distribution.slice(0, guesses).reduce((sum, { chance }) => sum + chance, 0);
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

function wheelBlocks(style: Style, { bankrupt, loseATurn, pays, averageWedge }: WheelOdds): Block[] {
  const chances = Object.entries({ Pays: pays, Bankrupt: bankrupt, 'Lose a turn': loseATurn });
  const rest = 'Who wins depends on the puzzles, so it has no exact odds. Measure it: primetime simulate wheel';
  return [
    heading(style, 'The Wheel: one spin'),
    table(
      style,
      chances.map(([name, size]) => ({ cells: [name, percent(size, 2)], size })),
    ),
    paragraph(style, `A wedge that pays is worth ${dollars(averageWedge.toFixed(2))} a letter on average. ${rest}`),
  ];
}

export function odds(game: GameName, { oneStrike = false, json, plain }: OddsFlags): void {
  if (oneStrike && (game === 'hilo' || game === 'wheel')) {
    throw new UsageError(`--one-strike is for strikes and show; leave it out for ${game}.`);
  }
  const style = styleOf(process.stdout, plain);
  const part = <T>(figures: T, blocks: (style: Style, figures: T, oneStrike: boolean) => Block[]) => ({
    figures,
    blocks: blocks(style, figures, oneStrike),
  });
  const parts = {
    hilo: () => part(hiloOdds(), hiloBlocks),
    wheel: () => part(wheelOdds(), wheelBlocks),
    strikes: () => part(strikesOdds({ oneStrike }), strikesBlocks),
  };
  const acts = Object.entries(parts).flatMap(([name, work]) =>
    game === name || game === 'show' ? [{ name, ...work() }] : [],
  );
  const figures = Object.fromEntries(acts.map((act) => [act.name, act.figures]));
  if (json) printJson(figures[game] ?? figures);
  else print(acts.flatMap(({ blocks }) => blocks));
}
