// What members typed for each word of a game. Reports are made from it.

/** `nearly` is right but for its accents. */
export type Mark = 'right' | 'nearly' | 'wrong';

export interface Attempt {
  readonly member: number;
  readonly text: string;
  readonly mark: Mark;
}

export interface Sheet {
  readonly word: { readonly text: string; readonly category?: string; readonly clue?: string };
  /** Oldest first. */
  readonly attempts: readonly Attempt[];
}

export const scores = ({ mark }: Pick<Attempt, 'mark'>): boolean => mark !== 'wrong';
