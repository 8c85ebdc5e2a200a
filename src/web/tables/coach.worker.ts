// The coach's own thread: advice, computer players' moves, reviews, and odds that take long to find.
import '../polyfills/built-ins.ts';
import { expose } from 'comlink';
import { chanceFrom } from '../../core/chance.ts';
import type { Game, View } from '../../core/game.ts';
import type { StoredRecord } from '../../core/record.ts';
import { reviewGame } from '../../core/review.ts';
import type { Level } from '../../core/seats.ts';
import { CoachCache } from '../../games/coaches.ts';
import { gameNamed } from '../../games/index.ts';
import { digitsLitOdds } from '../../games/strikes/odds.ts';

function questions(coaches: CoachCache) {
  return {
    advise: async (game: string, view: View) => (await coaches.get(game, view.language)).advise(view),
    play: async (game: string, view: View, level: Level, seed: string | undefined) =>
      (await coaches.get(game, view.language)).play(view, level, chanceFrom(seed)),
    review: async (game: string, record: StoredRecord) => {
      const { language } = record.setup as Pick<View, 'language'>;
      return reviewGame(gameNamed(game) as Game, record, await coaches.get(game, language));
    },
    digitsLitOdds,
  };
}

export type Questions = ReturnType<typeof questions>;

expose(questions(new CoachCache()));
