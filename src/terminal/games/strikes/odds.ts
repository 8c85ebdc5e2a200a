// The exact odds of Three Strikes, for a person to read.

import { type StrikesOdds, strikesOdds } from '../../../games/strikes/odds.ts';
import { message } from '../../../messages/message.ts';
import { english } from '../../../messages/wording.ts';
import { POLICIES } from '../../../simulation/games/strikes.ts';
import { type Block, heading, paragraph, table } from '../../report.ts';
import type { Style } from '../../style.ts';
import { percent } from '../../text.ts';
import type { OddsReport } from '../terminal-game.ts';

const MEANINGS: Record<keyof StrikesOdds, string> = {
  best: 'takes the position that wins most often',
  consistent: 'takes any position still possible',
  memoryless: 'takes any unlit position, forgetting its misses',
  knowsPrice: 'never places a digit wrongly',
};

const oneIn = (chance: number) => `1 in ${(1 / chance).toFixed(1).replace('.0', '')}`;

function strikesBlocks(style: Style, odds: StrikesOdds, oneStrike: boolean): Block[] {
  const policies = Object.entries(MEANINGS) as [keyof StrikesOdds, string][];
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
      ...(oneStrike ? paragraph(style, english(message('strikes.rules.oneStrike'))) : []),
    ],
    table(style, rows),
    policies.flatMap(([name, meaning]) => paragraph(style, `${name} ${meaning}.`, ['dim'], 2)),
    paragraph(style, fair),
    paragraph(style, check, ['dim']),
  ];
}

export const report: OddsReport['report'] = (style, { oneStrike }) => {
  const figures = strikesOdds({ oneStrike: !!oneStrike });
  return { figures, blocks: strikesBlocks(style, figures, !!oneStrike) };
};

export const exactly: OddsReport['exactly'] = (entrant, _players, { oneStrike }) => {
  const odds = strikesOdds({ oneStrike: !!oneStrike });
  if (typeof entrant === 'function') return `The best play wins exactly ${percent(odds.best, 2)}.`;
  const policy = Object.entries(POLICIES).find(([, level]) => level === entrant)?.[0] ?? entrant;
  return `The exact chance is ${percent(odds[policy as keyof StrikesOdds], 2)}.`;
};
