// The computer players. The hard one is the coach; the others see the answer late, and call letters by habit.
import { anyOf, below, type Chance } from '../../../core/chance.ts';
import type { Level } from '../../../core/seats.ts';
import { isVowel, shareUp } from '../board.ts';
import { canSpin, purchaseRefusal } from '../refusals.ts';
import type { WheelPlay, WheelView } from '../types.ts';
import { choicesOf, decisionOf } from './choices.ts';
import type { Reader } from './insight.ts';

interface Habits {
  /** The share of the letter tiles that must be up before it sees the answer. */
  readonly sight: number;
  /** How many calls in a hundred it thinks about. */
  readonly care: number;
  /** Otherwise it calls one of this many of the commonest letters left. */
  readonly range: number;
  /** How many times in a hundred it buys a vowel when it could spin. */
  readonly spending: number;
  /** The language's keys, the commonest first. */
  readonly commonest: string;
}

const HABITS = {
  easy: { sight: 0.92, care: 10, range: 14, spending: 20 },
  medium: { sight: 0.7, care: 40, range: 7, spending: 35 },
} as const satisfies Record<string, Omit<Habits, 'commonest'>>;

/** The least confidence at which a weaker player says the answer that it sees. */
const HUNCH = 0.7;

/**
 * Picks a letter of one kind.
 * Pre: one of that kind is hidden. Post: it has not been called.
 */
function pick(read: Reader, view: WheelView, kind: 'consonants' | 'vowels', habits: Habits, chance: Chance): string {
  const [best] = below(chance, 100) < habits.care ? read(view)[kind] : [];
  const isOfKind = (letter: string) => isVowel(view, letter) === (kind === 'vowels');
  const left = [...habits.commonest].filter((letter) => isOfKind(letter) && !view.called.includes(letter));
  return best?.letter ?? anyOf(chance, left.slice(0, habits.range));
}

/**
 * Chooses the kind of letter to call for a spin.
 * Pre: one is waiting. Post: where vowels are called too, they come as often as they would be bought.
 */
function kindToCall(view: WheelView, habits: Habits, chance: Chance): 'consonants' | 'vowels' {
  if (view.rules.vowelPrice !== null || !view.vowelsLeft) return 'consonants';
  return !view.consonantsLeft || below(chance, 100) < habits.spending ? 'vowels' : 'consonants';
}

/**
 * Makes a weaker player's move.
 * Pre: a round is in play. Post: with no letter to be had it guesses, or gives up; it never passes.
 */
function byHabit(read: Reader, view: WheelView, habits: Habits, chance: Chance): WheelPlay {
  if (view.phase === 'call')
    return { type: 'call', letter: pick(read, view, kindToCall(view, habits, chance), habits, chance) };
  const canBuy = purchaseRefusal(view) === null;
  const stuck = !canBuy && !canSpin(view);
  const [solution] = stuck || shareUp(view) >= habits.sight ? read(view).solutions : [];
  if (solution && (stuck || solution.confidence >= HUNCH)) return { type: 'solve', text: solution.text };
  if (stuck) return { type: 'giveUp' };
  const buys = canBuy && (!view.consonantsLeft || below(chance, 100) < habits.spending);
  return buys ? { type: 'buy', letter: pick(read, view, 'vowels', habits, chance) } : { type: 'spin' };
}

/**
 * Makes a computer player's move.
 * Pre: a round is in play. Post: it is not refused, and it brings the round nearer its end.
 */
export function botMove(read: Reader, view: WheelView, level: Level, chance: Chance, commonest: string): WheelPlay {
  return level === 'hard'
    ? choicesOf(decisionOf(view, read(view)))[0].move
    : byHabit(read, view, { ...HABITS[level], commonest }, chance);
}
