// The words that people head their columns with, in the Wheel's languages.
import { LANGUAGE_CODES, type LanguageCode } from '../words/languages.ts';
import { LIST_LIMITS } from './limits.ts';
import type { Role } from './list.ts';

export interface Heading {
  readonly kind: Role | 'language' | 'other';
  /** Among columns of one kind, the lowest rank is used. */
  readonly rank: number;
  /** Whether the word is rarely anything but a heading, unlike `Phrase` or `Back`. */
  readonly sure: boolean;
  readonly language?: LanguageCode;
}

/** In order of rank: the kind, whether its words are sure, and the words. */
const WORDS = [
  ['puzzle', true, 'puzzle rätsel'],
  ['puzzle', false, 'answer solution respuesta solución réponse antwort lösung risposta soluzione resposta solução'],
  ['puzzle', false, 'odpowiedź cevap ответ απάντηση'],
  ['puzzle', true, 'word term vocabulary vocab palabra término vocabulario mot terme vocabulaire wort wörter begriff'],
  ['puzzle', true, 'vokabel vokabeln parola parole termine palavra termo słowo słowa słówko hasło kelime kelimeler'],
  ['puzzle', true, 'sözcük terim слово слова термин λέξη λέξεις'],
  [
    'puzzle',
    false,
    'phrase text message expression idiom front keyword spelling frase texto texte testo fraza фраза φράση',
  ],
  ['puzzle', false, 'name title item entry nombre nom nome'],
  [
    'clue',
    true,
    'clue hint pista indice hinweis tipp indizio suggerimento dica podpowiedź wskazówka ipucu подсказка βοήθεια',
  ],
  ['clue', true, 'definition meaning translation definición significado traducción traduction bedeutung übersetzung'],
  [
    'clue',
    true,
    'definizione significato traduzione definição tradução definicja znaczenie tłumaczenie tanım anlam çeviri',
  ],
  ['clue', true, 'определение значение перевод ορισμός σημασία μετάφραση'],
  [
    'clue',
    false,
    'question description back prompt explanation def gloss pregunta frage domanda pergunta pytanie soru',
  ],
  ['clue', false, 'вопрос ερώτηση στοιχείο'],
  ['category', true, 'category categories categoría catégorie kategorie kategoria kategori категория κατηγορία'],
  ['category', false, 'topic theme subject tema thema temat konu тема θέμα'],
  ['category', false, 'group type genre'],
  ['other', false, 'id no nr number index note comment remark tag date level difficulty point score round unit week'],
  ['other', false, 'lesson chapter page example sentence source author image audio pronunciation speech pos gender'],
  ['other', false, 'plural length country capital state city symbol element'],
] as const;

/** Lower case, without accents or punctuation, and with `camelCase` apart. */
const fold = (text: string) =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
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
  ...LANGUAGE_CODES.flatMap((spoken) => {
    const names = new Intl.DisplayNames(spoken, { type: 'language' });
    return LANGUAGE_CODES.map((language): [string, Heading] => [
      fold(names.of(language) ?? language),
      { kind: 'language', sure: false, rank: 0, language },
    ]);
  }),
]);

const known = (word: string) => HEADINGS.get(word) ?? HEADINGS.get(word.replace(/s$/, ''));

/** What a cell would mean as a heading: `Clues`, `spelling_word` and `Category name` are all known. */
export function headingOf(text: string): Heading | undefined {
  if (text.length > 40) return undefined;
  if (/^\s*[#№]\s*$/.test(text)) return known('number');
  const words = fold(text).split(' ');
  if (words.length === 1) return known(words[0] ?? '');
  if (words.length > 3) return undefined;
  const found = words.flatMap((word) => known(word) ?? []);
  const last = known(words.at(-1) ?? '');
  if (!last) return undefined;
  // `Clue text` is a clue and `German word` is German, but `Word number` is no word.
  const telling =
    last.kind === 'puzzle' ? (found.find(({ kind }) => kind !== 'puzzle' && kind !== 'other') ?? last) : last;
  return { ...telling, sure: telling.sure && found.length === words.length };
}

/** Whether cells are a header beyond doubt: one names the puzzle, and another its clue or category. */
export function namesColumns(cells: readonly string[]): boolean {
  const exact = cells.slice(0, LIST_LIMITS.columns).filter((text) => !/\b(an?|the|to) /i.test(text));
  const kinds = new Set(exact.map((text) => headingOf(text)?.kind));
  return kinds.has('puzzle') && (kinds.has('clue') || kinds.has('category'));
}
