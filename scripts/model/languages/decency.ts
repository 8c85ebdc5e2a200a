// Decides which of a language's words are kept out of its model, so that the solver cannot say them.
import type { Alphabet } from '../../../src/solver/alphabet.ts';
import type { Decency } from '../decency.ts';
import { ownLines } from '../files.ts';

export function decencyIn(alphabet: Alphabet): Decency {
  const entriesOf = (label: string) =>
    ownLines('languages/offensive.txt').flatMap((line) =>
      line.startsWith(`${label}: `) ? line.slice(label.length + 2).split(', ') : [],
    );
  const inKeys = (entry: string) => entry.replace(/\p{L}+/gu, (letters) => alphabet.gist(letters));
  const anyOf = (entries: readonly string[]) =>
    new RegExp(`^(?:${entries.map(inKeys).join('|').replaceAll('?', '.').replaceAll('*', '.*')})$`);
  const { code } = alphabet.language;
  const entries = [...entriesOf('all'), ...entriesOf(code)];
  const [barred, innocent] = [anyOf(entries), anyOf([...entriesOf('all innocent'), ...entriesOf(`${code} innocent`)])];
  return {
    isOffensive(word) {
      const keys = alphabet.gist(word);
      return barred.test(keys) && !innocent.test(keys);
    },
    unfit: entries.flatMap((entry) => (entry.includes(' ') ? ` ${inKeys(entry)} ` : [])),
  };
}
