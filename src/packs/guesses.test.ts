// Lists as people really keep them, and what the reader makes of their columns, headings and language.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { read } from '../../test/support/lists.ts';
import { readList } from './read.ts';

describe('a file', () => {
  test.each([
    ['three-columns.txt', 'en', 4, { text: 'photosynthesis', clue: 'How a leaf makes food', category: 'Plants' }],
    ['first-word.txt', 'es', 4, { text: 'nombre', clue: 'name' }],
    ['id-column.csv', 'es', 3, { text: 'ventana', clue: 'window', category: 'casa' }],
    ['unknown-heading.csv', 'en', 3, { text: 'porta', clue: 'Tor' }],
    ['language-second.csv', 'de', 5, { text: 'das Fenster', clue: 'okno' }],
    ['polish-clues.csv', 'en', 6, { text: 'turtle', clue: 'żółw' }],
    ['mac-spanish.csv', 'es', 5, { text: 'el niño pequeño', clue: 'the small boy' }],
    ['sections.txt', 'el', 4, { text: 'μήλο', clue: 'apple', category: 'Fruit' }],
    ['pronunciation.txt', 'en', 3, { text: 'lantern', clue: 'a lamp you can carry' }],
    ['long-definitions.txt', 'en', 3, { text: 'volcano', clue: '- a mountain - it throws out lava' }],
    ['padded-anki.csv', 'en', 2, { text: 'otter', clue: 'a river animal' }],
    ['commas.txt', 'en', 8, { text: 'roller coaster' }],
  ])('%s in %s has %i puzzles', async (name, language, size, puzzle) => {
    const { puzzles } = await readList(readFileSync(`test/fixtures/lists/${name}`), { name, language });
    expect(puzzles).toHaveLength(size);
    expect(puzzles).toContainEqual(puzzle);
  });
});

describe('columns are judged by what is in them', () => {
  test.each([
    ['ids', 'c9f0f895fb\tcat\tpurrs\nx1Kq7Zp2\tdog\tbarks', 'cat (purrs) / dog (barks)'],
    ['a pronunciation', 'cat\t/kat/\tpurrs\ndog\t/dog/\tbarks', 'cat (purrs) / dog (barks)'],
    ['three of words', 'cat\tpurrs\tPet\ncow\tmoos\tFarm', 'cat [Pet] (purrs) / cow [Farm] (moos)'],
    ['examples that give the answer', 'cat\tMy cat sat\tpurrs\ndog\tA dog ran\tbarks', 'cat (purrs) / dog (barks)'],
    ['categories last', 'cat\tPet\ndog\tPet\npie\tFood\njam\tFood', 'cat [Pet] / dog [Pet] / pie [Food] / jam [Food]'],
    ['a script with no keys first', '猫,cat\n犬,dog', 'cat (猫) / dog (犬)'],
    [
      'another form of the word',
      'Word,Base,Clue\nwalked,walk,went\njumping,jump,leaps',
      'walked (went) / jumping (leaps)',
    ],
    ['a note with a separator in it', '# mine; do not edit\ncat;purrs\ndog;barks', 'cat (purrs) / dog (barks)'],
    [
      'meanings on the next line',
      'cat\nan animal that purrs\ndog\nan animal that barks\nhen\nit lays the eggs',
      'cat (an animal that purrs) / dog (an animal that barks) / hen (it lays the eggs)',
    ],
    ['cards in blocks', 'cat\ngato\n\ndog\nperro\n\nox\nbuey\n', 'cat (gato) / dog (perro) / ox (buey)'],
    ['definitions that name the word', 'cat\tA cat purrs\ndog\tA dog barks', 'cat (A cat purrs) / dog (A dog barks)'],
    ['field names', 'beast_kind,noise\ncat,meow\ndog,woof\ncow,moo', 'cat (meow) / dog (woof) / cow (moo)'],
  ])('%s', async (_, text, expected) => expect(await read(text)).toBe(expected));

  test('a definition in the list’s own language is not taken for the word', async () => {
    expect(await read('Haus\tein Gebäude für Menschen\nHund\tein Tier, das bellt', { language: 'de' })).toMatch(
      /^Haus/,
    );
  });

  test('sentences that each have a comma stay whole', async () => {
    const lines = [...'vwxyz'].map((name) => `When the bell rang, ${name} went home`);
    expect(await read(lines.join('\n'))).toBe(lines.join(' / '));
  });

  test.each([' -> ', '=', ':', '   ', ', ', ' – '])('"%s" on every line stands between word and clue', async (mark) => {
    const lines = ['cat', 'dog', 'hen', 'cow', 'pig'].map((word, index) => `${word}${mark}Noise ${'vwxyz'[index]}`);
    expect(await read(lines.join('\n'))).toMatch(/^cat \(Noise v\) \/ dog/);
  });
});

