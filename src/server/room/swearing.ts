// Whether a name is a swear word, in any language of the screens. Only whole words count, so Scunthorpe is safe.
import lists from 'naughty-words';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { visible } from './names.ts';

const LISTED = ['en', 'es', 'fr', 'de', 'it', 'pt', 'pl', 'tr', 'ru'];

/** The lists have no Greek, and lack a few words that children know well. */
const UNLISTED = `μαλακας μαλακα μαλακια πουστης πουστη πουτανα γαμω γαμωτο γαμησου μουνι πουτσα πουτσος αρχιδι αρχιδια
  σκατα καριολα καριολης κωλος malakas сука пизда мудак пидор blyat cyka joder puto scheisse dickhead`;

/** Listed words that are also people's names, or that mean no harm in the language of most who would type them. */
const INNOCENT = `abo abeed am amador ariano balle bite bonze burro butt byk cerveja cialis comer con concha conne coon coons cozza cu
  cumming fu hooker poon troia dick dyke escort fava folle gerber gol guro inferno kike lolita mama martillo mona mong monta mufti negro pau pesce
  pinto pippa pisello porco quaglia regina rosette santorum sega shota sike spagnola trio vacca xana xx манда`;

/** These are rude wherever they stand in a word. */
const NEVER_INNOCENT = /fuck|nigger|bitch|asshole|wanker|shithead|whore/;

const wordsIn = (text: string) => text.toLowerCase().match(/[\p{L}\p{M}\p{N}@$!*]+|\p{Emoji_Presentation}/gu) ?? [];
const unaccented = (word: string) => word.normalize('NFD').replace(/\p{M}/gu, '');

const ALLOWED: ReadonlySet<string> = new Set(wordsIn(INNOCENT));
const RUDE: ReadonlySet<string> = new Set(
  [...LISTED.flatMap((language) => lists[language] ?? []), ...wordsIn(UNLISTED)].map((word) => word.toLowerCase()),
);
/** It sees through `sh1t` and `fuuuck`. */
const ENGLISH = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

function rude(word: string): boolean {
  if (ALLOWED.has(word)) return false;
  if (RUDE.has(word) || NEVER_INNOCENT.test(word) || (/\p{sc=Greek}/u.test(word) && RUDE.has(unaccented(word))))
    return true;
  return ENGLISH.getAllMatches(word).some(
    ({ startIndex, endIndex }) => startIndex === 0 && ['', 's'].includes(word.slice(endIndex + 1)),
  );
}

export function swears(name: string): boolean {
  const text = visible(name);
  const words = wordsIn(text);
  // `BigButthole99` is three words, and `s h i t` is one.
  const parts = wordsIn(text.replace(/(\p{Ll})(\p{Lu}\p{Ll}{3})/gu, '$1 $2').replace(/[\p{N}!]+/gu, ' '));
  const spelt = words.every((word) => word.length === 1) ? [words.join('')] : [];
  return [...words, ...parts, ...spelt, words.join(' ')].some(rude);
}
