// The rules of the Wheel, one by one.
import { describe, expect, test } from 'vitest';
import { buy, call, play, puzzles, refused, rigged, said, solve } from '../../../test/support/play.ts';
import { SetupError } from '../../core/errors.ts';
import { seatsFor } from '../../core/seats.ts';
import { Session } from '../../core/session.ts';
import { english } from '../../messages/wording.ts';
import { plainBoard, spokenBoard } from '../../words/board.ts';
import { wheel } from './index.ts';

const start = (rig, text = 'Capricorn', setup = {}) =>
  rigged(wheel, rig, { seats: seatsFor(2), rounds: 1, puzzles: puzzles(text), ...setup });
const money = ({ players }) => players.map((player) => player.money);
const totals = ({ players }) => players.map((player) => player.total);

test('the sample run', () => {
  const match = start('20,10,0,5,10', 'National Park Service');
  const step = (...moves) => [plainBoard(play(match, ...moves).board), said(match)];
  expect(plainBoard(match.view.board)).toBe('_ _ _ _ _ _ _ _   _ _ _ _   _ _ _ _ _ _ _');
  expect(step('spin')[1]).toBe('Your wheel landed on 20');
  expect(step(call('n'))).toEqual(['N _ _ _ _ n _ _   _ _ _ _   _ _ _ _ _ _ _', '2 found. Total: $40']);
  expect(step('spin', call('l'))[1]).toBe('1 found. Total: $50');
  expect(step(buy('a'))).toEqual(['N a _ _ _ n a l   _ a _ _   _ _ _ _ _ _ _', '3 found. Total: $40']);
  expect(step('spin')[1]).toBe('Your wheel landed on 0\nBankrupt!\nTotal: $0');
  expect(step('spin', call('r'))[1]).toBe('2 found. Total: $10');
  expect(step('spin', call('t'))).toEqual(['N a t _ _ n a l   _ a r _   _ _ r _ _ _ _', '1 found. Total: $20']);
  expect(step(solve('National Park Service'))[1].split('\n')).toEqual([
    'You are correct! Player 2 wins round 1.',
    'The message was: National Park Service',
    'Player 1 total: $0',
    'Player 2 total: $20',
    'Player 2 wins game!',
  ]);
});

describe('a spin', () => {
  test.each([1, 20])('of %i pays that for each letter found, in either case, and the turn goes on', (wedge) => {
    const view = play(start(`${wedge}`), 'spin', call('c'));
    expect([money(view), view.turn, view.last.found]).toEqual([[2 * wedge, 0], 0, 2]);
  });

  test('and an absent consonant keep the money and end the turn', () => {
    const view = play(start('10,10'), 'spin', call('c'), 'spin', call('z'));
    expect([money(view), view.turn, view.called]).toEqual([[20, 0], 1, 'CZ']);
  });

  test("of 0 takes the round's money and the turn, but nothing banked", () => {
    const match = start('10,10,0', 'Capricorn', { rounds: 2 });
    play(match, 'spin', call('c'), solve('capricorn'), 'next', 'pass', 'spin', call('r'));
    const view = play(match, 'spin');
    expect([money(view), totals(view), view.turn]).toEqual([[0, 0], [20, 0], 1]);
  });

  test('of 21 takes only the turn', () => {
    const match = start('10,21');
    const view = play(match, 'spin', call('c'), 'spin');
    expect([money(view), view.turn, view.phase]).toEqual([[20, 0], 1, 'choose']);
    expect(said(match)).toBe('Your wheel landed on 21\nLose a turn.\nTotal: $20');
  });

  test('is kept, with the turn, through junk, a vowel, a repeat or another move', () => {
    const match = start('10,7');
    play(match, 'spin', call('c'), 'spin');
    for (const letter of ['7', '', 'ab', '?', 'я']) expect(refused(match, call(letter))).toContain('not one letter');
    expect(refused(match, call('e'))).toContain('E is a vowel');
    expect(refused(match, call('C'))).toContain('already been called');
    for (const move of ['spin', buy('a'), solve('capricorn'), 'pass']) expect(refused(match, move)).toContain('first');
    expect(money(play(match, call(' r ')))).toEqual([34, 0]);
  });

  test('must come before a consonant, and Y is one', () => {
    const match = start('5', 'Yay');
    expect(refused(match, call('y'))).toBe('Spin first.');
    expect(money(play(match, 'spin', call('y')))).toEqual([10, 0]);
  });
});

