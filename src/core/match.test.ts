// Who may move, undo, the table's own moves, and what happens by itself.
import { describe, expect, test } from 'vitest';
import { call, guess, place, play, puzzles, refused, rigged, said } from '../../test/support/play.ts';
import { hilo } from '../games/hilo/index.ts';
import { strikes } from '../games/strikes/index.ts';
import { wheel } from '../games/wheel/index.ts';
import { Match } from './match.ts';
import { due, TIME_UP } from './pace.ts';
import { MAX_STEPS } from './record.ts';
import { seatsFor } from './seats.ts';

const atWheel = (rig, seats = seatsFor(2)) => rigged(wheel, rig, { seats, rounds: 1, puzzles: puzzles('wow factor') });

describe('senders', () => {
  test('a seat moves only in its turn', () => {
    const match = atWheel('21');
    for (const seat of [1, 5, -1, null, '0']) expect(refused(match, 'spin', seat)).toBe('It is not your turn.');
    expect(match.send({ type: 'spin' }, 0)).toBeNull();
    expect(refused(match, 'spin', 0)).toBe('It is not your turn.');
  });

  test.each([
    'undo',
    'skip',
    'drop',
    'finish',
    'next',
    { type: 'judge', right: true },
    { type: 'score', seat: 0, money: 9, total: 9 },
    { type: 'rename', seat: 0, name: 'Me' },
    { type: 'clock', seconds: 5 },
  ])('only the host may send %j', (move) => {
    expect(refused(atWheel(), move, 0)).toBe('Only the host can do that.');
  });

  test('a move is recorded as it was checked, with nothing else that came with it', () => {
    const match = rigged(hilo, '42');
    const move = { ...guess(5), extra: 'x' };
    play(match, move);
    move.number = 6;
    expect(match.record.steps).toEqual([{ move: guess(5), by: 'host' }]);
  });
});

test('a step says who made it, through a save', () => {
  const match = rigged(hilo, '42');
  const senders = ['host', 'auto', 0, { member: 7, seat: 0 }];
  for (const by of senders) expect(match.send(guess(1), by)).toBeNull();
  expect(refused(match, guess(1), { member: 7 })).toBe('It is not your turn.');
  expect(Match.replay(hilo, JSON.parse(JSON.stringify(match.record))).record.steps.map(({ by }) => by)).toEqual(
    senders,
  );
});

describe('undo', () => {
  test('restores the turn, the money and the letters, with the same spin', () => {
    const match = atWheel('10,15');
    const before = play(match, 'spin', call('f'), 'spin');
    play(match, call('x'));
    expect(play(match, 'undo')).toEqual(before);
    expect(said(match)).toBe('The host took back the last move: Player 1 calls X.');
    expect(play(match, call('w')).players[0].money).toBe(40);
  });

  test('brings the same spins again, in order, and then chance goes on', () => {
    const match = atWheel('21,0,21,7');
    play(match, 'spin', 'spin', 'spin', 'undo', 'undo', 'undo');
    expect(refused(match, 'undo')).toBe('There is nothing to undo.');
    expect([1, 2, 3, 4].map(() => play(match, 'spin').wedge)).toEqual([21, 0, 21, 7]);
  });

  test('brings the same chip again, without a seed and after a reload', () => {
    for (let game = 0; game < 30; game++) {
      const match = new Match(strikes, { seats: seatsFor(1) });
      const drawn = play(match, 'pick');
      play(match, 'undo');
      expect(play(Match.replay(strikes, match.record), 'pick')).toEqual(drawn);
      expect(play(match, 'pick')).toEqual(drawn);
    }
  });

  test('passes over an undone chip that has since left the bag', () => {
    const match = rigged(strikes, '54307,4,4,7');
    expect(play(match, 'pick', place(0), 'pick', 'undo', 'undo', place(3), 'pick').hand).toBe(7);
    expect(Match.replay(strikes, match.record).view).toEqual(match.view);
  });

  test("passes over a computer player's moves, to the person's last decision", () => {
    const match = atWheel('5,8', seatsFor(1, 1));
    const before = play(match, 'spin');
    play(match, call('x'), 'spin', call('w'));
    expect(play(match, 'undo')).toEqual(before);
    expect(play(match, call('z'), 'spin').wedge).toBe(8);
  });

  test('has nothing to take back when only computer players have moved', () => {
    const match = rigged(hilo, '42', { seats: seatsFor(0, 1) });
    play(match, guess(1));
    expect([match.snapshot().canUndo, refused(match, 'undo')]).toEqual([false, 'There is nothing to undo.']);
  });

  test('reopens a finished game, is a step of its own, and leaves the clock alone', () => {
    const match = rigged(hilo, '42');
    play(match, guess(42), { type: 'clock', seconds: 9 }, 'undo');
    expect(match.snapshot()).toMatchObject({ step: 3, clock: 9, view: { over: false } });
  });

  test("takes back a new name, says so, and leaves the game and a computer player's moves alone", () => {
    const match = rigged(hilo, '42', { seats: seatsFor(1, 1) });
    const view = play(match, guess(1), { type: 'rename', seat: 0, name: 'Owls' }, guess(2));
    expect(play(match, 'undo')).toBe(view);
    expect(said(match)).toBe('The host took back the new name: Owls is Player 1 again.');
    expect(play(match, 'undo').count).toBe(0);
  });
});

