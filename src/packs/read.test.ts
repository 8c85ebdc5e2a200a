// Reading lists of text, in each format and encoding.
import { describe, expect, test } from 'vitest';
import { read, refusal } from '../../test/support/lists.ts';
import { readList } from './read.ts';

const csv = { name: 'list.CSV' };

describe('plain lines', () => {
  test.each([
    ['one line with no final newline', 'cat', 'cat'],
    ['phrases and capitals', 'NEW YORK\nice cream\n', 'NEW YORK / ice cream'],
    ['every line ending', 'a cat\r\na dog\ra hen\n\n  \n', 'a cat / a dog / a hen'],
    ['some commas', 'Good luck\nOn your marks, get set\nWell done', 'Good luck / On your marks, get set / Well done'],
    ['only commas', 'Waste not, want not\nParis, France', 'Waste not, want not / Paris, France'],
    ['one line with commas', 'Eeny, meeny, miny, moe', 'Eeny, meeny, miny, moe'],
    ['thousands', '20,000 Leagues\n1,001 Nights', '20,000 Leagues / 1,001 Nights'],
    ['a semicolon in prose', 'I came; I saw\nHello\nGoodbye', 'I came; I saw / Hello / Goodbye'],
    ['a colon or dash in a title', 'Rome: a history\nUp - and away\nJaws', 'Rome: a history / Up - and away / Jaws'],
    ['quotation marks', '"Hello" she said\n"Open\nShut', '"Hello" she said / "Open / Shut'],
    ['digits and hyphens', 'ISO9000\nLow-Level', 'ISO9000 / Low-Level'],
    ['a bracket that is not JSON', '[Intro] music\nverse', '[Intro] music / verse'],
    ['numbering', '1. cat\n2) dog\n3.\then', 'cat / dog / hen'],
    ['bullets under a title', 'Pets\n- cat\n• dog\n* hen', 'cat / dog / hen'],
    ['one ordinal', '3. Oktober\nMontag\nFreitag', '3. Oktober / Montag / Freitag'],
    ['a heading', 'Words\ncat\ndog', 'cat / dog'],
    ['a word that could be a heading', 'answer\nbecause\ncould', 'answer / because / could'],
    ['a list of languages', 'English\nFrench\nGerman', 'English / French / German'],
    ['a phrase that ends like a heading', 'Crossword puzzle\nChess', 'Crossword puzzle / Chess'],
    ['a title that names a list', 'Week 3 spelling words\ncat\ndog', 'cat / dog'],
    ['a title that stands apart', 'On the farm\n\ncow\npig\nhen', 'cow / pig / hen'],
    ['an underlined title', 'Farm\n====\ncow\npig', 'cow / pig'],
    ['double spacing', 'cow\n\npig\n\nhen\n\nox', 'cow / pig / hen / ox'],
    ['headings as categories', 'Pets:\ncat\n\nFood:\npie', 'cat [Pets] / pie [Food]'],
    ['words on one line', 'cat, dog, hen, pig, cow', 'cat / dog / hen / pig / cow'],
    ['a code fence', '```\ncat\ndog\n```\n', 'cat / dog'],
    ['a glossary', 'cat - a pet - mostly\ndog - it barks', 'cat (a pet - mostly) / dog (it barks)'],
    ['a numbered glossary', '1. cat: a pet\n2. dog: it barks\n3. ox: big', 'cat (a pet) / dog (it barks) / ox (big)'],
    ['titles with subtitles', 'Rome: The Fall\nOz: Part Two\nUp: Again', 'Rome: The Fall / Oz: Part Two / Up: Again'],
    ['weeks as categories', 'Week 1\ncat\n\n## Food\npie', 'cat [Week 1] / pie [Food]'],
    ['indented lines', '\tcat\n\tdog', 'cat / dog'],
  ])('%s', async (_, text, expected) => expect(await read(text)).toBe(expected));

  test('repeats go by the language’s own capitals', async () => {
    expect(await read('ılık\nilik\nİLİK', { language: 'tr' })).toBe('ılık / ilik');
  });

  test('a one-column CSV keeps its commas and loses its quotation marks', async () => {
    expect(await read('Waste not, want not\nReady, set, go', csv)).toBe('Waste not, want not / Ready, set, go');
    expect(await read('"Ready, set, go"\nOn your marks, get set\ncat', csv)).toBe(
      'Ready, set, go / On your marks, get set / cat',
    );
    expect(await read('Puzzle\nWaste not, want not\nParis, France', csv)).toBe('Waste not, want not / Paris, France');
  });
});

