import { utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { read, refusal } from '../../../test/support/lists.ts';
import { ListError, readList } from '../read.ts';

const workbook = (sheets) => writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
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

test('one stray cell far away costs nothing', async () => {
  const row = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>';
  expect(await read(edited((xml) => xml.replace('</sheetData>', `${row}</sheetData>`)))).toBe('cat (meows)');
});

function book(bookType, sheets, hidden = []) {
  const made = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(made, utils.aoa_to_sheet(rows), name);
  made.Workbook = { Sheets: made.SheetNames.map((name) => ({ Hidden: Number(hidden.includes(name)) })) };
  return write(made, { bookType, type: 'buffer' });
}

test.each(['xlsx', 'xls', 'ods'])('an .%s plays', async (format) => {
  const list = await readList(
    book(format, {
      Week: [
        ['Wort', 'Bedeutung'],
        ['Straße', 'ulica żółta'],
      ],
    }),
  );
  expect(list).toMatchObject({ format, language: 'de', puzzles: [{ text: 'Straße', clue: 'ulica żółta' }] });
});

test.each(['xlsx', 'xls'])('a hidden first sheet of an .%s is read only when asked for', async (format) => {
  const bytes = book(
    format,
    {
      Old: [
        ['Word', 'Clue'],
        ['dodo', 'gone'],
      ],
      New: [['cat']],
    },
    ['Old'],
  );
  expect([await read(bytes), await read(bytes, { sheet: 'Old' })]).toEqual(['cat', 'dodo (gone)']);
});

function editedOds(change) {
  const parts = unzipSync(book('ods', { Old: [['dodo']], New: [['cat']] }));
  return zipSync({ ...parts, 'content.xml': strToU8(change(strFromU8(parts['content.xml']))) });
}

test('a hidden first sheet of an .ods is passed over', async () => {
  const style =
    '<style:style style:name="unseen" style:family="table"><style:table-properties table:display="false"/></style:style>';
  const hide = (xml) =>
    xml
      .replace('</office:automatic-styles>', `${style}$&`)
      .replace(/(table:name="Old" table:style-name=)"\w+"/, '$1"unseen"');
  expect(await read(editedOds(hide))).toBe('cat');
});

test('an .ods that repeats a cell without end is refused', async () => {
  const repeat = (xml) =>
    xml
      .replace('<table:table-row', '$& table:number-rows-repeated="1000000"')
      .replace('<table:table-cell ', '$&table:number-columns-repeated="1000" ');
  expect((await refusal(editedOds(repeat))).message).toMatch(/more than 3,000,000 cells/);
});

const paragraph = (text, style) =>
  `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}<w:r><w:t xml:space="preserve">${text}</w:t></w:r></w:p>`;
const table = (...rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map((text) => `<w:tc>${paragraph(text)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

function wordFile(...body) {
  const xmlns = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const style = '<w:style w:type="paragraph" w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>';
  return zipSync({
    'word/document.xml': strToU8(`<w:document ${xmlns}><w:body>${body.join('')}</w:body></w:document>`),
    'word/styles.xml': strToU8(`<w:styles ${xmlns}>${style}</w:styles>`),
  });
}

test.each([
  [
    'lines with any dash',
    [
      paragraph('Pets', 'Titre1'),
      paragraph('cat – it purrs'),
      paragraph('dog - it barks'),
      paragraph('guinea-pig—it squeaks'),
    ],
    'cat (it purrs) / dog (it barks) / guinea-pig (it squeaks)',
  ],
  [
    'a table under some prose',
    [paragraph('Learn these by Friday.'), table(['Word', 'Meaning'], ['cat', 'it purrs'], ['dog', 'it barks'])],
    'cat (it purrs) / dog (it barks)',
  ],
  [
    'a table for each topic',
    [paragraph('Pets'), table(['cat', 'purrs'], ['dog', 'barks']), paragraph('Food'), table(['pie', 'baked'])],
    'cat [Pets] (purrs) / dog [Pets] (barks) / pie [Food] (baked)',
  ],
])('a Word file of %s plays', async (_, body, expected) => expect(await read(wordFile(...body))).toBe(expected));

test.each([
  ['word/document.xml', /damaged/],
  ['content.xml', /does not read .odt/],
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
