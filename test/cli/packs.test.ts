// The `packs` command.
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { packs } from '../../src/cli/commands/packs.ts';
import { openPack, remarksOn } from '../../src/cli/pack-file.ts';
import { PACKS } from '../../src/packs/catalogue.ts';
import { primetime } from '../support/cli.ts';

const folder = mkdtempSync(join(tmpdir(), 'primetime-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

async function output(name, flags = {}, width = 80) {
  let text = '';
  await packs(
    name,
    flags,
    (more) => {
      text += more;
    },
    width,
  );
  return text;
}

test('with no file, every built-in pack is listed', async () => {
  const text = await output();
  for (const { id, size, title } of PACKS) expect(text.replace(/ +/g, ' ')).toContain(`${id} ${size} ${title}`);
  expect(JSON.parse(await output(undefined, { json: true }))).toEqual({ packs: PACKS });
});

test('a built-in pack is previewed by name', async () => {
  expect(await output('Kids')).toMatch(/70 puzzles.*Rabbit \[Animal\]\n +Clue: It has long ears.*and 50 more/s);
});

test('the JSON preview has every puzzle and skipped row, and reads back as a list', async () => {
  const json = await output(file('excel.csv', Buffer.from('Käse;Essen\r\n42;Zahl\r\n', 'latin1')), {
    json: true,
    language: 'en',
  });
  expect(JSON.parse(json)).toEqual({
    puzzles: [{ text: 'Käse', category: null, clue: 'Essen' }],
    skipped: [{ row: 2, reason: 'That puzzle has no English letters to hide.' }],
  });
  expect((await openPack(file('again.json', json))).puzzles).toEqual([{ text: 'Käse', clue: 'Essen' }]);
  const long = file('long.txt', Array.from({ length: 4001 }, (_, index) => `cat ${index}`).join('\n'));
  expect(JSON.parse(await output(long, { json: true })).puzzles).toHaveLength(4001);
});

test('the preview says how the file was read, what was skipped and how to play it', async () => {
  const text = await output(
    file('my list.csv', 'Word;Meaning;Page\nHund;dog;4\nHund;hound;5'),
    { language: 'de' },
    200,
  );
  expect(text).toContain('1 puzzle, 1 row skipped.\nRead as a table, with semicolons between columns.');
  expect(text).toContain('  Header: row 1\n  Puzzle: Word\n  Clue: Meaning\n  Not used: Page');
  expect(text).toContain('Row 3: This repeats row 2.');
  expect(text).toMatch(/primetime wheel --pack ".*my list.csv" --language de\n$/);
});

test.each([40, 80])('nothing is wider than %i columns or obeyed by a terminal', async (width) => {
  const path = file(
    'wide.tsv',
    `Word\tClue\t\x1b[2Jx\n${'electro '.repeat(15)}\t\x1b]0;title\x07${'a long clue '.repeat(20)}\ty`,
  );
  const text = (await output(path, {}, width)) + (await output(undefined, {}, width));
  expect(
    text.split('\n').filter((line) => (line.length > width && !line.includes(path)) || /\p{Cc}/u.test(line)),
  ).toEqual([]);
  expect(text.replace(/\s/g, '')).toContain('electro'.repeat(15));
});

test('a file that cannot be used gets one sentence, with the flag that would help', async () => {
  const huge = file('huge.txt', '');
  truncateSync(huge, 40e6);
  const cases = [
    [join(folder, 'absent.txt'), {}, /absent.txt: There is no such file or built-in pack; .*"primetime packs"/],
    [folder, {}, /This is a folder/],
    [huge, {}, /larger than 32 MB/],
    [file('empty.txt', ''), {}, /The list is empty/],
    [file('ru.txt', 'кошка\nдом'), { language: 'en' }, /so it cannot be played in English; try --language ru\b/],
    [file('zh.txt', '猫'), {}, /--language/],
    [file('a.csv', 'Word,My clue\na,b'), { column: '9' }, /no column "9"; try --column Word or "My clue"\.$/],
    ['animals', { language: 'el' }, /are in English.*--language en\.$/],
  ];
  for (const [name, flags, message] of cases) {
    await expect(openPack(name, flags)).rejects.toMatchObject({
      name: 'ListError',
      message: expect.stringMatching(message),
    });
  }
});

test('the program loads each parser that it needs, and takes the flags', async () => {
  const texts = (...args) => JSON.parse(primetime(['packs', ...args, '--json']).stdout).puzzles.map(({ text }) => text);
  const anki = Buffer.from('#separator:tab\n#html:true\n"<b>Käse</b>&nbsp;"\tEssen\r\n', 'latin1');
  const book = await writeWorkbook([
    { sheet: 'One', data: [['cat']] },
    { sheet: 'Two', data: [['house', 'дом']] },
  ]).toBuffer();
  expect(texts(file('anki.txt', anki))).toEqual(['Käse']);
  expect(texts(file('book.xlsx', book), '--sheet', 'Two', '--column', 'B', '--language', 'ru')).toEqual(['дом']);
});

test('the program ends with status 1 and one line for a list that it cannot use', () => {
  const { status, stdout, stderr } = primetime(['packs', file('el.txt', 'γάτα'), '--language', 'en']);
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(/^.*try --language el\.\n$/)]);
});

