// The screens for word lists.
export const lists = {} as const;
