// What a list cannot do: run as code, lose a row in silence, or crash the reader.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { read, refusal } from '../../test/support/lists.ts';
import { savedWheel } from '../../test/support/saved-games.ts';
import { LANGUAGES } from '../words/languages.ts';
import { puzzleRefusal, puzzleSchema } from '../words/puzzle.ts';
import { LIST_LIMITS } from './limits.ts';
import { ListError, readList } from './read.ts';

describe('text stays text', () => {
  test('markup and formulas are kept as typed', async () => {
    expect(await read('</div>Tom & Jerry\t=1+1\n=SUM(A1)\t<b>&amp;')).toBe(
      '</div>Tom & Jerry (=1+1) / =SUM(A1) (<b>&amp;)',
    );
  });

  test('nothing that a terminal would obey survives, and accents are composed', async () => {
    expect(await read('\x1b[31mcafe\u0301\x1b[0m\0\t\x1b]0;x\x07\u202ea\u00a0b')).toBe('café (]0;xa b)');
  });
});

describe('rows that cannot be played', () => {
  test('are skipped with their row and reason', async () => {
    const rows = ['Word,Clue', 'cat,"a\npet"', '1984,year', ',lost', 'CAT,again', `${'x'.repeat(121)},long`, 'a,b,c'];
    const list = await readList(
      [...rows, '"open,quote', 'кот,Russian', 'Word,Clue', 'b\ufffdd,bad', 'dog,'].join('\n'),
    );
    expect(list.puzzles).toEqual([{ text: 'cat', clue: 'a pet' }, { text: 'dog' }]);
    expect(list.skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
      '4 That puzzle has no English letters to hide.',
      '5 The puzzle is missing from this row.',
      '6 This repeats row 2.',
      '7 A puzzle can be at most 120 characters long.',
      '8 This has more cells than the header; put quotation marks around text with a comma.',
      '9 A quotation mark opens a cell here, and none closes it.',
      '10 That puzzle has no English letters to hide.',
      '11 This repeats the header.',
      '12 A character here was damaged when the file was saved.',
    ]);
  });

  test('a line of megabytes is only skipped', async () => {
    expect((await readList(`cat\n${'a'.repeat(8e6)}`)).skipped).toEqual([
      { row: 2, reason: expect.stringMatching(/120/) },
    ]);
  });

  test('a long clue is cut, and its puzzle kept', async () => {
    expect(await read(`cat\t${'very '.repeat(100)}`)).toBe(`cat (${'very '.repeat(58)}very…)`);
  });
});

describe('refusals', () => {
  test.each([
    ['', {}, /is empty/, undefined, []],
    ['Word,Clue\n', {}, /header but no puzzles/, undefined, []],
    ['12\n34', {}, /Row 2: That puzzle has no English letters/, undefined, []],
    ['кошка\nдом\ncat', { language: 'en' }, /another alphabet.*in English/, 'language', expect.arrayContaining(['ru'])],
    ['γάτα', { language: 'ru' }, /another alphabet.*in Russian/, 'language', ['el']],
    ['猫\n犬', {}, /no keys for/, 'language', []],
    ['Word,Clue\n猫,cat\n犬,dog', {}, /no keys for/, 'column', ['2']],
    ['cat,pet', { clue: 'C' }, /no column "C"/, 'clue', ['1', '2']],
    ['cat,pet', { column: 1, category: 'A' }, /cannot be used twice/, 'category', []],
    ['cat', { language: 'xx' }, /no language "xx"/, 'language', Object.keys(LANGUAGES)],
    ['Word,Clue\ncat,pet', { column: 'Verb' }, /no column "Verb"/, 'column', ['Word', 'Clue']],
    ['Category,Clue\nPets,meows', {}, /headed as the puzzle/, 'column', ['Category', 'Clue']],
    ['cat~pet\ndog~pal', { column: 2 }, /no column "2"/, 'separator', []],
    ['import random\nwords = ["cat", "dog"]', { name: 'game.py' }, /does not read \.py files/, undefined, []],
    [readFileSync('test/web/fixtures/backup-v1.json'), {}, /This is a backup/, undefined, []],
    [readFileSync('test/fixtures/hand-in-v1.json'), {}, /This is homework/, undefined, []],
    [JSON.stringify(savedWheel('cat nap')), {}, /This is a saved game/, undefined, []],
    [Buffer.from('%PDF-1.7'), {}, /PDF/, undefined, []],
    [Buffer.from('{\\rtf1 cat}'), {}, /RTF/, undefined, []],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), {}, /save it as .docx, .xlsx/, undefined, []],
    [Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), {}, /not a text file/, undefined, []],
  ])('%j', async (source, options, message, option, choices) => {
    const error = await refusal(source, options);
    expect(error).toBeInstanceOf(ListError);
    expect([error.message, error.option, error.choices]).toEqual([expect.stringMatching(message), option, choices]);
  });

  test("but not of a list that only has a program's extension, or only looks like code", async () => {
    expect(await read('cat\ndog', { name: 'words.py' })).toBe(await read('cat\ndog'));
    expect(await read('[{"text":"cat"}]', { name: 'words.js' })).toBe('cat');
    expect(await read('print()', { name: 'python.txt' })).toBe('print()');
  });

  test('past the limits', async () => {
    expect((await refusal(new Uint8Array(LIST_LIMITS.bytes + 1))).message).toMatch(/larger than 32 MB/);
    for (const text of ['a\n'.repeat(LIST_LIMITS.rows + 1), JSON.stringify(Array(LIST_LIMITS.rows + 1).fill('a'))]) {
      expect((await refusal(text)).message).toMatch(/more than 300,000 rows/);
    }
  });
});

