// A game on screen: the host’s controls and the results.
export const play = {} as const;
