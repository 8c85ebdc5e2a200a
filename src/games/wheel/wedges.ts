// How the wedges lie round the wheel, wherever it is drawn.
import { WEDGES } from './numbers.ts';

/** Clockwise from the top. A stride of 9 mixes high and low, and puts the two hazards well apart. */
export const WEDGE_ORDER: readonly number[] = Array.from(
  { length: WEDGES.sides },
  (_, i) => (20 + i * 9) % WEDGES.sides,
);
