// The exact odds of one spin, for a person to read.

import { wheelOdds } from '../../../games/wheel/odds.ts';
import { type RuleSet, type RuleSetInput, ruleSetOf } from '../../../games/wheel/rule-sets.ts';
import { money } from '../../../messages/message.ts';
import { english } from '../../../messages/wording.ts';
import { heading, paragraph, table } from '../../report.ts';
import { grouped, percent } from '../../text.ts';
import type { OddsReport } from '../terminal-game.ts';

function average(amount: number, { unit }: RuleSet): string {
  if (unit === 'points' || unit === 'stars') return `${grouped(amount.toFixed(2))} ${unit}`;
  return amount.toLocaleString('en', { style: 'currency', currency: unit, currencyDisplay: 'narrowSymbol' });
}

export const report: OddsReport['report'] = (style, options) => {
  const rules = ruleSetOf(options.rules as RuleSetInput | undefined);
  const figures = wheelOdds({ rules });
  const { pays, prize, bankrupt, loseATurn, averageWedge } = figures;
  const chances = Object.entries({ Pays: pays, Prize: prize, Bankrupt: bankrupt, 'Lose a turn': loseATurn });
  const rows = chances.flatMap(([name, size]) =>
    size === undefined ? [] : [{ cells: [name, percent(size, 2)], size }],
  );
  const notes = [
    `A wedge that pays is worth ${average(averageWedge, rules)} a letter on average.`,
    ...(rules.growth > 0
      ? [`That is in round 1; the top wedge then grows by ${english(money(rules.growth, rules.unit))} a round.`]
      : []),
    'Who wins depends on the puzzles, so it has no exact odds. Measure it: primetime simulate wheel',
  ];
  return {
    figures,
    blocks: [heading(style, 'The Wheel: one spin'), table(style, rows), paragraph(style, notes.join(' '))],
  };
};
