// The choices on a set-up screen: good defaults at first, and remembered for next time.
import * as v from 'valibot';
import type { Game } from '../../../core/game.ts';
import { initialOptions, type OptionValues } from '../../../core/options.ts';
import { LEVELS, type Seat } from '../../../core/seats.ts';
import { GAMES, type GameName, gameNamed } from '../../../games/index.ts';
import type { Wording } from '../../../messages/wording.ts';
import { defaultPack, findPack, PACKS, type PackId } from '../../../packs/catalogue.ts';
import { LANGUAGE_CODES, type LanguageCode } from '../../../words/languages.ts';
import { moduleOf } from '../../games/index.tsx';
import type { BrowserStore } from '../../storage/store.ts';
import { seatsOfKinds } from './seating.ts';

export interface Draft {
  readonly seats: readonly Seat[];
  /** The game's own options, such as its rounds. */
  readonly options: OptionValues;
  readonly source: 'pack' | 'list' | 'message';
  readonly pack: PackId;
  /** The id of a kept list. */
  readonly list: string;
  readonly inOrder: boolean;
  /** The language of a secret message. A list or a pack has its own. */
  readonly language: LanguageCode;
  /** Null until the host chooses. */
  readonly hints: boolean | null;
}

export interface DraftProps {
  draft: Draft;
  change(part: Partial<Draft>): void;
}

const FIELDS = {
  seats: v.pipe(v.array(v.object({ name: v.string(), bot: v.optional(v.picklist(LEVELS)) })), v.nonEmpty()),
  source: v.picklist(['pack', 'list', 'message']),
  pack: v.picklist(PACKS.map(({ id }) => id)),
  list: v.string(),
  inOrder: v.boolean(),
  language: v.picklist(LANGUAGE_CODES),
  hints: v.boolean(),
};

const draftKey = (game: GameName) => `setup:${game}`;

const fieldsOf = (kept: unknown) => (v.is(v.record(v.string(), v.unknown()), kept) ? kept : {});

/** Those of an object's fields that fit their schemas, so that one which no longer does costs no other. */
function fitting(kept: unknown, schemaOf: (key: string) => v.GenericSchema | undefined) {
  return Object.fromEntries(
    Object.entries(fieldsOf(kept)).filter(([key, value]) => v.is(schemaOf(key) ?? v.never(), value)),
  );
}

export function defaultDraft(game: string, wording: Wording): Draft {
  const pack = defaultPack(new Intl.Locale(wording.locale).language);
  return {
    seats: seatsOfKinds(moduleOf(game).lineUp ?? ['person'], wording),
    options: initialOptions(gameNamed(game) as Game),
    source: 'pack',
    pack,
    list: '',
    inOrder: false,
    language: findPack(pack)?.language ?? 'en',
    hints: null,
  };
}

export function lastDraft(store: BrowserStore, game: GameName, wording: Wording): Draft {
  const [kept, draft] = [fieldsOf(store.get(draftKey(game))), defaultDraft(game, wording)];
  // Options are kept all together. Any that a kept draft lacks are newer than it, and so stay as the game had them.
  const chosen = kept.options ?? moduleOf(game).choices?.suggested;
  const options = fitting(chosen, (key) => (GAMES[game] as Game).options[key]?.schema);
  const fields = fitting(kept, (key) => FIELDS[key as keyof typeof FIELDS]);
  return { ...draft, ...fields, options: { ...draft.options, ...options } };
}

/** Only what the host has changed is kept, so the rest follows the screens' language. */
export function keepDraft(store: BrowserStore, game: GameName, part: Partial<Draft>): void {
  store.set(draftKey(game), { ...fieldsOf(store.get(draftKey(game))), ...part });
}