describe('for any input', () => {
  const piece = fc.constantFrom(
    'cat',
    'Dog',
    'é',
    'дом',
    '12',
    ' ',
    ',',
    ', ',
    ';',
    '\t',
    '|',
    ' - ',
    ':',
    '# ',
    '1. ',
    'Word',
    'Clue',
  );
  const line = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''));
  const expectPlayable = (outcome) => {
    if (outcome instanceof ListError) return;
    expect(outcome).not.toBeInstanceOf(Error);
    expect(outcome.puzzles.length).toBeGreaterThan(0);
    for (const puzzle of outcome.puzzles) {
      expect(v.parse(puzzleSchema, puzzle)).toEqual(puzzle);
      expect(puzzleRefusal(puzzle.text, LANGUAGES[outcome.language])).toBeNull();
    }
  };
  const outcomeOf = (source, options) => readList(source, options).catch((error) => error);

  test('every row is a puzzle, a header, or skipped with its row and reason', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(
          line.map((text) => `${text}x`),
          { minLength: 2, maxLength: 8 },
        ),
        async (lines) => {
          const list = await outcomeOf(lines.join('\n'));
          expectPlayable(list);
          if (list instanceof Error) return;
          // A point under a card is part of that card's clue.
          fc.pre(!lines.some((text) => text.includes('\t')) || !lines.some((text) => /^\s*(-|\d+\.) /.test(text)));
          const others = [...list.skipped.map(({ row }) => row), ...list.headings];
          expect(list.puzzles.length + new Set(others).size).toBe(lines.length);
          for (const { row, reason } of list.skipped) expect([row <= lines.length, reason.at(-1)]).toEqual([true, '.']);
        },
      ),
      { numRuns: 300 },
    );
  });

  test('a table comes back as it was written, whatever its separator and line ending', async () => {
    const text = fc.stringMatching(/^[a-z][a-z ,;|"'é]{0,8}[0-9]$/).filter((cell) => !cell.includes('  '));
    const puzzles = fc.uniqueArray(fc.record({ text, clue: text }), {
      minLength: 1,
      selector: (puzzle) => puzzle.text,
    });
    await fc.assert(
      fc.asyncProperty(
        puzzles,
        fc.constantFrom(',', ';', '\t', '|'),
        fc.constantFrom('\n', '\r\n', '\r'),
        async (puzzles, separator, end) => {
          const quote = (cell) =>
            cell.includes(separator) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
          const rows = [['Clue', 'Puzzle'], ...puzzles.map(({ text, clue }) => [clue, text])];
          const list = await readList(Buffer.from(rows.map((row) => row.map(quote).join(separator)).join(end)));
          expect(list.puzzles).toEqual(puzzles);
        },
      ),
      { numRuns: 300 },
    );
  });

  test('junk gives playable puzzles or a refusal, never a crash', async () => {
    const start = fc.constantFrom('', 'PK\x03\x04', '\xff\xfe', '\xef\xbb\xbf', '[{"', '#separator:', '"');
    const bytes = fc
      .tuple(start, fc.uint8Array({ maxLength: 60 }))
      .map(([a, b]) => Buffer.concat([Buffer.from(a, 'latin1'), b]));
    const lines = fc.array(fc.oneof(line, fc.constantFrom('"', '""', '\n'))).map((pieces) => pieces.join(''));
    const options = fc.record(
      { column: fc.string({ maxLength: 2 }), separator: fc.string({ maxLength: 2 }) },
      { requiredKeys: [] },
    );
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(bytes, lines, fc.json(), fc.string({ unit: 'binary' })),
        options,
        async (source, options) => expectPlayable(await outcomeOf(source, options)),
      ),
      { numRuns: 400 },
    );
  });
});
