// The Wheel's rule sets, which are data. A game's setup holds its own by value, so it replays whatever these become.
import { type Message, message, type Unit } from '../../messages/message.ts';

/** An amount for each letter found, a hazard, or a prize in the host's words, which is kept by solving. */
export type Wedge = number | 'bankrupt' | 'loseTurn' | { readonly prize: string };

export interface RuleSet {
  readonly unit: Unit;
  /** Clockwise, and all equally likely. A spin gives the place of one, from 0. */
  readonly wedges: readonly Wedge[];
  /** What the top wedge gains with each round. */
  readonly growth: number;
  /** Null where vowels are called after a spin, like other letters. */
  readonly vowelPrice: number | null;
  /** The wrong solutions that put a player out of a round; null where none do. */
  readonly tries: number | null;
  /** The least that a solver banks. */
  readonly leastWin: number;
  /** What a solver gains for each tile that is still hidden. */
  readonly tileBonus: number;
  /** A toss-up decides who starts. The show goes by its running order instead, here and for the bonus round. */
  readonly tossUp: boolean;
  readonly bonusRound: boolean;
  readonly bonusPrize: number;
}

/** Each wedge's place is its number: 0 is Bankrupt, 1 to 20 are dollars, and 21 loses the turn. */
const classic: RuleSet = {
  unit: 'USD',
  wedges: ['bankrupt', ...Array.from({ length: 20 }, (_, i) => i + 1), 'loseTurn'],
  growth: 0,
  vowelPrice: 10,
  tries: 3,
  leastWin: 0,
  tileBonus: 0,
  tossUp: false,
  bonusRound: false,
  bonusPrize: 500,
};

export const RULE_SETS = {
  classic,
  tv: {
    ...classic,
    // biome-ignore format: half of the wheel on each line
    wedges: [
      2000, 300, 700, 400, 900, 'bankrupt', 600, 300, 800, 500, 400, 'loseTurn',
      1000, 300, 600, 500, 700, 'bankrupt', 900, 400, 600, 800, 300, 500,
    ],
    growth: 1000,
    vowelPrice: 250,
    leastWin: 1000,
    tossUp: true,
    bonusRound: true,
    bonusPrize: 25_000,
  },
  // A hidden tile is worth the top wedge, so no spin can pay more than solving at once.
  class: {
    ...classic,
    unit: 'points',
    wedges: [20, 5, 10, 15, 5, 10, 15, 'loseTurn', 10, 20, 5, 15, 10, 5, 15, 10],
    leastWin: 20,
    tileBonus: 20,
  },
  kids: {
    ...classic,
    unit: 'stars',
    wedges: [5, 1, 3, 2, 4, 1, 3, 2, 4, 1, 3, 2],
    vowelPrice: null,
    tries: null,
    leastWin: 3,
    bonusPrize: 20,
  },
} as const satisfies Record<string, RuleSet>;

export type RuleSetName = keyof typeof RULE_SETS;
export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSetName[];

export const RULE_SET_LABELS: Readonly<Record<RuleSetName, { readonly title: Message; readonly about: Message }>> = {
  classic: { title: message('wheel.set.classic'), about: message('wheel.set.classic.about') },
  tv: { title: message('wheel.set.tv'), about: message('wheel.set.tv.about') },
  class: { title: message('wheel.set.class'), about: message('wheel.set.class.about') },
  kids: { title: message('wheel.set.kids'), about: message('wheel.set.kids.about') },
};

/** A rule set by its name, or as changes to one, which is `classic` unless `base` names another. */
export type RuleSetInput = RuleSetName | (Partial<RuleSet> & { readonly base?: RuleSetName });

/**
 * Spells a rule set out.
 * Pre: any name in it is a rule set's. Post: every rule has its value.
 */
export function ruleSetOf(input: RuleSetInput = 'classic'): RuleSet {
  if (typeof input === 'string') return RULE_SETS[input];
  const { base = 'classic', ...changes } = input;
  return { ...RULE_SETS[base], ...changes };
}

/**
 * Finds the named rule set that is most like some rules.
 * Pre: none. Post: `ruleSetOf({ base, ...changes })` gives them back; with no changes, they are that set.
 */
export function nearestRuleSet(rules: RuleSet): { base: RuleSetName; changes: Partial<RuleSet> } {
  const all = RULE_SET_NAMES.map((base) => {
    const differs = ([key, value]: [string, unknown]) =>
      JSON.stringify(value) !== JSON.stringify(RULE_SETS[base][key as keyof RuleSet]);
    return { base, changes: Object.fromEntries(Object.entries(rules).filter(differs)) };
  });
  return all.reduce((best, one) => (Object.keys(one.changes).length < Object.keys(best.changes).length ? one : best));
}
