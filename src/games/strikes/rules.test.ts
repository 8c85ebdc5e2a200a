// The rules of Three Strikes, one by one.
import { expect, test } from 'vitest';
import { place, play, refused, rigged, said } from '../../../test/support/play.ts';
import { seededChance } from '../../core/chance.ts';
import { SetupError } from '../../core/errors.ts';
import { Match } from '../../core/match.ts';
import { seatsFor } from '../../core/seats.ts';
import { Session } from '../../core/session.ts';
import { strikes } from './index.ts';
import { won } from './rules.ts';

const DARK = [null, null, null, null, null];
const seats = seatsFor(1);

/** The chips in the bag now, found by looking at the die that a pick rolls. */
function bagOf(match) {
  let sides = [];
  const spy = {
    roll(die) {
      sides = Array.from({ length: die.sides }, (_, side) => die.face(side));
      return sides[0];
    },
  };
  Match.replay(strikes, match.record, spy).send({ type: 'pick' });
  return sides.toSorted().join('');
}

test('the sample run', () => {
  const match = rigged(strikes, '54307,4,X,7,3');
  const step = (move) => [play(match, move).strikes, match.view.placed, said(match)];
  expect(step('pick')).toEqual([0, 0, 'You picked the digit: 4']);
  expect(step(place(3))).toEqual([0, 1, 'Correct, you picked the correct position!!!']);
  expect(step('pick')).toEqual([1, 1, 'You picked a strike!!!']);
  expect(step('pick')).toEqual([1, 1, 'You picked the digit: 7']);
  expect(step(place(0))).toEqual([1, 2, 'Correct, you picked the correct position!!!']);
  expect(step('pick')).toEqual([1, 2, 'You picked the digit: 3']);
  expect(step(place(1))).toEqual([1, 2, 'Sorry! You guessed the wrong position']);
  expect(step('quit')).toEqual([1, 2, 'Sorry, you lost the game!\nThe price of the car was: $54,307']);
  expect(match.view.panel).toEqual([7, null, null, 4, null]);
});

test('the bag starts with the five digits of the price and three strikes', () => {
  expect(bagOf(rigged(strikes, '54307'))).toBe('03457XXX');
});

test.each([
  ['a rightly placed digit leaves the bag', '4', ['pick', place(3)], '0357XXX'],
  ['a misplaced digit goes back', '4', ['pick', place(2)], '03457XXX'],
  ['a strike leaves the bag', 'X', ['pick'], '03457XX'],
  ['a zero is a digit like any other', '0', ['pick', place(1)], '3457XXX'],
])('%s', (_, chip, moves, bag) => {
  const match = rigged(strikes, `54307,${chip}`);
  play(match, ...moves);
  expect(bagOf(match)).toBe(bag);
});

test('only unlit digits of the price are ever drawn', () => {
  const chance = seededChance('draws');
  for (let game = 0; game < 300; game++) {
    const match = new Match(strikes, { seats }, chance);
    while (!match.view.over) {
      const { hand, panel } = play(match, 'pick');
      if (hand === null) continue;
      expect([match.backstage().answer.includes(hand), panel.includes(hand)]).toEqual([true, false]);
      play(match, place(panel.indexOf(null)));
    }
  }
});

test('five lit digits win, even on two strikes, and the price is shown', () => {
  const match = rigged(strikes, '54307,X,X,5,4,3,0,7');
  play(match, 'pick', 'pick', ...[4, 3, 2, 1].flatMap((position) => ['pick', place(position)]));
  expect(match.view).toMatchObject({ over: false, price: null, strikes: 2, placed: 4 });
  expect(play(match, 'pick', place(0))).toMatchObject({ over: true, turn: null, price: 54307, panel: [7, 0, 3, 4, 5] });
  expect(won(match.view)).toBe(true);
  expect(said(match)).toContain('you won the car!\nThe price of the car was: $54,307');
});

test('the third strike loses, the price is shown, and nothing more can be played', () => {
  const match = rigged(strikes, '54307,X,X,X');
  expect(play(match, 'pick', 'pick').over).toBe(false);
  expect(play(match, 'pick')).toMatchObject({ over: true, strikes: 3, price: 54307 });
  expect(won(match.view)).toBe(false);
  expect(said(match)).toContain('you lost the game!\nThe price of the car was: $54,307');
  for (const move of ['pick', place(0), 'quit']) expect(refused(match, move)).toBe('The game is over.');
});

test('quitting with a digit in hand is a loss', () => {
  expect(play(rigged(strikes, '54307,4'), 'pick', 'quit')).toMatchObject({ over: true, hand: null, price: 54307 });
});

test('a position that is lit or is not 0 to 4 is refused, and costs nothing', () => {
  const match = rigged(strikes, '54307,4,7');
  play(match, 'pick', place(3), 'pick');
  expect(refused(match, place(3))).toContain('already lit');
  for (const position of [-1, 5, 1.5, '1', null, Number.NaN])
    expect(refused(match, place(position))).toContain('0 to 4');
});

test('a digit must be placed before the next pick, and drawn before it is placed', () => {
  const match = rigged(strikes, '54307,4');
  expect(refused(match, place(0))).toBe('Pick a chip first.');
  expect(strikes.midTurn(play(match, 'pick'))).toBe(true);
  expect(refused(match, 'pick')).toBe('Choose a position for the 4 first.');
});

test('each different miss is remembered once', () => {
  const view = play(rigged(strikes, '54307,4,4,4'), 'pick', place(0), 'pick', place(0), 'pick', place(1));
  expect(view.misses).toEqual([0, 1].map((position) => ({ digit: 4, position })));
});

test('a new game starts from nothing', () => {
  const session = new Session(strikes, { rig: '54307,4,X,7,12345' });
  play(session.start({ seats }), 'pick', place(3), 'pick', 'quit');
  expect(session.start({ seats }).view).toMatchObject({ panel: DARK, strikes: 0, placed: 0, misses: [], price: null });
  expect(session.match.backstage().answer).toBe('$12345');
});

test('with one strike chip, it goes back in the bag and the third draw of it loses', () => {
  const match = rigged(strikes, '54307,X,X,X', { oneStrike: true });
  expect(bagOf(match)).toBe('03457X');
  play(match, 'pick', 'pick');
  expect(bagOf(match)).toBe('03457X');
  expect(play(match, 'pick').over).toBe(true);
});

test('it takes one player', () => {
  expect(() => new Match(strikes, { seats: seatsFor(2) })).toThrow('one player');
});

test.each(['04357', '54337', '5430', '4', 'X', '', '54307,9', '54307,Y', '54307,', '54307,X,X,X,4', '54307,44'])(
  'the rig "%s" is impossible',
  (rig) => expect(() => new Session(strikes, { rig })).toThrow(SetupError),
);

test('a rigged chip that has left the bag is impossible when its turn comes, and changes nothing', () => {
  const match = rigged(strikes, '54307, 4, 4');
  const view = play(match, 'pick', place(3));
  expect(() => match.send({ type: 'pick' })).toThrow(SetupError);
  expect([match.view, match.step]).toEqual([view, 2]);
});
