// What the list reader says of a list.
export const reader = {} as const;
