// The coach's own thread: advice, computer players' moves and reviews.
import { chanceFrom } from '../../core/chance.ts';
import type { Coach } from '../../core/coach.ts';
import type { Game, View } from '../../core/game.ts';
import type { StoredRecord } from '../../core/record.ts';
import { review } from '../../core/review.ts';
import type { Level } from '../../core/seats.ts';
import { loadCoach } from '../../games/coaches.ts';
import { gameNamed } from '../../games/index.ts';

export interface Answer {
  readonly id: number;
  readonly value?: unknown;
  readonly error?: string;
}

function questions() {
  const coaches = new Map<string, Promise<Coach>>();
  const coach = (game: string) => coaches.get(game) ?? (coaches.set(game, loadCoach(game)).get(game) as Promise<Coach>);
  return {
    advise: async (game: string, view: View) => (await coach(game)).advise(view),
    play: async (game: string, view: View, level: Level, seed: string | undefined) =>
      (await coach(game)).play(view, level, chanceFrom(seed)),
    review: async (game: string, record: StoredRecord) => review(gameNamed(game) as Game, record, await coach(game)),
  };
}

export type Questions = ReturnType<typeof questions>;

function serve(answers: Record<keyof Questions, (...args: never[]) => Promise<unknown>>): void {
  self.onmessage = ({ data }: MessageEvent<{ id: number; question: keyof Questions; args: never[] }>) =>
    answers[data.question](...data.args).then(
      (value) => postMessage({ id: data.id, value }),
      (error) => postMessage({ id: data.id, error: String(error) }),
    );
}

serve(questions());