describe('tables', () => {
  test.each([
    ['pasted cells', 'cat\ta pet\ndog\tit barks, loudly', 'cat (a pet) / dog (it barks, loudly)'],
    ['a clue on one row only', 'cat\ndog\nhen\nox\npig\ncow\tmoo', 'cat / dog / hen / ox / pig / cow (moo)'],
    ['a header in any order and case', 'HINT;category;Puzzle \nmeows;Pets;cat', 'cat [Pets] (meows)'],
    ['questions and answers', 'Question,Answer\nWho meows?,cat', 'cat (Who meows?)'],
    ['longer headings', 'Word number,spelling_word,Clue text\n1,cat,meows', 'cat (meows)'],
    ['a header in German', 'Hinweis;Lösung\nmiaut;Katze', 'Katze (miaut)'],
    [
      'a header of languages',
      'German,English\nDeutsch,German\nEnglisch,English\nja,yes\nnein,no\ngut,good',
      'Deutsch (German) / Englisch (English) / ja (yes) / nein (no) / gut (good)',
    ],
    ['an unknown heading beside a known one', 'Animal,Clue\ncat,meows', 'cat (meows)'],
    ['an unknown header over numbers', 'Legs,Beast\n4,Cat\n2,Hen\n6,Ant', 'Cat / Hen / Ant'],
    [
      'an unknown header in capitals',
      'Beast,Noise\ncat,meow\ndog,woof\ncow,moo',
      'cat (meow) / dog (woof) / cow (moo)',
    ],
    ['an unknown column of words', 'Puzzle,Remarks\ncat,checked', 'cat (checked)'],
    ['a first row with a heading’s word', 'Good luck,Phrase\nParis,Place', 'Good luck (Phrase) / Paris (Place)'],
    ['a first word that is defined', 'puzzle,a game to solve\nquiz,a test', 'puzzle (a game to solve) / quiz (a test)'],
    ['headings’ words further down', 'Hund,dog\nWort,word\nFrage,answer', 'Hund (dog) / Wort (word) / Frage (answer)'],
    ['numbers and codes first', '1,Q1,cat,meows\n2,Q2,dog,barks', 'cat (meows) / dog (barks)'],
    [
      'categories first, unheaded',
      'Pet\tcat\nPet\tdog\nFood\tpie\nFood\tjam',
      'cat [Pet] / dog [Pet] / pie [Food] / jam [Food]',
    ],
    ['titles above a header', 'My quiz,\nBy,Ms Lee\n,\nWord,Clue\ncat,meows', 'cat (meows)'],
    ['a title with no header', 'Pets\ncat\tmeows\ndog\tbarks', 'cat (meows) / dog (barks)'],
    ['Excel’s separator line', 'sep=;\ncat,dog;pets', 'cat,dog (pets)'],
    ['spaces after commas', 'Word, Clue\ncat, "small, furry"\ndog, barks', 'cat (small, furry) / dog (barks)'],
    ['quoted cells', '"a ""b""","one\ntwo"\nc,d', 'a "b" (one two) / c (d)'],
    [
      'a stray quotation mark',
      '"Open\tdoor\n"Hi" there\tgreeting\ncat\tpet',
      '"Open (door) / "Hi" there (greeting) / cat (pet)',
    ],
    ['unquoted commas', 'Puzzle,Category\nReady, set, go,Phrase\ncat,Pet', 'Ready, set, go [Phrase] / cat [Pet]'],
    ['a Markdown table', '| Beast | Noise |\n|---|---|\n| Cat | Meow |', 'Cat (Meow)'],
    ['Quizlet with commas', 'cat,small, furry pet\ndog,barks', 'cat (small, furry pet) / dog (barks)'],
    ['Quizlet with semicolons between cards', 'cat\ta pet;dog\tbarks;', 'cat (a pet) / dog (barks)'],
    ['Quizlet with commas and semicolons', 'cat,a pet;dog,barks', 'cat (a pet) / dog (barks)'],
    ['headings’ words as vocabulary', 'Wort,word\nHund,dog\nFrage,term', 'Wort (word) / Hund (dog) / Frage (term)'],
    ['topics with definitions', 'Topic,Definition\nAtom,tiny', 'Atom (tiny)'],
    ['Anki with no settings', 'Hund\tdog<br>hound\nKatze&nbsp;\tcat', 'Hund (dog hound) / Katze (cat)'],
    ['one wide row', '7\tcat\ta pet\t2020\t5', 'cat (a pet)'],
    [
      'Anki',
      '#separator:tab\n#html:true\n#guid column:1\n#deck column:2\nabcdef\tPets\t<b>caf&eacute;</b>[sound:a.mp3]\t"a<br>{{c1::place::hint}}"',
      'café (a place)',
    ],
    ['Anki with named columns', '#separator:Semicolon\n#columns:Back;Front\nmeows;word', 'word (meows)'],
  ])('%s', async (_, text, expected) => expect(await read(text)).toBe(expected));

  test('says what it understood', async () => {
    expect(await readList('Pets\nNo;Word;Clue\n1;cat;meows')).toMatchObject({
      format: 'table',
      separator: ';',
      headings: [2],
      skipped: [{ row: 1, reason: 'This looks like a title.' }],
      columns: [
        { number: 1, label: 'No', sample: '1', role: null },
        { number: 2, label: 'Word', sample: 'cat', role: 'puzzle' },
        { number: 3, label: 'Clue', sample: 'meows', role: 'clue' },
      ],
    });
  });

  test.each([2, '2', 'b', 'DEFINITION'])('column %s turns the cards over', async (column) => {
    expect(await read('Term,Definition\nHund,dog', { column })).toBe('dog (Hund)');
  });

  test('a column named by the host makes its row the header', async () => {
    expect(await read('Beast,Noise\nCat,Meow', { column: 'noise' })).toBe('Meow (Cat)');
  });

  test('the language picks its column', async () => {
    expect(await read('English\tEspañol\nyear\taño', { language: 'es' })).toBe('año (year)');
    expect(await read('house\tдом', { language: 'ru' })).toBe('дом (house)');
  });

  test.each([
    ['comma', 'cat, a pet', 'cat (a pet)'],
    ['none', 'cat;dog', 'cat;dog'],
    ['::', 'cat::a pet', 'cat (a pet)'],
    ['\\t', 'a,b\tc', 'a,b (c)'],
  ])('the separator can be %s', async (separator, text, expected) => {
    expect(await read(text, { separator })).toBe(expected);
  });
});

