// Which games have a coach. It is apart from the coaches, so that asking does not bring the solver's models into a bundle.

const COACHED = ['show', 'wheel', 'strikes', 'hilo'] as const;

export type CoachedGame = (typeof COACHED)[number];

/** Whether a game has a coach, and so hints, computer players and reviews. */
export const hasCoach = (game: string): game is CoachedGame => COACHED.includes(game as CoachedGame);