describe('a vowel', () => {
  test.each([
    ['a', 3],
    ['e', 0],
  ])('costs $10 once, and the turn goes on: %s, %i found', (letter, found) => {
    const view = play(start('5', 'Banana'), 'spin', call('n'), buy(letter));
    expect([money(view), view.turn, view.last.found]).toEqual([[0, 0], 0, found]);
  });

  test("needs $10 of this round's money", () => {
    const match = start('9,20', 'Capricorn', { rounds: 2, seats: seatsFor(1) });
    play(match, 'spin', call('p'));
    expect(refused(match, buy('a'))).toContain('you have $9');
    play(match, 'spin', call('c'), solve('Capricorn'), 'next');
    expect(refused(match, buy('a'))).toContain('you have $0');
  });

  test('costs nothing if it is a consonant, junk or a repeat', () => {
    const match = start('20');
    play(match, 'spin', call('c'), buy('a'));
    expect(refused(match, buy('y'))).toContain('Y is a consonant');
    expect(refused(match, buy('ae'))).toContain('not one letter');
    expect(refused(match, buy('A'))).toContain('already been called');
  });
});

describe('a solution', () => {
  test("banks the solver's money and nobody else's", () => {
    const view = play(start('10,3'), 'spin', call('c'), 'pass', 'spin', call('r'), solve('CAPRICORN'));
    expect([totals(view), money(view)[0], view.over]).toEqual([[0, 6], 0, true]);
  });

  test('that is wrong ends the turn, keeps the money, and is never made public', () => {
    const match = start('10');
    const view = play(match, 'spin', call('c'), solve('something rude'));
    expect([money(view), view.turn]).toEqual([[20, 0], 1]);
    expect(JSON.stringify(match.snapshot()) + said(match)).not.toMatch(/rude/i);
    expect(match.backstage()).toMatchObject({ answer: 'Capricorn', move: solve('something rude') });
  });

  test('that is empty costs nothing', () => {
    for (const text of ['', '  ', '?!']) expect(refused(start(), solve(text))).toContain('at least one letter');
  });

  test('is needed even when every tile is up', () => {
    const match = start('5', 'Mm');
    expect(play(match, 'spin', call('m'))).toMatchObject({ phase: 'choose', over: false });
    expect(said(match)).toContain('Every letter is up');
    expect(totals(play(match, solve('mm')))).toEqual([10, 0]);
  });

  test('that is the third wrong one puts the player out of that round alone', () => {
    const match = start('', 'Capricorn', { rounds: 2 });
    play(match, solve('a'), 'pass', solve('b'), 'pass', solve('c'));
    expect(said(match)).toContain('Player 1 is out of this round');
    expect(play(match, 'pass').turn).toBe(1);
    expect(play(match, solve('capricorn'), 'next', 'pass')).toMatchObject({ turn: 0, tried: [] });
  });
});

describe('no dead ends', () => {
  test('with only vowels left and nobody able to pay, the round can still end', () => {
    const match = start('1', 'Ace');
    expect(play(match, 'spin', call('c'))).toMatchObject({ consonantsLeft: false, vowelsLeft: true });
    expect(said(match)).toContain('Only vowels are left');
    expect(refused(match, 'spin')).toBe('There are no consonants left to find. You can solve, pass or give up.');
    expect(refused(match, buy('a'))).toContain('You can solve, pass or give up.');
    expect([totals(play(match, 'giveUp', 'giveUp')), match.view.over]).toEqual([[0, 0], true]);
    expect(said(match)).toContain('nobody banks.\nThe message was: Ace');
  });

  test('with no vowel left, a purchase is refused with that reason', () => {
    const match = start('20', 'Rhythm');
    play(match, 'spin', call('h'));
    expect(refused(match, buy('a'))).toBe('There are no vowels left to find. You can spin, solve, pass or give up.');
  });
});

