// The letters of a language that an English keyboard lacks. They never depend on the answer, so they give nothing away.
import { LANGUAGES, type LanguageCode } from '../../words/languages.ts';

/** Those that are not keys of their own, commonest first. */
const ACCENTED: Partial<Record<LanguageCode, string>> = {
  es: 'áéíóúü',
  fr: 'éèêàçâîôûùëïœ',
  de: 'äöü',
  it: 'àèéìòù',
  pt: 'ãáâàçéêíõóôú',
  ru: 'ё',
  el: 'ςάέήίόύώϊϋΐ',
  nl: 'ëéèïöü',
  sv: 'é',
  cs: 'áíéěýůúóňťď',
  hu: 'áéíóőúű',
  tr: 'âîû',
  la: 'āēīōū',
};

export function specialLetters(code: LanguageCode): string[] {
  const keys = [...LANGUAGES[code].keys.toLocaleLowerCase(code)].filter((key) => !/[a-z]/.test(key));
  return [...keys, ...(ACCENTED[code] ?? '')];
}
