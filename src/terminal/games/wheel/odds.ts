// The exact odds of one spin, for a person to read.
import { dollars, percent } from '../../../core/text.ts';
import { type WheelOdds, wheelOdds } from '../../../games/wheel/odds.ts';
import { type Block, heading, paragraph, table } from '../../report.ts';
import type { Style } from '../../style.ts';
import type { OddsReport } from '../terminal-game.ts';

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

export const report: OddsReport['report'] = (style) => {
  const figures = wheelOdds();
  return { figures, blocks: wheelBlocks(style, figures) };
};
