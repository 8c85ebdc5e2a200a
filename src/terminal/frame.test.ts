// Full-screen frames fit their terminal, and keep secrets.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EDITED_RULES } from '../../test/support/play.ts';
import { seededChance } from '../core/chance.ts';
import { Match } from '../core/match.ts';
import { seatsFor } from '../core/seats.ts';
import { readAmount, readRate } from '../games/millionaire/decimal.ts';
import { grow } from '../games/millionaire/index.ts';
import { show } from '../games/show/index.ts';
import { wheel } from '../games/wheel/index.ts';
import { RULE_SET_NAMES } from '../games/wheel/rule-sets.ts';
import { compose, finalFrame } from './frame.ts';
import { showTerminal } from './games/show/index.ts';
import { wheelScene } from './games/wheel/scene.ts';
import { EMPTY } from './input/editor.ts';
import { widthOf } from './layout.ts';
import { millionaireScene } from './millionaire/scene.ts';
import { styleOf } from './style.ts';
import { wordsFor } from './wording.ts';

const t = wordsFor();
const MENU = 'Do you want to spin (1), solve the puzzle (2), or buy a vowel (3): ';

function screenOf(scene, { columns, rows, colour = false, lines = [], typed = '', secret = false, progress = 1 }) {
  const style = styleOf({ isTTY: true, columns }, false, colour ? {} : { NO_COLOR: '1' });
  const remarks = lines.map((text) => ({ text, tone: 'news', fresh: true }));
  const draft = { before: typed, after: '' };
  const frame = { scene, progress, remarks, question: { prompt: MENU, secret }, draft, peek: false };
  return { ...compose(frame, style, rows), left: finalFrame(frame, style, rows) };
}

const sizes = fc.record({
  columns: fc.oneof(fc.constant(40), fc.integer({ min: 40, max: 200 })),
  rows: fc.integer({ min: 8, max: 60 }),
  colour: fc.boolean(),
  typed: fc.string({ unit: fc.constantFrom('a', ' ', '漢'), maxLength: 200, size: 'max' }),
  progress: fc.constantFrom(0, 0.5, 1),
});

function expectToFit({ lines, cursor, left }, { columns, rows }) {
  expect(lines.length).toBeLessThanOrEqual(rows);
  expect([...lines, ...left].filter((line) => widthOf(line) > columns)).toEqual([]);
  expect(cursor.row < rows && cursor.column < columns).toBe(true);
}

