// The built-in packs.
export const packs = {} as const;
