// A pupil's practice of one list, which is kept at each move, so that the same list carries on where it was left.
import * as v from 'valibot';
import { Match } from '../../../core/match.ts';
import { recordSchema } from '../../../core/record.ts';
import { practice } from '../../../games/tossup/index.ts';
import type { PracticeMove, PracticeSetup, PracticeView } from '../../../games/tossup/practice.ts';
import type { Message } from '../../../messages/message.ts';
import { fingerprintOf, type SharedList } from '../../../words/shared-list.ts';
import { type BrowserStore, newId } from '../../storage/store.ts';
import { handInText } from './hand-in.ts';

const notesSchema = v.object({ practice: v.string(), pupil: v.string(), revision: v.number() });

type PracticeMatch = Match<PracticeSetup, PracticeView, PracticeMove>;

export class KeptPractice {
  readonly list: SharedList;
  readonly #store: BrowserStore;
  readonly #key: string;
  #match: PracticeMatch;
  #notes = { practice: newId(), pupil: '', revision: 0 };
  #listener: (() => void) | undefined;

  private constructor(store: BrowserStore, list: SharedList) {
    this.list = list;
    this.#store = store;
    this.#key = `practice:${fingerprintOf(list)}`;
    this.#match = this.#begun();
  }

  /** Rejects with a MessageError if the list cannot be played, or what was kept does not open. */
  static async open(store: BrowserStore, list: SharedList): Promise<KeptPractice> {
    const kept = new KeptPractice(store, list);
    await kept.#follow();
    return kept;
  }

  get view(): PracticeView {
    return this.#match.view;
  }

  get step(): number {
    return this.#match.step;
  }

  /** Changes when the practice is started again. */
  get id(): string {
    return this.#notes.practice;
  }

  /** The name that it was last handed in under. */
  get pupil(): string {
    return this.#notes.pupil;
  }

  get trouble() {
    return this.#store.trouble(this.#key);
  }

  /** Calls back at each change, by this window or another. */
  subscribe(listener: () => void): () => void {
    this.#listener = listener;
    return this.#store.watch(this.#key, () => void this.#follow().finally(listener));
  }

  play(move: PracticeMove): Message | null {
    const refusal = this.#match.play(move);
    if (!refusal) this.#keep();
    return refusal;
  }

  restart(): void {
    this.#match = this.#begun();
    this.#keep({ practice: newId(), pupil: '' });
  }

  /** The text of the file to hand in. */
  handIn(pupil: string): string {
    this.#keep({ pupil });
    return handInText({ list: this.list.name, pupil, practice: this.id, record: this.#match.record });
  }

  #begun(): PracticeMatch {
    const { language, puzzles } = this.list;
    // The name is asked for only at the end, and no screen shows the seat's.
    return new Match(practice, { seats: [{ name: '1' }], language, puzzles });
  }

  #keep(change: { practice?: string; pupil?: string } = {}): void {
    this.#notes = { ...this.#notes, ...change, revision: this.#notes.revision + 1 };
    this.#store.set(this.#key, this.#notes, JSON.stringify(this.#match.record));
    this.#listener?.();
  }

  /** Takes up what is kept, unless this window has the same or a later revision. */
  async #follow(): Promise<void> {
    const { summary, body } = await this.#store.read(this.#key);
    if (!v.is(notesSchema, summary) || summary.revision <= this.#notes.revision) return;
    this.#match = Match.replay(practice, v.parse(recordSchema, JSON.parse(String(body))));
    this.#notes = summary;
  }
}
