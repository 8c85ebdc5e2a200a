// Narration, the coach and reviews as English sentences, which is how the library and the command line's JSON give them.
import { EN } from '../messages/en/index.ts';
import { Wording } from '../messages/wording.ts';
import type { Advice, Coach } from './coach.ts';
import type { Game, Move, Narration, Setup, View } from './game.ts';
import type { StoredRecord } from './record.ts';
import { type Review, reviewIn } from './review.ts';
import { everyPerson, narration, type Snapshot, worded } from './snapshot.ts';

/** A coach whose hints and verdicts are sentences. Its advice keeps whatever else the game's coach gives. */
export type EnglishCoach<C> =
  C extends Coach<infer V, infer M>
    ? Omit<Coach<V, M, string>, 'advise'> & {
        advise(view: V): Omit<ReturnType<C['advise']>, 'hints' | 'goal'> & Advice<M, string>;
      }
    : never;

/** Puts the latest step into words, for the people who are playing. */
export function describe<V extends View>(game: Game<Setup, V>, snapshot: Snapshot<V>): Narration<string> {
  const wording = new Wording('en', EN);
  return worded(narration(game, snapshot), (line) => wording.text(line, everyPerson(snapshot.seats)));
}

export function englishCoach(coach: Coach, wording = new Wording('en', EN)): Coach<View, Move, string> {
  return {
    play: (view, level, chance) => coach.play(view, level, chance),
    advise(view) {
      const advice = coach.advise(view);
      return { ...advice, hints: advice.hints.map((hint) => wording.text(hint)), goal: wording.text(advice.goal) };
    },
    judge(before, move, after) {
      const verdict = coach.judge(before, move, after);
      const { played, best, why } = verdict;
      return { ...verdict, played: wording.text(played), best: wording.text(best), why: wording.text(why) };
    },
  };
}

/** Reviews a game, finished or not. Throws a SaveError if the record is damaged. */
export function review<V extends View, M extends Move>(
  game: Game<Setup, V, M>,
  record: StoredRecord,
  coach: Coach<V, M, string>,
  wording = new Wording('en', EN),
): Review<string> {
  return reviewIn(game, record, coach, (what, seats) => wording.text(what, everyPerson(seats)));
}
