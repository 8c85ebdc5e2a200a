// Joining a room, and its lobby.
export const lobby = {} as const;
