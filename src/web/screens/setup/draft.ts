// The choices on a set-up screen: good defaults at first, and remembered for next time.
import * as v from 'valibot';
import { LEVELS, type Seat, seatsFor } from '../../../core/seats.ts';
import type { GameName } from '../../../games/index.ts';
import { DEFAULT_PACK, PACKS } from '../../../packs/catalogue.ts';
import { LANGUAGE_CODES } from '../../../words/languages.ts';
import type { BrowserStore } from '../../storage/store.ts';

const draftSchema = v.object({
  version: v.literal(1),
  seats: v.array(v.object({ name: v.string(), bot: v.optional(v.picklist(LEVELS)) })),
  rounds: v.number(),
  source: v.picklist(['pack', 'list', 'message']),
  pack: v.picklist(PACKS.map(({ id }) => id)),
  /** The id of a kept list. */
  list: v.string(),
  inOrder: v.boolean(),
  /** The language of a secret message. A list has its own, and the packs are English. */
  language: v.picklist(LANGUAGE_CODES),
  oneStrike: v.boolean(),
  /** Null until the host chooses. */
  hints: v.nullable(v.boolean()),
});

export type Draft = v.InferOutput<typeof draftSchema>;

export const hasPuzzles = (game: GameName) => game === 'wheel' || game === 'show';

export function defaultDraft(game: GameName): Draft {
  const seats: Seat[] = game === 'show' ? seatsFor(2) : seatsFor(1, game === 'wheel' ? 1 : 0, 'easy');
  const puzzles = { source: 'pack', pack: DEFAULT_PACK, list: '', inOrder: false, language: 'en' } as const;
  return { version: 1, seats, rounds: 3, ...puzzles, oneStrike: false, hints: null };
}

export function lastDraft(store: BrowserStore, game: GameName): Draft {
  const draft = store.get(`setup:${game}`);
  return v.is(draftSchema, draft) ? draft : defaultDraft(game);
}

export function keepDraft(store: BrowserStore, game: GameName, draft: Draft): void {
  store.set(`setup:${game}`, draft);
}
