// What a room and its connection say.
export const rooms = {} as const;
