import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { ListError, readList } from '../read.ts';

const workbook = (sheets) => writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const refusal = (bytes, options) =>
  readList(bytes, options).then(
    () => null,
    (error) => error,
  );
const SHEET = 'xl/worksheets/sheet1.xml';
const small = await workbook({ Pets: [['cat', 'meows']] });

function edited(change) {
  const parts = unzipSync(small);
  return Buffer.from(zipSync({ ...parts, [SHEET]: strToU8(change(strFromU8(parts[SHEET]))) }));
}

/** Rewrites the size that the archive's directory declares for the sheet. */
function declaring(bytes, size) {
  bytes.writeUInt32LE(size, bytes.lastIndexOf(SHEET) - 22);
  return bytes;
}

test('a sheet keeps its row numbers, and its numbers and dates become text', async () => {
  const rows = [
    [null, 'Quiz'],
    [],
    [null, 'Clue', 'Answer'],
    [null, 1969, 'Moon landing'],
    [null, { value: new Date('2000-01-01'), format: 'yyyy-mm-dd' }, 'Millennium'],
    [null, 'A year', 1984],
    [null, 'Not false', true],
  ];
  const list = await readList(await workbook({ Quiz: rows }));
  expect(list.puzzles).toEqual([
    { text: 'Moon landing', clue: '1969' },
    { text: 'Millennium', clue: '2000-01-01' },
    { text: 'true', clue: 'Not false' },
  ]);
  expect(list.skipped.map(({ row }) => row)).toEqual([1, 6]);
});

test('notes and empty sheets are passed over, and a sheet can be chosen by name or number', async () => {
  const bytes = await workbook({ 'Read me': [['Hello class']], Blank: [[]], Pets: [['cat']], Food: [['pie']] });
  expect(await readList(bytes)).toMatchObject({ sheet: 'Pets', sheets: ['Read me', 'Pets', 'Food'] });
  for (const sheet of ['food', '4', 4]) expect((await readList(bytes, { sheet })).puzzles).toEqual([{ text: 'pie' }]);
  expect(await refusal(bytes, { sheet: 'Cars' })).toMatchObject({
    option: 'sheet',
    choices: ['Read me', 'Pets', 'Food'],
  });
});

test('a sheet with nothing to play points to the others', async () => {
  const bytes = await workbook({ Marks: [[1, 2]], Pets: [['cat']] });
  expect(await refusal(bytes)).toMatchObject({ option: 'sheet', choices: ['Pets'] });
});

test('a workbook that would unpack to gigabytes is refused', async () => {
  expect((await refusal(declaring(Buffer.from(zipSync(unzipSync(small), { level: 0 })), 3e9))).message).toMatch(
    /unpacks to more than 100 MB/,
  );
});

test('a workbook that holds more than it declares is refused', async () => {
  const padded = edited((xml) => xml + ' '.repeat(1e6));
  expect((await refusal(declaring(padded, 500))).message).toMatch(/damaged/);
});

test('one stray cell far away is refused before the gap is filled', async () => {
  const stray = (row, cell) =>
    edited((xml) => xml.replace('</sheetData>', `<row r="${row}">${cell}</row></sheetData>`));
  expect((await refusal(stray(1e6, '<c r="XFD1000000"><v>1</v></c>'))).message).toMatch(/10,000,000 cells/);
  expect((await refusal(stray(2e9, ''))).message).toMatch(/300,000 rows/);
  expect((await readList(stray(5000, '<c r="XFD5000" s="0"/>'))).puzzles).toHaveLength(1);
});

test.each([
  ['word/document.xml', /Word document/],
  ['content.xml', /OpenDocument/],
  ['Index/Document.iwa', /Numbers/],
  ['collection.anki21', /Notes in Plain Text/],
  ['list.txt', /zip archive/],
])('an archive with %s is named for what it is', async (name, message) => {
  expect((await refusal(zipSync({ [name]: strToU8('cat') }))).message).toMatch(message);
});

test('a damaged workbook is read or refused, never a crash', async () => {
  expect((await refusal(small.subarray(0, 900))).message).toMatch(/damaged or was cut short/);
  await fc.assert(
    fc.asyncProperty(fc.nat(small.length - 1), fc.nat(255), async (at, byte) => {
      const error = await refusal(Buffer.from(small).fill(byte, at, at + 1));
      expect(error === null || error instanceof ListError).toBe(true);
    }),
  );
});