const text = fc.stringMatching(/^[a-t][a-t 😀é'-]{0,59}$/u, { size: 'max' });
const name = fc.stringMatching(/^[A-Z][a-z 漢]{0,23}$/u, { size: 'max' });
const move = fc.oneof(
  fc.constantFrom(
    ...['spin', 'pick', 'next', 'giveUp', 'beat'].map((type) => ({ type })),
    { type: 'judge', right: true },
    { type: 'buzz', seat: 0 },
  ),
  fc.record({ type: fc.constantFrom('call', 'buy'), letter: fc.constantFrom(...'abcdelmnost') }),
  fc.record({ type: fc.constant('place'), position: fc.nat(4) }),
  fc.record({ type: fc.constant('score'), seat: fc.nat(5), money: fc.nat(999_999), total: fc.nat(999_999) }),
  fc.constantFrom({ type: 'guess', number: -999_999_999 }, { type: 'guess', number: 100 }, 'hit'),
);

test('every moment of a show fits a terminal of 40 columns or more', () => {
  const puzzle = fc.record({ text, category: name, clue: text });
  const setup = fc.record({
    seats: fc.array(fc.record({ name }), { minLength: 1, maxLength: 6 }),
    puzzle,
    rules: fc.constantFrom(...RULE_SET_NAMES, EDITED_RULES),
    opener: fc.constantFrom('hilo', 'tossup'),
    finale: fc.constantFrom('strikes', 'bonus', 'none'),
    title: name,
    prize: name,
  });
  fc.assert(
    fc.property(
      setup,
      fc.array(move, { minLength: 150, maxLength: 150 }),
      sizes,
      ({ puzzle, ...rest }, moves, size) => {
        const match = new Match(show, { ...rest, rounds: 1, puzzles: [puzzle] }, seededChance(puzzle.text));
        for (const next of moves) {
          if (match.send(next === 'hit' ? { type: 'guess', number: Number(match.backstage().answer) } : next)) continue;
          const lines = show.narrate(match.view, match.seats).lines.map(t);
          expectToFit(
            screenOf(showTerminal.scene({ view: match.view, seats: match.seats, t }), { ...size, lines }),
            size,
          );
        }
      },
    ),
    { numRuns: 40 },
  );
});

test("the millionaire's table fits", () => {
  const amount = fc.constantFrom('0', '0.01', '10000', '9'.repeat(400));
  const rate = fc.constantFrom('0', '0.000000001', '1', '8', '9'.repeat(50));
  fc.assert(
    fc.property(amount, rate, sizes, (start, yearly, size) => {
      expectToFit(screenOf(millionaireScene(grow(readAmount(start), readRate(yearly))), size), size);
    }),
    { numRuns: 30 },
  );
});

test.each([40, 80, 120])('at %i by 24 a long puzzle shows every tile, with the money of six teams', (columns) => {
  for (const text of [
    'electroencephalograph',
    'A journey of a thousand miles begins with a single step',
    'ab '.repeat(40),
  ]) {
    const { view, seats } = new Match(wheel, {
      seats: seatsFor(6),
      rounds: 1,
      puzzles: [{ text, category: 'Things' }],
    });
    const screen = screenOf(wheelScene({ view, seats, t }), { columns, rows: 24 }).lines.join('\n');
    expect(screen.match(/_/g)).toHaveLength(text.replaceAll(' ', '').length);
    expect(screen.match(/bank \$0/g)).toHaveLength(6);
  }
});

test('the pointer rests on the value that was spun', () => {
  for (let wedge = 0; wedge <= 21; wedge++) {
    const match = new Match(
      wheel,
      { seats: seatsFor(1), rounds: 1, puzzles: [{ text: 'cat' }] },
      { roll: () => wedge },
    );
    match.send({ type: 'spin' });
    const { lines } = screenOf(wheelScene({ view: match.view, seats: match.seats, t }), { columns: 40, rows: 30 });
    const row = lines.findIndex((line) => line.includes('▼'));
    const under = lines[row + 1].split('│')[lines[row + 1].slice(0, lines[row].indexOf('▼')).split('│').length - 1];
    expect(under.trim()).toBe({ 0: 'BANKRUPT', 21: 'LOSE TURN' }[wedge] ?? `$${wedge}`);
  }
});

test('a secret answer is masked, and is not left behind', () => {
  const { view, seats } = new Match(wheel, { seats: seatsFor(1), rounds: 1, puzzles: [{ text: 'cat' }] });
  const { lines, left } = screenOf(wheelScene({ view, seats, t }), {
    columns: 80,
    rows: 24,
    typed: 'zebra',
    secret: true,
  });
  expect(lines.join()).toContain('•••••');
  expect([...lines, ...left].join()).not.toContain('zebra');
});

test('what has been read is shown whole or not at all, and old hints are not left behind', () => {
  const { view, seats } = new Match(wheel, { seats: seatsFor(1), rounds: 1, puzzles: [{ text: 'cat' }] });
  const remarks = [
    { text: `Begins ${'and goes on '.repeat(30)}`, tone: 'news', fresh: false },
    { text: 'Coach: Call T.', tone: 'hint', fresh: false },
    { text: 'Spin first.', tone: 'refusal', fresh: true },
  ];
  const frame = { scene: wheelScene({ view, seats, t }), progress: 1, remarks, question: null, draft: EMPTY };
  const style = styleOf({ isTTY: true, columns: 40 });
  const [shown, left] = [compose(frame, style, 24).lines, finalFrame(frame, style, 24)].map((lines) => lines.join());
  expect([shown.includes('goes on'), shown.includes('Call T'), shown.includes('Spin')]).toEqual([false, true, true]);
  expect([left.includes('Call T'), left.includes('Spin')]).toEqual([false, true]);
});
