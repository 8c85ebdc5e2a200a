// The built-in packs. Each language's puzzles are loaded only when asked for.
import { packs } from '../messages/en/packs.ts';
import { type Message, message } from '../messages/message.ts';
import { LANGUAGES, languageName } from '../words/languages.ts';
import type { Puzzle } from '../words/puzzle.ts';

const ROWS = [
  { id: 'mix', language: 'en', subject: 'mix', size: 780 },
  { id: 'animals', language: 'en', subject: 'animals', size: 65 },
  { id: 'food', language: 'en', subject: 'food', size: 65 },
  { id: 'places', language: 'en', subject: 'places', size: 65 },
  { id: 'sayings', language: 'en', subject: 'sayings', size: 65 },
  { id: 'science', language: 'en', subject: 'science', size: 65 },
  { id: 'sports', language: 'en', subject: 'sports', size: 65 },
  { id: 'nature', language: 'en', subject: 'nature', size: 65 },
  { id: 'arts', language: 'en', subject: 'arts', size: 65 },
  { id: 'everyday', language: 'en', subject: 'everyday', size: 65 },
  { id: 'people', language: 'en', subject: 'people', size: 65 },
  { id: 'wordplay', language: 'en', subject: 'wordplay', size: 65 },
  { id: 'numbers', language: 'en', subject: 'numbers', size: 65 },
  { id: 'kids', language: 'en', subject: 'kids', size: 70 },
  { id: 'winter', language: 'en', subject: 'winter', size: 40 },
  { id: 'halloween', language: 'en', subject: 'halloween', size: 40 },
  { id: 'birthday', language: 'en', subject: 'birthday', size: 40 },
  { id: 'wedding', language: 'en', subject: 'wedding', size: 40 },
  { id: 'baby', language: 'en', subject: 'baby', size: 40 },
  { id: 'es', language: 'es', subject: 'mix', size: 70 },
  { id: 'es-kids', language: 'es', subject: 'kids', size: 32 },
  { id: 'fr', language: 'fr', subject: 'mix', size: 70 },
  { id: 'fr-kids', language: 'fr', subject: 'kids', size: 32 },
  { id: 'de', language: 'de', subject: 'mix', size: 70 },
  { id: 'de-kids', language: 'de', subject: 'kids', size: 32 },
  { id: 'it', language: 'it', subject: 'mix', size: 70 },
  { id: 'it-kids', language: 'it', subject: 'kids', size: 32 },
  { id: 'pt', language: 'pt', subject: 'mix', size: 70 },
  { id: 'pt-kids', language: 'pt', subject: 'kids', size: 32 },
  { id: 'pl', language: 'pl', subject: 'mix', size: 70 },
  { id: 'pl-kids', language: 'pl', subject: 'kids', size: 32 },
  { id: 'tr', language: 'tr', subject: 'mix', size: 70 },
  { id: 'tr-kids', language: 'tr', subject: 'kids', size: 32 },
  { id: 'ru', language: 'ru', subject: 'mix', size: 70 },
  { id: 'ru-kids', language: 'ru', subject: 'kids', size: 32 },
  { id: 'el', language: 'el', subject: 'mix', size: 70 },
  { id: 'el-kids', language: 'el', subject: 'kids', size: 32 },
] as const;

type Row = (typeof ROWS)[number];
export type PackId = Row['id'];

/** Its `title` and `description` are in English, for the command line and the library. A screen shows `packTitle`. */
export type Pack = Row & { readonly title: string; readonly description: string };

const DESCRIPTIONS: Record<Row['subject'], string> = {
  mix: 'Words and phrases on many subjects',
  animals: 'Creatures of land, sea and sky',
  food: 'Meals, treats and the kitchen',
  places: 'Cities, landmarks and natural wonders',
  sayings: 'Proverbs and everyday expressions',
  science: 'The laboratory, the body and the night sky',
  sports: 'The field, the pool and the games cupboard',
  nature: 'Wild places, plants and the seasons',
  arts: 'Instruments, the stage and old tales',
  everyday: 'Home, school and things to do',
  people: 'Jobs, history and bright ideas',
  wordplay: 'Rhymes, tongue twisters and very long words',
  numbers: 'Shapes, sums, computers and transport',
  kids: 'Short, easy words, each with a clue',
  winter: 'Snow, lights, feasts and presents',
  halloween: 'Costumes, pumpkins and friendly frights',
  birthday: 'Cake, games and good wishes',
  wedding: 'From the proposal to the last dance',
  baby: 'For a baby shower or a new arrival',
};

const PUZZLES: Record<Row['language'], () => Promise<{ PUZZLES: Record<string, readonly Puzzle[]> }>> = {
  en: () => import('./builtin/en/index.ts'),
  es: () => import('./builtin/es.ts'),
  fr: () => import('./builtin/fr.ts'),
  de: () => import('./builtin/de.ts'),
  it: () => import('./builtin/it.ts'),
  pt: () => import('./builtin/pt.ts'),
  pl: () => import('./builtin/pl.ts'),
  tr: () => import('./builtin/tr.ts'),
  ru: () => import('./builtin/ru.ts'),
  el: () => import('./builtin/el.ts'),
};

export const PACKS: readonly Pack[] = ROWS.map((row) => {
  const title = packs[`pack.${row.subject}`];
  return {
    ...row,
    title: row.language === 'en' ? title : `${title} (${LANGUAGES[row.language].name})`,
    description: DESCRIPTIONS[row.subject],
  };
});

export const DEFAULT_PACK = 'mix' satisfies PackId;

/** No two packs have the same title: outside English it names the language. */
export function packTitle({ subject, language }: Pack): Message {
  const title = message(`pack.${subject}`);
  return language === 'en' ? title : message('pack.inLanguage', { title, language: languageName({ code: language }) });
}

/** The general pack of a language, or the English one if it has none. */
export function defaultPack(language: string): PackId {
  return PACKS.find((pack) => pack.language === language)?.id ?? DEFAULT_PACK;
}

/** The built-in pack with this id, in any case, if there is one. */
export function findPack(id: string): Pack | undefined {
  return PACKS.find((pack) => pack.id === id.toLowerCase());
}

/** The puzzles of a built-in pack. Rejects an id that is not in `PACKS`. */
export async function loadPack(id: string): Promise<readonly Puzzle[]> {
  const pack = findPack(id);
  const puzzles = pack && (await PUZZLES[pack.language]()).PUZZLES[pack.subject];
  if (!puzzles) throw new RangeError(`There is no built-in pack called "${id}".`);
  return puzzles;
}
