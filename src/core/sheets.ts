// What members typed for each word of a game. Reports are made from it.

/** `nearly` is right but for its accents. */
export type Mark = 'right' | 'nearly' | 'wrong';

export interface Attempt {
  readonly member: number;
  /** Empty where they gave the word up. */
  readonly text: string;
  readonly mark: Mark;
  /** It was made when the word came back in practice, after they had seen it. */
  readonly revision?: boolean;
}

export interface Sheet {
  readonly word: { readonly text: string; readonly category?: string; readonly clue?: string };
  /** Oldest first. */
  readonly attempts: readonly Attempt[];
}

export const scores = ({ mark }: Pick<Attempt, 'mark'>): boolean => mark !== 'wrong';

/** The sheets of people who each played alone, as those of one class. Words are matched by their text. */
export function mergeSheets(
  players: readonly { readonly member: number; readonly sheets: readonly Sheet[] }[],
): Sheet[] {
  const merged = new Map<string, { word: Sheet['word']; attempts: Attempt[] }>();
  for (const { member, sheets } of players) {
    for (const { word, attempts } of sheets) {
      const sheet = merged.get(word.text) ?? { word, attempts: [] };
      merged.set(word.text, sheet);
      sheet.attempts.push(...attempts.map((attempt) => ({ ...attempt, member })));
    }
  }
  return [...merged.values()];
}
