// The bonus round: six letters are given, one player picks four more, and then has a short time and any number of tries.
import type { LanguageCode } from '../../words/languages.ts';
import { keyOf } from '../../words/letters.ts';
import type { Puzzle } from '../../words/puzzle.ts';
import { isVowel, languageOf, lay } from './board.ts';
import { dealNext, endRound, leaders, withView } from './rounds.ts';
import type { Bonus, WheelState, WheelView } from './types.ts';

export const PICKS = { consonants: 3, vowels: 1 } as const;
export const BONUS_SECONDS = 30;
/** The clock runs down by this many seconds at each beat. */
export const BEAT_SECONDS = 2;

/** Each language's five commonest consonants, and its commonest vowel. Saved games replay by these, so they stay. */
// biome-ignore format: a table reads best in rows
const GIVEN: Readonly<Record<LanguageCode, string>> = {
  en: 'RSTLNE', es: 'SRNDLE', fr: 'SNTRLE', de: 'NSRTDE', it: 'NLRTSE',
  pt: 'SRNDMA', pl: 'NZWRSA', tr: 'NRLKDA', ru: 'НТСРВО', el: 'ΣΤΝΡΚΑ',
  nl: 'NTRDSE', sv: 'NRTSLE', da: 'RNTDSE', nb: 'RNTSLE', fi: 'TNSLKA',
  cs: 'NTSLVE', ro: 'RTNLCE', hu: 'TLNSKE', uk: 'НВТРСО', la: 'TSRNMI',
};

/**
 * Finds who plays the bonus round.
 * Pre: the last round has ended. Post: the leader; of several, the one who solved last.
 */
export function finalistOf({ secret, view }: WheelState): number {
  const level = leaders(view);
  const solvers = secret.played.flatMap(({ winner }) => (winner !== null && level.includes(winner) ? [winner] : []));
  return view.bonus?.seat ?? solvers.at(-1) ?? (level[0] as number);
}

/**
 * Deals the bonus round.
 * Pre: the last round has ended. Post: the given letters are up, and `seat` is to pick.
 */
export function beginBonus(state: WheelState, seat: number, puzzle?: Puzzle): WheelState {
  const dealt = dealNext(state, 'bonus', puzzle);
  const laid = lay(dealt.secret.message, GIVEN[state.view.language], languageOf(state.view));
  return withView(dealt, {
    ...laid,
    turn: seat,
    phase: 'pick',
    bonus: { seat, picks: '', seconds: BONUS_SECONDS, won: false },
  });
}

/**
 * Counts the letters that are still to be picked.
 * Pre: the bonus round is in play. Post: none of either kind once the clock runs.
 */
export function picksLeft(view: WheelView): { consonants: number; vowels: number } {
  const picks = [...(view.bonus as Bonus).picks];
  const vowels = picks.filter((pick) => isVowel(view, pick)).length;
  return { consonants: PICKS.consonants - (picks.length - vowels), vowels: PICKS.vowels - vowels };
}

/**
 * Picks a letter.
 * Pre: one of its kind is still to be picked. Post: with the last pick all four turn, and the clock starts.
 */
export function pickLetter(state: WheelState, seat: number, typed: string): WheelState {
  const { secret, view } = state;
  const letter = keyOf(typed, languageOf(view)) as string;
  const bonus = { ...(view.bonus as Bonus), picks: view.bonus?.picks + letter };
  const picked = withView(state, { bonus, last: { type: 'picked', seat, letter } });
  if (bonus.picks.length < PICKS.consonants + PICKS.vowels) return picked;
  return withView(picked, { ...lay(secret.message, view.called + bonus.picks, languageOf(view)), phase: 'answer' });
}

/**
 * Lets a beat of time go by.
 * Pre: the clock is running. Post: it has less on it; at nothing, the round is lost.
 */
export function bonusBeat(state: WheelState): WheelState {
  const before = state.view.bonus as Bonus;
  const bonus = { ...before, seconds: before.seconds - BEAT_SECONDS };
  const ticked = withView(state, { bonus, last: { type: 'ticked' } });
  return bonus.seconds > 0 ? ticked : endRound(ticked, null, { type: 'timeUp' });
}