describe('JSON', () => {
  test.each([
    ['strings', '["cat", "Ready, set, go"]', 'cat / Ready, set, go'],
    ['objects', '[{"Hint":"meows","id":1,"word":"cat","tags":["a"]},"dog"]', 'cat [a] (meows) / dog'],
    ['unknown keys', '[{"id":1,"de":"Hund","en":"dog"}]', 'Hund (dog)'],
    ['rows', '[["Word","Clue"],["cat","meows"]]', 'cat (meows)'],
    ['a preview', '{"puzzles":[{"text":"cat","category":"Pets","clue":null}],"skipped":[{"row":2}]}', 'cat [Pets]'],
    ['a titled list', '{"title":"Mine","words":["cat"]}', 'cat'],
    ['lists by category', '{"version":1,"Pets":["cat"],"Food":[{"word":"pie"}]}', 'cat [Pets] / pie [Food]'],
    ['a category named like a list', '{"Pets":["cat"],"Phrases":["Good luck"]}', 'cat [Pets] / Good luck [Phrases]'],
    ['groups', '{"categories":[{"name":"Pets","words":["cat","dog"]}]}', 'cat [Pets] / dog [Pets]'],
    [
      'words and clues',
      '{"cat":"meows","answer":"a reply","dog":"barks"}',
      'cat (meows) / answer (a reply) / dog (barks)',
    ],
    ['words and details', '{"cat":{"clue":"meows"}}', 'cat (meows)'],
    ['lines', '{"text":"cat"}\r\n\r\n{"text":"dog","clue":"barks"}', 'cat / dog (barks)'],
    ['one line', '{"text":"cat","clue":"meows"}', 'cat (meows)'],
    ['a comment and a byte-order mark', '\ufeff// mine\n["cat"]', 'cat'],
  ])('%s', async (_, text, expected) => expect(await read(text)).toBe(expected));

  test('a bad line or item is skipped', async () => {
    const { skipped } = await readList('{"text":"cat"}\n{"text":\n{"text":"dog"}\nnull');
    expect(skipped).toEqual([
      { row: 2, reason: 'This line is not valid JSON.' },
      { row: 4, reason: 'This item has no text.' },
    ]);
  });

  test('broken JSON is refused with its line, and without its answers', async () => {
    expect((await refusal('[\n"cat",\n"dog",\n]')).message).toMatch(/comma after its last item, on line 3/);
    expect((await refusal('[\n"cat"\n"dog"\n]')).message).toMatch(/^The JSON is broken on line 3; [^"]*$/);
  });
});

describe('encodings', () => {
  const latin = (text) => Buffer.from(text, 'latin1');
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  test.each([
    ['Windows-1252 from Excel', latin('Käse;Essen\r\n'), 'en', 'Käse (Essen)'],
    ['Windows-1252 past Latin-1', latin('l\x92\xe9t\xe9\r\n\x9cuf\r\n'), 'fr', 'l’été / œuf'],
    ['borrowed words', latin('caf\xe9\r\nna\xefve\r\njalape\xf1o'), 'en', 'café / naïve / jalapeño'],
    ['one word', latin('caf\xe9'), 'en', 'café'],
    ['one Spanish word', latin('ni\xf1o'), 'es', 'niño'],
    ['one line of UTF-8', Buffer.from('péremption'), 'fr', 'péremption'],
    ['UTF-8 with a mark', Buffer.from('\ufeffWord\naño'), 'es', 'año'],
    ['UTF-16', utf16('\ufeffStraße\tWeg\r\n'), 'de', 'Straße (Weg)'],
    ['big-endian UTF-16', utf16('\ufeffStraße\tWeg\r\n').swap16(), 'de', 'Straße (Weg)'],
    ['UTF-16 with no mark', utf16('cat\tpet\r\ndog\tpal\r\n'), 'en', 'cat (pet) / dog (pal)'],
    ['Mac Roman', latin('K\x8ase\rM\x8adchen\rT\x9fr'), 'de', 'Käse / Mädchen / Tür'],
    ['Polish', latin('\xbf\xf3\xb3w\r\nksi\xb9\xbfka'), 'pl', 'żółw / książka'],
    ['Turkish', latin('a\xf0a\xe7\r\n\xfd\xfe\xfdk'), 'tr', 'ağaç / ışık'],
    ['Russian', latin('\xea\xee\xf8\xea\xe0\r\n\xe4\xee\xec'), 'ru', 'кошка / дом'],
    ['Greek', latin('\xe3\xdc\xf4\xe1\r\n\xed\xe5\xf1\xfc'), 'el', 'γάτα / νερό'],
  ])('%s', async (_, bytes, language, expected) => expect(await read(bytes, { language })).toBe(expected));

  test('an accent far down a file is still found', async () => {
    const { puzzles } = await readList(latin(`${'a long and plain line\n'.repeat(20_000)}Käse\n`));
    expect(puzzles.at(-1)).toEqual({ text: 'Käse' });
  });
});
