// The words that people head their columns with, in the languages that can be played.
import { LANGUAGE_CODES, type LanguageCode } from '../words/languages.ts';
import { LIST_LIMITS } from './limits.ts';
import type { Role } from './list.ts';

export interface Heading {
  readonly kind: Role | 'language' | 'other';
  /** Among columns of one kind, the lowest rank is used. */
  readonly rank: number;
  /** Whether the word is rarely anything but a heading, unlike `Phrase` or `Back`. */
  readonly sure: boolean;
  readonly language?: LanguageCode | undefined;
}

/** In order of rank: the kind, whether its words are sure, and the words. */
const WORDS = [
  ['puzzle', true, 'puzzle rätsel'],
  [
    'puzzle',
    false,
    `answer solution respuesta solución réponse antwort lösung loesung risposta soluzione resposta solução odpowiedź
    cevap ответ απάντηση antwoord svar vastaus odpověď răspuns válasz відповідь`,
  ],
  [
    'puzzle',
    true,
    `word term vocabulary vocab headword lemma palabra término vocabulario mot terme vocabulaire wort wörter begriff
    vokabel vokabeln parola parole termine palavra termo słowo słowa słówko hasło kelime kelimeler sözcük terim слово
    слова термин λέξη λέξεις woord woorden begrip ord glosa sana slovo slovíčko cuvânt szó термін verbum`,
  ],
  [
    'puzzle',
    false,
    'phrase text message expression idiom front keyword spelling frase texto texte testo fraza фраза φράση',
  ],
  ['puzzle', false, 'name title item entry nombre nom nome infinitive'],
  [
    'clue',
    true,
    'clue hint pista indice hinweis tipp indizio suggerimento dica podpowiedź wskazówka ipucu подсказка βοήθεια',
  ],
  [
    'clue',
    true,
    `definition meaning translation definición significado traducción traduction bedeutung übersetzung uebersetzung
    definizione significato traduzione definição tradução definicja znaczenie tłumaczenie tanım anlam çeviri определение
    значение перевод ορισμός σημασία μετάφραση vertaling betekenis översättning oversættelse oversettelse käännös
    překlad význam traducere jelentés fordítás переклад`,
  ],
  [
    'clue',
    false,
    'question description back prompt explanation def gloss pregunta frage domanda pergunta pytanie soru вопрос ερώτηση στοιχείο',
  ],
  [
    'category',
    true,
    'category categories categoría catégorie kategorie kategoria kategori категория категорія κατηγορία',
  ],
  ['category', false, 'topic theme subject tema thema temat konu тема θέμα'],
  ['category', false, 'group type genre tag'],
  [
    'other',
    false,
    `id no nr number index note comment remark date level difficulty point score round unit week lesson lektion
    chapter kapitel page example sentence source author image audio pronunciation ipa phonetic transcription speech pos
    gender article artikel plural length country capital state city symbol element`,
  ],
] as const;

/** Languages that have no keys here, but often head the other column of a list. */
const OTHER_LANGUAGES = ['zh', 'ja', 'ko', 'ar', 'he', 'hi', 'th', 'vi', 'fa'];

/** Lower case, without accents or punctuation, and with `camelCase` apart. */
const fold = (text: string) =>
  text
    .replace(/(\p{Ll})(?=\p{Lu})/gu, '$1 ')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\([^()]*\)/gu, '')
    .replaceAll('ı', 'i')
    .replace(/\P{L}+/gu, ' ')
    .trim();

const HEADINGS: ReadonlyMap<string, Heading> = new Map([
  ...WORDS.flatMap(([kind, sure, words], rank) =>
    fold(words)
      .split(' ')
      .map((word): [string, Heading] => [word, { kind, sure, rank }]),
  ),
  ...[...LANGUAGE_CODES, ...OTHER_LANGUAGES].flatMap((spoken) => {
    const names = new Intl.DisplayNames(spoken, { type: 'language' });
    return [...LANGUAGE_CODES, ...OTHER_LANGUAGES].map((code): [string, Heading] => [
      fold(names.of(code) ?? code),
      languageHeading(code),
    ]);
  }),
]);

function languageHeading(code: string): Heading {
  return { kind: 'language', sure: false, rank: 0, language: LANGUAGE_CODES.find((known) => known === code) };
}

const known = (word: string) => HEADINGS.get(word) ?? HEADINGS.get(word.replace(/s$/, ''));

/** What a cell would mean as a heading: `Clues`, `spelling_word` and `Category name` are all known. */
export function headingOf(text: string): Heading | undefined {
  if (text.length > 40) return undefined;
  if (/^\s*[#№]\s*$/.test(text)) return known('number');
  const words = fold(text.replace(/^([a-z]{2})[_-](.+)/i, '$2 $1')).split(' ');
  // A language's code may be part of a heading, as in `Palabra_ES` and `es_word`, or be all of it.
  const code = LANGUAGE_CODES.find((code) => code === words.at(-1));
  if (code) words.pop();
  if (code && words.length === 0) return languageHeading(code);
  const found = words.flatMap((word) => known(word) ?? []);
  const last = known(words.at(-1) ?? '');
  if (!last || words.length > 3) return undefined;
  // `Clue text` is a clue and `German word` is German, but `Word number` is no word.
  const telling =
    last.kind === 'puzzle' ? (found.find(({ kind }) => kind !== 'puzzle' && kind !== 'other') ?? last) : last;
  const language = last.kind === 'other' ? undefined : (code ?? found.find(({ language }) => language)?.language);
  return { ...telling, sure: telling.sure && found.length === words.length && !/\d/.test(text), language };
}

/** Whether cells are a header beyond doubt: one names the puzzle, and another its clue or category. */
export function namesColumns(cells: readonly string[]): boolean {
  const exact = cells.slice(0, LIST_LIMITS.columns).filter((text) => !/\b(an?|the|to) /i.test(text));
  const kinds = new Set(exact.map((text) => headingOf(text)?.kind));
  return kinds.has('puzzle') && (kinds.has('clue') || kinds.has('category'));
}
