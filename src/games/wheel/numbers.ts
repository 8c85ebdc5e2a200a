// The Wheel's fixed numbers.
import { range } from '../../core/chance.ts';

export const BANKRUPT = 0;
export const LOSE_A_TURN = 21;
/** Every wedge between those two pays its number in dollars for each letter found. */
export const WEDGES = range('spin', BANKRUPT, LOSE_A_TURN);
export const VOWEL_PRICE = 10;
/** The wrong solutions that put a player out of a round. */
export const WRONG_SOLUTIONS = 3;

/** The most that the host can set a score to. */
export const MAX_SCORE = 999_999;
