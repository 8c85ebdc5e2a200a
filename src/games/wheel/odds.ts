// The exact odds of one spin of the Wheel.
import { BANKRUPT, LOSE_A_TURN, WEDGES } from './numbers.ts';

export interface WheelOdds {
  readonly bankrupt: number;
  readonly loseATurn: number;
  /** The chance of a wedge that pays. */
  readonly pays: number;
  /** What such a wedge pays for each letter found, on average. */
  readonly averageWedge: number;
}

/**
 * Counts the wedges.
 * Pre: none. Post: the three chances add up to 1.
 */
export function wheelOdds(): WheelOdds {
  const wedges = Array.from({ length: WEDGES.sides }, (_, side) => WEDGES.face(side));
  const chanceOf = (wedge: number) => wedges.filter((other) => other === wedge).length / wedges.length;
  const paying = wedges.filter((wedge) => wedge !== BANKRUPT && wedge !== LOSE_A_TURN);
  return {
    bankrupt: chanceOf(BANKRUPT),
    loseATurn: chanceOf(LOSE_A_TURN),
    pays: paying.length / wedges.length,
    averageWedge: paying.reduce((sum, wedge) => sum + wedge) / paying.length,
  };
}
