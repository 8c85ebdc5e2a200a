// What every game shares: seats, turns, the table, saved games and review.
export const core = {} as const;
