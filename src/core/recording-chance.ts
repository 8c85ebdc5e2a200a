// The chance that one match meets: noted for its record, read back from its record, and owed again after an undo.
import type { Chance, Die, Outcome, Roll } from './chance.ts';

export class RecordingChance implements Chance {
  readonly #source: Chance;
  /** Every roll that still stands, oldest first. */
  readonly #rolls: Roll[] = [];
  /** Rolls that were undone and will come again, the next one last. */
  readonly #owed: Roll[] = [];
  #script: readonly Outcome[] | undefined;
  #met: Outcome[] | undefined;

  constructor(source: Chance) {
    this.#source = source;
  }

  /** A place that `rewind` can return to. */
  get mark(): number {
    return this.#rolls.length;
  }

  /** Starts a step. With a script, the step meets those outcomes and no others. */
  begin(script?: readonly Outcome[]): void {
    this.#script = script;
    this.#met = undefined;
  }

  /** Ends a step, and gives the outcomes that it met, if any. */
  end(): Outcome[] | undefined {
    if (this.#script && this.#script.length !== (this.#met?.length ?? 0))
      throw new RangeError('Outcomes are left over.');
    return this.#met;
  }

  roll<T extends Outcome>(die: Die<T>): T {
    // A scripted step draws too, which brings a seeded or rigged source to where it stood when the game was saved.
    const drawn = this.#again(die) ?? this.#source.roll(die);
    this.#met ??= [];
    const face = this.#script ? this.#script[this.#met.length] : drawn;
    if (this.#script && (face === undefined || !die.has(face))) throw new RangeError(`Impossible ${die.name}.`);
    this.#met.push(face as T);
    this.#rolls.push({ die: die.name, face: face as T });
    return face as T;
  }

  /** Takes back the rolls made since `mark`, so that they come again. */
  rewind(mark: number): void {
    this.#owed.push(...this.#rolls.splice(mark).reverse());
  }

  /** Takes back the rolls made since `mark`, for good. */
  discard(mark: number): void {
    this.#rolls.length = mark;
  }

  /** The next undone roll of this die that is still possible. */
  #again(die: Die): Outcome | undefined {
    for (let i = this.#owed.length - 1; i >= 0; i--) {
      const { die: name, face } = this.#owed[i] as Roll;
      if (name !== die.name) continue;
      this.#owed.splice(i, 1);
      if (die.has(face)) return face;
    }
    return undefined;
  }
}
