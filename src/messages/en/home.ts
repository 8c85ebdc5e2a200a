// The home screen, My games and storage.
export const home = {} as const;
