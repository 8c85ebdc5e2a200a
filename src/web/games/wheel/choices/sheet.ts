// A rule set while it is being edited. Numbers are text as they were typed, so a slip costs nothing.
import { RULE_SETS, type RuleSet, type Wedge } from '../../../../games/wheel/rule-sets.ts';
import { RULE_LIMITS, RULES_OPTION } from '../../../../games/wheel/rules-option.ts';
import { rimOrder } from '../../../../games/wheel/wedges.ts';
import { type Message, message } from '../../../../messages/message.ts';
import { parse } from '../../../../messages/schema.ts';

/** It holds on to its amount and its prize while it is of another kind. */
export interface WedgeEntry {
  readonly kind: 'amount' | 'prize' | 'bankrupt' | 'loseTurn';
  readonly amount: string;
  readonly prize: string;
}

interface NumberRule {
  readonly label: Message;
  readonly least: number;
  readonly most: number;
  /** What it means to leave it empty, where that is allowed. */
  readonly empty?: Message;
}

const AMOUNT = { least: 0, most: RULE_LIMITS.amount };

const NUMBERS = {
  vowelPrice: { ...AMOUNT, label: message('rules.vowelPrice'), empty: message('rules.vowelPrice.none') },
  leastWin: { ...AMOUNT, label: message('rules.leastWin') },
  tileBonus: { ...AMOUNT, label: message('rules.tileBonus') },
  growth: { ...AMOUNT, label: message('rules.growth') },
  tries: { least: 1, most: RULE_LIMITS.tries, label: message('rules.tries'), empty: message('rules.tries.none') },
  bonusPrize: { least: 0, most: RULE_LIMITS.bonusPrize, label: message('rules.bonusPrize') },
};

export type NumberName = keyof typeof NUMBERS;
export const NUMBER_RULES: Readonly<Record<NumberName, NumberRule>> = NUMBERS;
const NUMBER_NAMES = Object.keys(NUMBERS) as NumberName[];

export interface Sheet extends Pick<RuleSet, 'unit' | 'tossUp' | 'bonusRound'>, Readonly<Record<NumberName, string>> {
  /** Clockwise, as they are drawn. */
  readonly wedges: readonly WedgeEntry[];
}

/** What is wrong with a sheet, and the wedge or the number that it is wrong with. */
export interface Fault {
  readonly reason: Message;
  readonly at?: number | NumberName;
}

const onRim = (rules: RuleSet) => rimOrder(rules).map((place) => rules.wedges[place] as Wedge);

function entryOf(wedge: Wedge): WedgeEntry {
  if (typeof wedge === 'number') return { kind: 'amount', amount: `${wedge}`, prize: '' };
  return typeof wedge === 'string' ? { kind: wedge, amount: '', prize: '' } : { kind: 'prize', amount: '', ...wedge };
}

export function sheetOf(rules: RuleSet): Sheet {
  const numbers = Object.fromEntries(NUMBER_NAMES.map((name) => [name, `${rules[name] ?? ''}`]));
  return { ...rules, ...(numbers as Record<NumberName, string>), wedges: onRim(rules).map(entryOf) };
}

/** Thousands may be parted as any language parts them. */
function wholeIn(text: string, least: number, most: number): number | undefined {
  const whole = /^(\d+|[1-9]\d{0,2}([.,'’\s]\d{3})+)$/.test(text.trim()) ? Number(text.replace(/\D/g, '')) : Number.NaN;
  return whole >= least && whole <= most ? whole : undefined;
}

/** Undefined while it is unfinished or mistyped. */
export function wedgeOf({ kind, amount, prize }: WedgeEntry): Wedge | undefined {
  if (kind === 'amount') return wholeIn(amount, 1, RULE_LIMITS.amount);
  if (kind !== 'prize') return kind;
  return prize.trim() ? { prize } : undefined;
}

function numberOf(sheet: Sheet, name: NumberName): number | null | undefined {
  const { least, most, empty } = NUMBER_RULES[name];
  if (!sheet[name].trim()) return empty ? null : least;
  return wholeIn(sheet[name], least, most);
}

export function readSheet(sheet: Sheet): { output: RuleSet } | Fault {
  const wedges = sheet.wedges.map(wedgeOf);
  const at = wedges.indexOf(undefined);
  if (sheet.wedges[at]?.kind === 'prize') return { at, reason: message('rules.noPrize', { number: at + 1 }) };
  if (at >= 0) return { at, reason: message('rules.badAmount', { number: at + 1, most: RULE_LIMITS.amount }) };
  const mistyped = NUMBER_NAMES.find((name) => numberOf(sheet, name) === undefined);
  if (mistyped) {
    const { label, least, most } = NUMBER_RULES[mistyped];
    return { at: mistyped, reason: message('wheel.set.number', { rule: label, least, most }) };
  }
  // The classic wheel is drawn in another order than it is numbered in, and untouched it stays that wheel.
  const classic = JSON.stringify(wedges) === JSON.stringify(onRim(RULE_SETS.classic));
  return parse(RULES_OPTION.schema, {
    ...sheet,
    ...Object.fromEntries(NUMBER_NAMES.map((name) => [name, numberOf(sheet, name)])),
    wedges: classic ? RULE_SETS.classic.wedges : wedges,
  });
}