describe('deciding', () => {
  test('changes nothing, and its step then does what the move would have done', () => {
    const [decided, played] = [1, 2].map(() => atWheel(''));
    for (const move of [{ type: 'spin' }, { type: 'skip' }, { type: 'undo' }, { type: 'undo' }, { type: 'spin' }]) {
      const before = decided.snapshot();
      const { step, view } = decided.decide(move);
      expect(decided.snapshot()).toEqual(before);
      decided.apply(step);
      expect([decided.view, view]).toEqual([play(played, move), played.view]);
    }
    expect(decided.record).toEqual(played.record);
  });

  test('gives a refusal as data', () => {
    expect(atWheel().decide(call('t'))).toEqual({ refusal: { id: 'wheel.spinFirst' } });
  });
});

test('a name is cleaned and checked, and a renamed computer player is still one', () => {
  const match = atWheel('', seatsFor(1, 1));
  const rename = (name, seat = 1) => ({ type: 'rename', seat, name });
  play(match, rename(' \x1b[2J<b>Tom\n&  Jerry '));
  expect(match.seats[1]).toEqual({ name: '[2J<b>Tom & Jerry', bot: 'medium' });
  expect(refused(match, rename('\u200b '))).toBe('A name cannot be empty.');
  expect(refused(match, rename('x'.repeat(25)))).toContain('at most 24');
  expect(refused(match, rename('Owls', 2))).toBe('There is no such seat.');
});

test('a game has a limit of moves', () => {
  const match = rigged(hilo, '42');
  for (let step = 0; step < MAX_STEPS; step++) match.send(guess(1));
  expect(refused(match, guess(1))).toContain('limit of moves');
});

describe('what is due', () => {
  const clock = { type: 'clock', seconds: 20 };

  test("is nothing in a person's turn, until the host sets the clock", () => {
    const match = atWheel('10');
    expect(due(match)).toBeNull();
    play(match, clock);
    expect(due(match)).toEqual({ by: 'clock', move: TIME_UP, after: 20_000 });
    play(match, 'spin');
    expect(due(match)).toEqual({ by: 'clock', move: TIME_UP, after: 20_000 + wheel.showTime(match.view) });
    play(match, { type: 'clock', seconds: 0 });
    expect(due(match)).toBeNull();
  });

  test("is a computer player's move, once the last has been shown", () => {
    const match = atWheel('21', seatsFor(1, 1, 'easy'));
    play(match, 'spin');
    expect(due(match)).toMatchObject({ by: 'bot', level: 'easy' });
    expect(due(match).after).toBeGreaterThan(wheel.showTime(match.view));
    play(match, 'drop');
    expect(due(match)).toBeNull();
  });

  test('waits while the game is paused, and then has the time that was left, for that turn only', () => {
    const match = atWheel();
    play(match, clock, { type: 'pause', on: true, left: 7000 }, { type: 'score', seat: 0, money: 1, total: 1 });
    expect(due(match)).toBeNull();
    play(match, { type: 'pause', on: false });
    expect(due(match).after).toBe(7000);
    play(match, { type: 'pause', on: true, left: 3000 }, 'pass');
    expect(due(match).after).toBeGreaterThan(20_000);
  });

  test('is never the clock where no turn can be skipped', () => {
    for (const match of [rigged(hilo, '42'), rigged(strikes, '54307')]) {
      play(match, clock);
      expect(due(match)).toBeNull();
    }
  });

  test('stops being the clock in an empty room, until somebody moves', () => {
    const match = atWheel();
    play(match, clock);
    while (due(match) && match.step < 50) play(match, TIME_UP);
    expect([match.step, said(match)]).toEqual([13, 'Time is up for Player 2.']);
    play(match, 'pass');
    expect(due(match)?.by).toBe('clock');
  });
});
