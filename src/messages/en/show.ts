// The show: its acts and standings.
export const show = {} as const;
