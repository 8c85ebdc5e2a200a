// Which language some words are in, as far as their letters and articles show it.
import { sum } from '../core/sum.ts';
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from '../words/languages.ts';
import { hidesSomething } from '../words/letters.ts';
import { share } from './table.ts';

/** The accented letters that a language writes but has no keys for, and the small words that its lists put first. */
const SIGNS: Readonly<Record<string, { accents?: string; articles?: string }>> = {
  en: { articles: 'the to a an' },
  es: { accents: 'áéíóúü', articles: 'el la los las un una' },
  fr: { accents: 'àâæçéèêëîïôœùûüÿ', articles: 'le la les l un une je il elle' },
  de: { accents: 'äöü', articles: 'der die das ein eine sich' },
  it: { accents: 'àèéìòù', articles: 'il lo la l gli le un una' },
  pt: { accents: 'áâãàçéêíóôõú', articles: 'o a os as um uma' },
  tr: { accents: 'âîû' },
  ru: { accents: 'ё' },
  el: { accents: 'άέήίόύώϊϋΐΰς' },
  nl: { accents: 'éëï', articles: 'de het een' },
  sv: { articles: 'en ett att' },
  da: { articles: 'en et at' },
  nb: { articles: 'en ei et å' },
  cs: { accents: 'áčďéěíňóřšťúůýž' },
  ro: { accents: 'ăâîșşțţ' },
  hu: { accents: 'áéíóöőúüű' },
  la: { accents: 'āēīōū' },
};

/** An article is weaker evidence than a letter: `Los Angeles` and `Die Hard` are in English lists. */
const ARTICLE = 1 / 3;
/** The evidence that settles a language, and the less that does when it would change the keys. */
const CLEAR = 0.1;
const SOME = 0.02;

const ownKeys = (code: LanguageCode) => LANGUAGES[code].keys.toLocaleLowerCase(code);
const isLatin = (code: LanguageCode) => LANGUAGES[code].keys.includes('A');
const specialLetters = (text: string) => text.toLowerCase().match(/[^\P{L}a-zʼºª]/gu) ?? [];

/** About 1 if every text shows the language, and less than 0 for letters that it lacks. Plain A to Z shows nothing. */
export function evidenceFor(code: LanguageCode, texts: readonly string[]): number {
  const { accents = '', articles } = SIGNS[code] ?? {};
  const own = ownKeys(code) + accents;
  const article = articles ? new RegExp(`^(${articles.replaceAll(' ', '|')})[ '’]`, 'i') : null;
  const weigh = (text: string) => {
    const letters = specialLetters(text);
    if (letters.length === 0 && !isLatin(code)) return -1;
    if (letters.some((letter) => !own.includes(letter))) return -2;
    return Math.min(letters.length, 1) + (article?.test(text) ? ARTICLE : 0);
  };
  return sum(texts.map(weigh)) / (texts.length || 1);
}

/** The share of some texts that have letters to hide in a language. Only a few are tried, since strange letters are slow. */
export function playableShare(code: LanguageCode, texts: readonly string[]): number {
  const tried = texts.filter((text) => /\p{L}/u.test(text)).slice(0, 10);
  return share(tried, (text) => hidesSomething(text.slice(0, 8), LANGUAGES[code]));
}

interface Finding {
  readonly language: LanguageCode;
  readonly possibleLanguages: readonly LanguageCode[];
}

/** The language of some puzzles, whose column may be headed with its name. In doubt it is English, if that plays alike. */
export function findLanguage(texts: readonly string[], headed: LanguageCode | undefined): Finding {
  if (headed && evidenceFor(headed, texts) > -0.5) return { language: headed, possibleLanguages: [] };
  const scores = LANGUAGE_CODES.map((code) => ({ code, score: evidenceFor(code, texts) }));
  const most = Math.max(...scores.map(({ score }) => score));
  const likeliest = scores.filter(({ score }) => score === most).map(({ code }) => code);
  const [best = 'en'] = likeliest;
  const seen = [...new Set(texts.flatMap(specialLetters))];
  const needsKeys = (code: LanguageCode) => seen.some((letter) => ownKeys(code).includes(letter));
  const matters = most >= CLEAR || likeliest.some(needsKeys);
  if (best === 'en' || most <= 0 || !matters) return { language: 'en', possibleLanguages: [] };
  const isOnly = likeliest.length === 1;
  // One borrowed word does not make a short list foreign.
  const settled = needsKeys(best) ? most >= SOME : isOnly && most * texts.length > 1.5;
  return { language: settled ? best : 'en', possibleLanguages: settled && isOnly ? [] : likeliest };
}
