// The course of a spin, which the wheel, its flapper and its sound all follow.

/** Every spin passes this many wedges. */
const PEGS = 60;

/** The wheel turns for this share of a spin's time, and rests on its result for the remainder. */
export const TURNING = 0.82;

/** At this power, the last three wedges take a third of the time. */
const SLOWING = 2.8;

/** How many wedges are still to pass, when a share of the turning is done. */
export const wedgesLeft = (share: number) => PEGS * (1 - share) ** SLOWING;

/** The share of the turning at which each peg strikes the flapper. */
export const pegTimes = () => Array.from({ length: PEGS }, (_, i) => 1 - ((PEGS - i - 0.5) / PEGS) ** (1 / SLOWING));
