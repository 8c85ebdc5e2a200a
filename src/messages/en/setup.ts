// Setting a game up, and links to one.
export const setup = {} as const;
