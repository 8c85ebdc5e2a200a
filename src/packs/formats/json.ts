// JSON and JSON Lines as a table.
import { type Message, message } from '../../messages/message.ts';
import { headingOf } from '../column-words.ts';
import { checkRows, LIST_LIMITS } from '../limits.ts';
import { ListError } from '../list.ts';
import { hasText, type Row, share, type Table } from '../table.ts';
import { linesOf } from './text.ts';

interface Item {
  readonly number: number;
  /** Undefined for a line that is not JSON. */
  readonly value: unknown;
  readonly category?: string | undefined;
}

/** Keys under which a file keeps its list. */
const LIST_KEY = /^(puzzles|words|word_?list|phrases|terms|answers|cards|items|entries|list|data|rows|categories)$/i;
const PUZZLE_KEY = /^(text|puzzle|word|term|phrase|answer)$/i;
const DEEPEST = 4;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The table in a text that is JSON, or null for any other text, such as a list that opens with `[Intro]`. */
export function jsonTable(source: string, extension: string): Table | null {
  const text = source.trimStart().startsWith('//') ? source.replace(/^[ \t]*\/\/.*/gm, '') : source;
  const named = /^(json|jsonl|ndjson)$/.test(extension) && /^\s*["[{]/.test(text);
  if (!named && !/^\s*(?:\[\s*(?:["[{]|\]\s*$)|\{\s*["}])/.test(text)) return null;
  try {
    return tableOf('json', itemsIn(JSON.parse(text)));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const items = linesOf(text).flatMap((line, index) => (hasText(line) ? [{ number: index + 1, line }] : []));
    const first = items.slice(0, 10).filter(({ line }) => /^["[{]/.test(line) && parsed(line) !== undefined);
    const isOneValue = /[[{,]$/.test(items[0]?.line.trimEnd() ?? '') || first.length < Math.min(items.length, 10) / 2;
    if (isOneValue) throw new ListError(brokenJson(text, error));
    return tableOf(
      'jsonl',
      items.map(({ number, line }) => ({ number, value: parsed(line) })),
    );
  }
}

function parsed(line: string): unknown {
  try {
    return /["\]}\dle]\s*$/.test(line.slice(-20)) ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

/** Says where JSON breaks, without the engine's own message, which quotes the file and so its answers. */
function brokenJson(text: string, error: SyntaxError): Message {
  const lineAt = (position: number) => text.slice(0, position).split(/\r\n?|\n/).length;
  const comma = text.search(/,\s*[\]}]/);
  if (comma >= 0) return message('reader.jsonComma', { line: lineAt(comma) });
  const position = /position (\d+)/.exec(error.message)?.[1];
  return position ? message('reader.jsonBrokenAt', { line: lineAt(Number(position)) }) : message('reader.jsonBroken');
}

function itemsIn(root: unknown): Item[] {
  const items: Item[] = [];
  const add = (value: unknown, category?: string) =>
    checkRows(items.push({ number: items.length + 1, value, category }));
  const visit = (value: unknown, category: string | undefined, depth: number): void => {
    if (Array.isArray(value)) {
      checkRows(value.length);
      for (const item of value) listIn(item) ? visit(item, category, depth + 1) : add(item, category);
    } else if (!isRecord(value) || depth > DEEPEST) add(value, category);
    else if (listIn(value)) visit(listIn(value), categoryIn(value, depth) ?? category, depth + 1);
    else if (isPuzzle(value)) add(value, category);
    else {
      // Lists by category, beside which other values only describe the file; or else words and their clues.
      const groups = Object.entries(value).filter(([, inner]) => typeof inner === 'object' && inner !== null);
      for (const [key, inner] of groups) {
        if (isRecord(inner) && !listIn(inner) && hasClue(inner) && !isPuzzle(inner))
          add({ puzzle: key, ...inner }, category);
        else visit(inner, isPuzzle(inner) ? category : key, depth + 1);
      }
      if (groups.length === 0) for (const [puzzle, clue] of Object.entries(value)) add({ puzzle, clue }, category);
    }
  };
  visit(root, undefined, 0);
  return items;
}

/** The one list that an object wraps, if it does. Beside other lists of words, `phrases` is only a category. */
function listIn(value: unknown): unknown {
  if (!isRecord(value)) return undefined;
  for (const key in value) {
    const inner = value[key];
    if (typeof inner !== 'object' || !inner || !LIST_KEY.test(key)) continue;
    const isRival = ([name, other]: [string, unknown]) =>
      name !== key && Array.isArray(other) && typeof other[0] === 'string' && !describesList(name);
    const amongLists = Array.isArray(inner) && typeof inner[0] === 'string' && Object.entries(value).some(isRival);
    return hasPuzzleKey(value) || amongLists ? undefined : inner;
  }
  return undefined;
}

const describesList = (key: string) => ['other', 'category'].includes(headingOf(key)?.kind ?? '');

function categoryIn(group: Record<string, unknown>, depth: number): string | undefined {
  const name = group.category ?? group.topic ?? (depth > 0 ? (group.name ?? group.title) : undefined);
  return typeof name === 'string' ? name : undefined;
}

const hasClue = (value: Record<string, unknown>) => Object.keys(value).some((key) => headingOf(key)?.kind === 'clue');

const hasPuzzleKey = (value: Record<string, unknown>) =>
  Object.keys(value).some((key) => PUZZLE_KEY.test(key) && typeof value[key] === 'string');

/** Whether an object is one puzzle, and not words with their clues, of which one happens to be `answer`. */
function isPuzzle(value: unknown): boolean {
  return isRecord(value) && hasPuzzleKey(value) && share(Object.keys(value), (key) => !!headingOf(key)) >= 0.5;
}

function tableOf(format: 'json' | 'jsonl', items: readonly Item[]): Table {
  const columns = new Map<string, number>();
  const cellsOf = (record: Record<string, unknown>) => {
    const cells: string[] = [];
    for (const key in record) {
      const name = key.toLowerCase();
      if (!columns.has(name) && columns.size < LIST_LIMITS.columns) columns.set(name, columns.size);
      const column = columns.get(name);
      if (column === undefined) continue;
      while (cells.length < column) cells.push('');
      cells[column] = textOf(record[key]);
    }
    return cells;
  };
  const records = items.map(({ value }) => (isRecord(value) ? cellsOf(value) : undefined));
  const labels = [...columns.keys()];
  // An item that is no object goes in the column of the other items' puzzles.
  const puzzleColumn = labels.findIndex((label) => headingOf(label)?.kind === 'puzzle');
  const padding = Array<string>(Math.max(0, puzzleColumn)).fill('');
  const rows = items.map(({ number, value, category }, index): Row => {
    const cells = records[index] ?? [...padding, ...[value].flat().slice(0, LIST_LIMITS.columns).map(textOf)];
    if (value === undefined) return { number, cells, fault: message('reader.row.notJson') };
    if (!cells.some(hasText)) return { number, cells, fault: message('reader.row.noText') };
    return category ? { number, cells, category } : { number, cells };
  });
  // Only arrays of cells can have a header among their rows.
  return Array.isArray(items[0]?.value) && labels.length === 0 ? { format, rows } : { format, rows, labels };
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.filter((part) => typeof part === 'string').join(', ');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