describe('the host can overrule', () => {
  const text = 'Word,Clue,Topic\ncat,purrs,Pets';
  test.each([
    [{ clue: 'Topic', category: 2 }, 'cat [purrs] (Pets)'],
    [{ clue: 'none' }, 'cat [Pets]'],
    [{ category: 'None' }, 'cat (purrs)'],
    [{ clue: 'A', column: 'B' }, 'purrs [Pets] (cat)'],
    [{ header: false }, 'Word [Topic] (Clue) / cat [Pets] (purrs)'],
  ])('%j', async (options, expected) => expect(await read(text, options)).toBe(expected));

  test('a header or a title', async () => {
    expect(await read('beast\ncat\ndog', { header: true })).toBe('cat / dog');
    expect(await read('Pets\nbeast\tnoise\ncat\tmeow\ndog\twoof', { header: true })).toBe('cat (meow) / dog (woof)');
    expect(await read('Spelling test\ncat', { header: false })).toBe('Spelling test / cat');
  });
});

describe('headings among the rows', () => {
  test('one line of thousands that ends in a colon is no category', async () => {
    const lines = Array.from({ length: 3000 }, (_, index) => (index === 30 ? 'as follows:' : `word ${index}`));
    const { puzzles } = await readList(lines.join('\n'));
    expect(puzzles).toEqual(lines.map((text) => ({ text })));
  });

  test('one line after # is a title', async () => expect(await read('# Mine\ncat\ndog')).toBe('cat / dog'));
});

describe('with no language chosen', () => {
  test.each([
    ['año\nperro\ngato\ncasa', 'es'],
    ['Straße\nHund\nKatze', 'de'],
    ['der Hund\ndie Katze\ndas Haus\nder Baum\ndie Maus', 'de'],
    ['French,English\nchat,cat', 'fr'],
    ['Palabra_ES,Traduccion_EN\ngato,cat', 'es'],
    ['en,es_word\ncat,gato', 'es'],
    ['garçon\nmère\nfenêtre\nchat', 'fr'],
    ['żółw\nkot', 'pl'],
    ['ışık\nkedi', 'tr'],
    ['мышь\nдом', 'ru'],
    ['γάτα\nνερό', 'el'],
    ['cat\taño\ndog\tniño', 'en'],
    ['Los Angeles\nDie Hard\nChicago\nBoston\nDenver', 'en'],
    ['café\nnaïve\njalapeño\ncat', 'en'],
  ])('%j is played in %s', async (text, language) => {
    expect(await readList(text)).toMatchObject({ language, possibleLanguages: [] });
  });

  test('even one letter that may need a key of its own is asked about', async () => {
    const { possibleLanguages } = await readList(['häst', ...[...'bcdfghjklmnp'].map((one) => `${one}att`)].join('\n'));
    expect(possibleLanguages).toContain('sv');
  });

  test('letters that fit several languages leave it to the host', async () => {
    const { language, possibleLanguages } = await readList('café\ncat\ndog');
    expect([language, possibleLanguages]).toEqual(['en', expect.arrayContaining(['es', 'fr'])]);
  });

  test.each([
    ['el ni\xf1o,boy\na\xf1o,year\nma\xf1ana,tomorrow', 'el niño (boy) / año (year) / mañana (tomorrow)'],
    ['\xea\xee\xf8\xea\xe0\n\xe4\xee\xec', 'кошка / дом'],
    ['\xbf\xf3\xb3w\r\nksi\xb9\xbfka', 'żółw / książka'],
  ])('an old spreadsheet’s %j keeps its letters', async (bytes, expected) => {
    expect(await read(Buffer.from(bytes, 'latin1'))).toBe(expected);
  });
});