describe('a game', () => {
  const three = { seats: seatsFor(3), rounds: 4, puzzles: puzzles('one', 'two', 'three', 'four') };

  test('has a new puzzle each round, starts each one seat further on, and ends with a recap', () => {
    const match = start('', '', three);
    const openers = three.puzzles.map(({ text }, round) => {
      if (round > 0) play(match, 'next');
      const { turn, called } = match.view;
      expect([called, refused(match, 'next')]).toEqual(['', 'This round is still in play.']);
      play(match, solve(text));
      return turn;
    });
    expect(openers).toEqual([0, 1, 2, 0]);
    expect(match.view.recap.map(({ text }) => text)).toEqual(['one', 'two', 'three', 'four']);
    expect(refused(match, 'next')).toBe('The game is over.');
  });

  test('is won on the money banked in all its rounds, not on the last', () => {
    const match = start('20,15', 'Capricorn', { rounds: 2 });
    play(match, 'spin', call('c'), solve('capricorn'));
    expect(said(match)).not.toContain('wins game');
    play(match, 'next', 'spin', call('c'), solve('capricorn'));
    expect(said(match)).toContain('Player 1 total: $40\nPlayer 2 total: $30\nPlayer 1 wins game!');
  });

  test.each([[['spin', call('c')]], [[]]])('that ends level names every winner', (earn) => {
    const match = start('10,10', 'Capricorn', { rounds: 2 });
    play(match, ...earn, solve('capricorn'), 'next', ...earn, solve('capricorn'));
    expect(said(match)).toContain('It is a tie: Player 1 and Player 2 win the game!');
  });

  test('of typed messages needs a playable one for each round', () => {
    const match = start('', 'one', { rounds: 2, typed: true });
    play(match, solve('one'));
    expect(refused(match, 'next')).toContain('needs a message');
    expect(refused(match, { type: 'next', puzzle: { text: '123' } })).toContain('no English letters');
    const puzzle = { text: 'a b', category: 'Letters', clue: 'The first two' };
    const view = play(match, { type: 'next', puzzle });
    expect(view).toMatchObject({ board: [null, ' ', null], category: 'Letters', clue: 'The first two' });
    expect(spokenBoard(view.board, english)).toBe('2 words. Word 1: blank. Word 2: blank.');
  });

  test.each([
    [{ seats: [] }, '1 to 6 players'],
    [{ seats: seatsFor(7) }, '1 to 6 players'],
    [{ rounds: 0 }, 'rounds must be a whole number from 1 to 200'],
    [{ puzzles: [] }, '1 to 1000 puzzles'],
    [{ puzzles: ['a secret'] }, /^A puzzle must be an object with a text\.$/],
    [{ puzzles: puzzles('fine', '1 + 1') }, 'no English letters'],
    [{ puzzles: puzzles('x'.repeat(121)) }, 'at most 120'],
    [{ language: 'xx' }, 'The language is one of'],
    [{ typed: 'yes' }, '"typed" must be true or false.'],
  ])('cannot be set up with %j', (setup, message) => expect(() => start('', 'a', setup)).toThrow(message));

  test.each(['22', '-1', '1.5', 'X'])('cannot be rigged with %s', (rig) => {
    expect(() => new Session(wheel, { rig })).toThrow(SetupError);
  });
});

describe('the host', () => {
  test('accepts or rejects a spoken solution', () => {
    const match = start('10,5');
    expect(play(match, 'spin', call('c'), { type: 'judge', right: false }).players[0].wrong).toBe(1);
    expect(totals(play(match, 'spin', call('r'), { type: 'judge', right: true }))).toEqual([0, 10]);
  });

  test('skips a turn, and the spin in hand with it', () => {
    expect(play(start('10'), 'spin', 'skip')).toMatchObject({ turn: 1, phase: 'choose' });
  });

  test('skips a puzzle, even the last, and the round is played again with the next', () => {
    const match = start('10', '', { puzzles: puzzles('cat', 'spare') });
    expect(play(match, 'spin', call('c'), 'drop')).toMatchObject({ over: false, board: ['c', 'a', 't'] });
    expect(play(match, 'next')).toMatchObject({ round: 1, turn: 0, players: [{ money: 0, total: 0 }, { money: 0 }] });
    expect(match.dealt).toEqual(['cat', 'spare']);
  });

  test('corrects a score, and a spin in hand still pays', () => {
    const match = start('10');
    const view = play(match, 'spin', { type: 'score', seat: 0, money: 5, total: 70 }, call('c'));
    expect(view.players[0]).toMatchObject({ money: 25, total: 70 });
    expect(refused(match, { type: 'score', seat: 2, money: 0, total: 0 })).toBe('There is no such seat.');
  });

  test('ends the game early, and nobody banks the round in play', () => {
    const view = play(start('10', 'Capricorn', { rounds: 5 }), 'spin', call('c'), 'finish');
    expect([view.over, totals(view), view.recap.length]).toEqual([true, [0, 0], 1]);
  });
});
