// A rule set in a few sentences.
import { type Message, message, money } from '../../messages/message.ts';
import { BONUS_SECONDS } from './bonus.ts';
import type { RuleSet } from './rule-sets.ts';
import { isNumbered } from './wedges.ts';

export const BONUS_RULE = message('wheel.rules.bonus', { seconds: BONUS_SECONDS });

const when = (condition: boolean, sentence: Message) => (condition ? [sentence] : []);

/**
 * Explains the wedges that do more than pay.
 * Pre: none. Post: nothing about a kind that the wheel does not have.
 */
function wedgeRules(rules: RuleSet): Message[] {
  const { wedges, growth, unit } = rules;
  const hazards = [
    ...when(wedges.includes('bankrupt'), message('wheel.rules.bankrupt')),
    ...when(wedges.includes('loseTurn'), message('wheel.rules.loseTurn')),
  ];
  const prizes = wedges.some((wedge) => typeof wedge === 'object');
  return [
    ...(isNumbered(rules) ? [message('wheel.rules.hazards')] : hazards),
    ...when(prizes, message('wheel.rules.prize')),
    ...when(growth > 0, message('wheel.rules.growth', { amount: money(growth, unit) })),
  ];
}

/**
 * Explains a rule set.
 * Pre: none. Post: its sentences, in the order that a game meets them.
 */
export function howToPlay(rules: RuleSet): Message[] {
  const { vowelPrice, tries, leastWin, tileBonus, unit } = rules;
  return [
    ...when(rules.tossUp, message('wheel.rules.tossUp')),
    message(vowelPrice === null ? 'wheel.rules.spinAny' : 'wheel.rules.spin'),
    ...wedgeRules(rules),
    ...when(vowelPrice !== null, message('wheel.rules.vowel', { price: money(vowelPrice ?? 0, unit) })),
    tries === null ? message('wheel.rules.solveFreely') : message('wheel.rules.solve', { tries, unit }),
    ...when(tileBonus > 0, message('wheel.rules.tileBonus', { amount: money(tileBonus, unit) })),
    ...when(leastWin > 0, message('wheel.rules.leastWin', { amount: money(leastWin, unit) })),
    message('wheel.rules.win', { unit }),
    ...when(rules.bonusRound, BONUS_RULE),
  ];
}