/** Plays a list in its order, alone, with every spin worth $10. */
function play(lines, language, answers) {
  const list = ['--pack', file('play.txt', lines.join('\n')), '--in-order', '--language', language];
  const game = ['--players', '1', '--rounds', String(lines.length), '--rig', '10,10,10'];
  return primetime(['wheel', ...list, ...game], answers).stdout;
}

test('accents, digits and punctuation from a list play as a reader expects', () => {
  const lines = ['péremption', 'ISO9000', 'Low-Level', "the lion's cave", 'Ready, set, go!'];
  const solutions = ['peremption', 'iso9000', 'low level', 'The lion’s cave ', 'ready set go'];
  const text = play(lines, 'fr', ['1', 'p', '3', 'e', ...solutions.flatMap((solution) => ['2', solution])]);
  for (const board of ['p é _ e _ p _ _ _ _', '_ _ _ 9 0 0 0', '_ _ _ - _ _ _ _ _']) expect(text).toContain(board);
  expect(text.match(/You are correct/g)).toHaveLength(5);
});

test.each([
  ['de', 'Straße', 's', 'is S _ _ _ _ _\n'],
  ['es', 'año', 'n', 'is _ _ _\n'],
  ['tr', 'iki', 'k', 'is _ k _\n'],
])('a list in %s has that language’s tiles', (language, word, call, board) => {
  const text = play([word], language, ['1', call]);
  expect(text.slice(text.lastIndexOf('The message'))).toContain(board);
});

test('the flags choose the clues, the categories and the header', () => {
  const path = file('roles.csv', 'Beast,Home,Noise\nCat,House,Meow\n');
  const puzzles = (...flags) => JSON.parse(primetime(['packs', path, '--json', ...flags]).stdout).puzzles;
  expect(puzzles('--header', '--clue', 'C', '--category', '2')).toEqual([
    { text: 'Cat', category: 'House', clue: 'Meow' },
  ]);
  expect(puzzles('--no-header', '--clue', 'none', '--category', 'none').map(Object.values)).toEqual([
    ['Beast', null, null],
    ['Cat', null, null],
  ]);
});

test('before a game, the host hears what was left out and which language was found', async () => {
  const path = file('es.csv', 'Word,Page\naño,1\nniño,2\naño,3');
  expect(remarksOn(await openPack(path), 'es.csv', {})).toEqual([
    '1 row of the list cannot be played; see why with: primetime packs es.csv',
    'Left out of the list: the headings in row 1 and Page.',
    'The list is played in Spanish; --language chooses another.',
  ]);
});
