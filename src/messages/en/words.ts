// Puzzles and boards.
export const words = {} as const;
