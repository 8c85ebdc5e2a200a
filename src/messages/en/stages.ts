// Each game’s own screen.
export const stages = {} as const;
