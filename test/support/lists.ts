// Reads a list into a form that is short to compare.
import { readList } from '../../src/packs/read.ts';

/** Each puzzle as `text [category] (clue)`, with ` / ` between them. */
export const read = async (source, options) =>
  (await readList(source, options)).puzzles
    .map(({ text, category, clue }) => `${text}${category ? ` [${category}]` : ''}${clue ? ` (${clue})` : ''}`)
    .join(' / ');

export const refusal = (source, options) =>
  readList(source, options).then(
    () => null,
    (error) => error,
  );
