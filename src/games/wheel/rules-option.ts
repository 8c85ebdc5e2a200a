// A rule set as it is checked on the way in, and as the text of a flag or a link.
import * as v from 'valibot';
import type { CustomOption } from '../../core/options.ts';
import { flag, isWhole, line } from '../../core/text.ts';
import { list, message } from '../../messages/message.ts';
import { asIssue, issue } from '../../messages/schema.ts';
import { nearestRuleSet, RULE_SET_NAMES, RULE_SETS, type RuleSet, type RuleSetInput, ruleSetOf } from './rule-sets.ts';

export const RULE_LIMITS = {
  leastWedges: 4,
  mostWedges: 36,
  amount: 100_000,
  bonusPrize: 1_000_000,
  prize: 24,
  tries: 20,
} as const;

const { leastWedges, mostWedges } = RULE_LIMITS;
const NOT_A_SET = issue('wheel.set.unknown', { names: list(RULE_SET_NAMES, 'or') });
export const WEDGE_COUNT = message('wheel.set.wedgeCount', { least: leastWedges, most: mostWedges });
const NOT_A_WEDGE = issue('wheel.set.wedge', { most: RULE_LIMITS.amount, length: RULE_LIMITS.prize });

const name = v.picklist(RULE_SET_NAMES, NOT_A_SET);
const number = (rule: string, least: number, most: number) =>
  v.custom<number>((input) => isWhole(input, least, most), issue('wheel.set.number', { rule, least, most }));

const prize = v.pipe(
  line(message('wheel.set.prizeTooLong', { most: RULE_LIMITS.prize }), RULE_LIMITS.prize),
  v.nonEmpty(NOT_A_WEDGE),
);
const wedge = v.union(
  [number('wedges', 1, RULE_LIMITS.amount), v.picklist(['bankrupt', 'loseTurn']), v.object({ prize })],
  NOT_A_WEDGE,
);

const FIELDS = {
  base: name,
  unit: v.pipe(v.string(issue('wheel.set.unit')), v.regex(/^(points|stars|[A-Z]{3})$/, issue('wheel.set.unit'))),
  wedges: v.pipe(
    v.array(wedge, asIssue(WEDGE_COUNT)),
    v.minLength(leastWedges, asIssue(WEDGE_COUNT)),
    v.maxLength(mostWedges, asIssue(WEDGE_COUNT)),
    v.someItem((one) => typeof one === 'number', issue('wheel.set.nothingPays')),
  ),
  growth: number('growth', 0, RULE_LIMITS.amount),
  vowelPrice: v.nullable(number('vowelPrice', 0, RULE_LIMITS.amount)),
  tries: v.nullable(number('tries', 1, RULE_LIMITS.tries)),
  leastWin: number('leastWin', 0, RULE_LIMITS.amount),
  tileBonus: number('tileBonus', 0, RULE_LIMITS.amount),
  tossUp: flag('tossUp'),
  bonusRound: flag('bonusRound'),
  bonusPrize: number('bonusPrize', 0, RULE_LIMITS.bonusPrize),
};

/** A misspelt rule is refused, since leaving it out would play a game that nobody meant. */
const changes = v.strictObject(
  Object.fromEntries(Object.entries(FIELDS).map(([rule, schema]) => [rule, v.exactOptional(schema)])),
  ({ path }) =>
    issue('wheel.set.unknownRule', { rule: String(path?.[0].key).slice(0, 30), rules: list(Object.keys(FIELDS)) }),
);

const isObject = (input: unknown) => typeof input === 'object' && input !== null && !Array.isArray(input);

/**
 * Reads a name, or the JSON of changes to a set.
 * Pre: none. Post: a text that is neither stays as it is, for the schema to refuse.
 */
function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text.trim().toLowerCase();
  }
}

/**
 * Writes a rule set for a link.
 * Pre: it is valid. Post: its name, or else the JSON of its changes to the nearest set.
 */
function format(input: RuleSetInput): string {
  const { base, changes: made } = nearestRuleSet(ruleSetOf(input));
  return Object.keys(made).length === 0 ? base : JSON.stringify({ base, ...made });
}

export const RULES_OPTION: CustomOption<RuleSet> = {
  kind: 'custom',
  label: message('wheel.set.label'),
  initial: RULE_SETS.classic,
  schema: v.pipe(
    v.lazy((input) => (isObject(input) ? changes : name)),
    v.transform((input) => ruleSetOf(input as RuleSetInput)),
  ),
  parse,
  format,
};
