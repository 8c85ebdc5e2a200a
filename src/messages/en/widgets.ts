// The controls that every screen shares.
export const widgets = {} as const;
