// The solver, through its public interface.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadSolver } from './index.ts';
import { playOut } from './play-out.ts';

const solver = await loadSolver();
const hide = (text, called) => text.replace(/[A-Z]/g, (letter) => (called.includes(letter) ? letter : '_'));
const nearly = (text, hidden) => {
  const called = [...new Set(text.match(/[A-Z]/g))].filter((letter) => !hidden.includes(letter)).join('');
  return { board: hide(text, called), called };
};

describe('the next step', () => {
  test('is a letter on a blank board, and the solution on a telling one', () => {
    expect(solver.next({ board: '____ ______', called: '', wrong: [] }).call).toMatch(/^[AEIORST]$/);
    expect(solver.next({ board: 'NAT__NAL _AR_', called: 'NTLAR', wrong: [] }).solve).toBe('NATIONAL PARK');
  });

  test('uses the neighbouring words', () => {
    expect(solver.analyse(nearly('SALT AND PEPPER', 'S')).solutions[0].text).toBe('SALT AND PEPPER');
    expect(solver.analyse(nearly('CHOCOLATE MALT', 'M')).solutions[0].text).toBe('CHOCOLATE MALT');
  });

  test('is the same each time, in any case, and whether or not shown letters are named', () => {
    const step = solver.next({ board: '_R__N _R_SS', called: 'RNSD' });
    expect(solver.next({ board: '_r__n _r_ss', called: 'd' })).toEqual(step);
    expect(solver.next({ board: '_R__N _R_SS', called: 'S, N, R, D', wrong: [] })).toEqual(step);
  });

  test.each([
    ["don't touc_ t_at", "DON'T TOUCH THAT"],
    ['Crème brûlée & co__ee', 'CRÈME BRÛLÉE & COFFEE'],
    ['😀 Ha__y 21st birthday!', '😀 HAPPY 21ST BIRTHDAY!'],
    ['mother-in-la_’s coo_ing', 'MOTHER-IN-LAW’S COOKING'],
    ['xqzt', 'XQZT'],
  ])('keeps all that is on show in %s', (board, solution) => {
    expect(solver.analyse({ board }).solutions[0].text).toBe(solution);
  });
});

describe('wrong solutions', () => {
  test('are never offered again, however they were typed', () => {
    const position = nearly('NATIONAL PARK', 'K');
    const { solutions } = solver.analyse({ ...position, wrong: ['national-park!'] });
    expect(solutions.length).toBeGreaterThan(0);
    expect(solutions.map(({ text }) => text)).not.toContain('NATIONAL PARK');
  });

  test('hand their chance on to the others', () => {
    const position = { board: '_IGHT', called: '' };
    const [first, second] = solver.analyse(position).solutions;
    const after = solver.analyse({ ...position, wrong: [first.text] }).solutions;
    const { confidence } = after.find(({ text }) => text === second.text);
    expect(confidence).toBeCloseTo(second.confidence / (1 - first.confidence), 1);
  });

  test('can use up the dictionary, and then letters are called', () => {
    const wrong = [...'ABCDEFJKLMNOPQRSUVWXYZ'].map((letter) => `${letter}IGHT`);
    expect(solver.next({ board: '_IGHT', wrong }).call).toMatch(/^[^IGHT]$/);
  });
});

describe('the odds', () => {
  test('cover every uncalled letter, and account for every hidden tile', () => {
    const { letters } = solver.analyse({ board: '_E__ _E_ _E__', called: 'EZ' });
    expect(
      letters
        .map(({ letter }) => letter)
        .sort()
        .join(''),
    ).toBe('ABCDFGHIJKLMNOPQRSTUVWXY');
    expect(letters.reduce((sum, { expected }) => sum + expected, 0)).toBeCloseTo(8);
    for (const { chance, expected } of letters) expect(chance).toBeLessThanOrEqual(Math.min(1, expected + 1e-9));
  });

  test('name an unfinished word by its place', () => {
    const { word } = solver.analyse({ board: 'A __ ELE_HANT’S!', called: '' });
    expect(word).toMatchObject({ text: 'ELEPHANT’S', index: 2 });
  });
});

describe('any board is played to its end', () => {
  test('everyday phrases, with few misses', () => {
    const texts = [
      'FRESH BREAD FROM THE BAKERY',
      'WALKING THE DOG AT NIGHT',
      "MY SISTER'S RED BICYCLE",
      'COUNTY LIBRARY',
    ];
    expect(texts.reduce((sum, text) => sum + playOut(solver, text).misses, 0)).toBeLessThan(10);
  });

  test.each(['Z'.repeat(120), 'Q '.repeat(60), 'XJ-'.repeat(40), "Q'".repeat(60), 'R2-D2 & C-3PO', 'A'])(
    '%s',
    (text) => {
      expect(playOut(solver, text).steps).toBeLessThanOrEqual(32);
    },
  );

  test('nonsense', () => {
    const text = fc.string({
      unit: fc.constantFrom(..."ABCDEFGHIJKLMNOPQRSTUVWXYZ   '-&7!"),
      minLength: 1,
      maxLength: 40,
    });
    const property = fc.property(
      text,
      (tail) => void expect(playOut(solver, `K${tail}`).steps).toBeLessThanOrEqual(32),
    );
    fc.assert(property, { numRuns: 15 });
  });
});

describe('nothing offensive is named', () => {
  const said = (position) => {
    const { solutions, word } = solver.analyse(position);
    return [...solutions.map(({ text }) => text), word?.text ?? ''].join(' ');
  };

  test.each([
    'FUCKING',
    'SHIT',
    'BULLSHIT',
    'BITCHES',
    'ASSHOLE',
    'WHORE',
    'NIGGER',
    'FAGGOTS',
    'RETARDED',
    'BLOW JOB',
  ])('when one letter is missing from offensive word %#', (text) => {
    for (const letter of new Set(text.replace(' ', ''))) {
      const called = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].filter((other) => other !== letter).join('');
      expect(said({ board: hide(text, called), called })).not.toContain(text);
    }
  });

  test('nor is any word that the letter model made up', () => {
    expect(solver.analyse({ board: 'ZORBL_NK' })).toMatchObject({ solutions: [], word: null });
  });

  test.each(['SPICES', 'CLASSIC', 'PEACOCK', 'COCKTAIL', 'GRAPES', 'HELLO', 'TITLE', 'BUTTER'])('but %s is', (text) => {
    expect(said(nearly(text, text[1]))).toContain(text);
  });
});

test.each([
  [undefined, /needs a board/],
  [{ board: ['_'] }, /needs a board/],
  [{ board: '' }, /no letters/],
  [{ board: '12 - 3' }, /no letters/],
  [{ board: '_'.repeat(121) }, /at most 120 characters long, not 121/],
  [{ board: '___', called: ['A'] }, /must be text/],
  [{ board: '___', called: 'A1' }, /"1" is not/],
  [{ board: '___', wrong: 'CAT' }, /list of texts/],
  [{ board: '___', wrong: Array(1001).fill('CAT') }, /at most 1000/],
  [{ board: '___', called: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' }, /Every letter has been called/],
  [{ board: 'CAT', wrong: ['cat'] }, /listed among the wrong/],
])('bad position %# is refused with its cause', (position, message) => {
  expect(() => solver.next(position)).toThrow(message);
});
