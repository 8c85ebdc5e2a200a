// What `?` and `--coach` say: the coach's hints, one step further at each request.
import type { Advice, Coach } from '../core/coach.ts';
import type { Match } from '../core/match.ts';
import { percent } from './text.ts';
import type { Words } from './wording.ts';

export class Hints {
  readonly #match: Match;
  readonly #coach: () => Promise<Coach>;
  readonly #t: Words;
  #given: { readonly step: number; readonly advice: Advice; readonly count: number } | undefined;

  constructor(match: Match, coach: () => Promise<Coach>, t: Words) {
    this.#match = match;
    this.#coach = coach;
    this.#t = t;
  }

  /** Whether a hint has been given for the decision at hand. */
  get begun(): boolean {
    return this.#given?.step === this.#match.step;
  }

  /** The next hint, or the last again. The first comes with the chance of success. */
  async next(): Promise<string[]> {
    const { step, view } = this.#match;
    const { advice, count } =
      this.begun && this.#given ? this.#given : { advice: (await this.#coach()).advise(view), count: 0 };
    this.#given = { step, advice, count: count + 1 };
    const hint = `Coach: ${this.#t(advice.hints[count] ?? advice.hints.at(-1) ?? '')}`;
    return count === 0 ? [hint, `Your chance of ${this.#t(advice.goal)} is ${percent(advice.chance)}.`] : [hint];
  }
}
