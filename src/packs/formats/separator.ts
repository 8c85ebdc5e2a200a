// Whether a text's lines are whole puzzles or rows of cells, and what stands between the cells.
import { namesColumns } from '../column-words.ts';
import { share } from '../table.ts';

export const SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' } as const;

/** Marks that people type between a word and its meaning, each with its other spellings. Only the first in a line separates. */
export const GLOSSARY_MARKS: ReadonlyMap<string, RegExp> = new Map([
  [' -> ', /[-=]>|→/],
  [' - ', /\s--?\s?|--?\s|[–—]/],
  [' = ', /=/],
  [': ', /:(?!\d|\/)/],
  ['  ', / {2}(?=\S)/],
]);

/** Each separator as a program writes it, which is not how prose uses it: `a,b` but neither `a, b` nor `1,000`. */
const TIGHT = [
  ['\t', /\t/],
  [';', /;(?! )/],
  ['|', /\|/],
  [',', /(?:^|\D),(?! )|,(?! |\d{3}\b)/],
] as const;

/** The separator that a name such as `tab` stands for; null for `none`; otherwise the text itself. */
export function separatorNamed(name: string): string | null {
  if (name.toLowerCase() === 'none') return null;
  if (name === '\\t') return '\t';
  return Object.entries(SEPARATORS).find(([known]) => known === name.toLowerCase())?.[1] ?? name;
}

/** Finds the separator of some lines, or null if they are whole puzzles. In doubt, a line stays whole. */
export function guessSeparator(sample: readonly string[], extension: string): string | null {
  const lines = sample.map((line) => line.slice(0, 2000));
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, '"').replace(/^\s+| +$/g, ''));
  return byHeader(lines) ?? byProgram(bare, extension) ?? byPerson(bare, extension) ?? byStrayTab(bare);
}

function byHeader(lines: readonly string[]): string | undefined {
  for (const line of lines.slice(0, 10)) {
    const found = TIGHT.find(([separator]) => namesColumns(line.split(separator)));
    if (found) return found[0];
  }
  return undefined;
}

function byProgram(lines: readonly string[], extension: string): string | undefined {
  const enough = (separator: string) => (extension === 'csv' ? 0 : separator === ',' ? 0.5 : 0.2);
  const shares = TIGHT.map(([separator, tight]) => ({ separator, used: share(lines, (line) => tight.test(line)) }));
  const likely = shares.filter(({ separator, used }) => used > enough(separator));
  const most = Math.max(...likely.map(({ used }) => used));
  return likely.find(({ used }) => used >= most * 0.8)?.separator;
}

function byPerson(lines: readonly string[], extension: string): string | undefined {
  if (lines.length < 2) return undefined;
  // One line may be a title.
  const most = (test: (line: string) => boolean) => share(lines.length > 2 ? lines.slice(1) : lines, test) >= 0.8;
  const isSubtitle = (line: string) => /: \p{Lu}/u.test(line) && !/ \p{Ll}{4}/u.test(line);
  const colonsDefine = lines.length >= 5 || (lines.length > 2 && share(lines, isSubtitle) < 0.5);
  const mark = [...GLOSSARY_MARKS].find(
    ([name, mark]) => (name !== ': ' || colonsDefine) && most((line) => mark.test(line)),
  );
  if (mark) return mark[0];
  if (most((line) => line.includes(';'))) return ';';
  // A few sayings may each have a comma, but not a whole list of them, each after its first words.
  const [width = 1] = lines.map((line) => line.split(',').length);
  const isEven = width > 1 && most((line) => line.split(',').length === width);
  const isPairs = lines.length >= 5 && most((line) => /^[^ ,]+( [^ ,]+){0,2} ?,/.test(line));
  return isPairs || (extension === 'csv' && isEven) ? ',' : undefined;
}

/** No puzzle holds a tab, so even one marks a clue. */
function byStrayTab(lines: readonly string[]): string | null {
  return lines.some((line) => /\t\S/.test(line)) ? '\t' : null;
}
