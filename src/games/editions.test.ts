// What the second edition of the rules put right, and that a record of the first replays as it was played.
import { describe, expect, test } from 'vitest';
import { guess, play, puzzles, solve } from '../../test/support/play.ts';
import { seededChance } from '../core/chance.ts';
import { Match } from '../core/match.ts';
import { seatsFor } from '../core/seats.ts';
import { GAMES } from './index.ts';

const { show, wheel } = GAMES;
const steps = (...moves) => moves.map((move) => ({ move: typeof move === 'string' ? { type: move } : move }));
const score = (seat, total) => ({ type: 'score', seat, money: 0, total });
const places = (match) =>
  Object.fromEntries(show.standings(match.view, match.seats).map(({ seat, place }) => [seat, place]));
const hit = (match) => play(match, guess(Number(match.backstage().answer)));

describe('the show', () => {
  /** A show whose Wheel has ended with these totals. */
  function afterWheel(seats, totals) {
    const match = new Match(show, { seats, rounds: 1, puzzles: puzzles('cat') }, seededChance('ties'));
    hit(match);
    play(match, 'next', solve('cat'), ...totals.map((total, seat) => score(seat, total)), 'next');
    return match;
  }

  test('keeps a tie settled when it is ended straight after the tie-break', () => {
    const match = afterWheel(seatsFor(2), [50, 50]);
    const { winner } = hit(match).act.view;
    play(match, 'quit');
    expect(places(match)).toEqual({ [winner]: 1, [1 - winner]: 2 });
  });

  test('has a person and a computer player who are level share first place', () => {
    const match = afterWheel(seatsFor(1, 1), [50, 50]);
    play(match, 'quit');
    expect(places(match)).toEqual({ 0: 1, 1: 1 });
  });

  test('lets the banks be corrected until the finalist is chosen', () => {
    const match = afterWheel(seatsFor(2), [10, 20]);
    expect(match.view.act).toMatchObject({ name: 'finale', view: { seat: 1 } });
    expect(match.send(score(0, 30))).toContain('not a move');
  });

  test('favours no seat of six that all halve the range', () => {
    const chance = seededChance('fair');
    const wins = [0, 0, 0, 0, 0, 0];
    for (let game = 0; game < 3000; game++) {
      const match = new Match(show, { seats: seatsFor(6), rounds: 1, puzzles: puzzles('cat') }, chance);
      for (let view = match.view.act.view; !view.over; view = match.view.act.view)
        match.play(guess((view.low + view.high) >> 1));
      wins[match.view.act.view.winner]++;
    }
    for (const won of wins) expect(Math.abs(won / 3000 - 1 / 6)).toBeLessThan(0.025);
  });
});

describe('a record of the first edition', () => {
  const atWheel = (text, language, ...moves) =>
    Match.replay(wheel, {
      setup: { seats: seatsFor(2), rounds: 1, language, puzzles: puzzles(text) },
      steps: steps(...moves),
    });

  test.each([
    ['Brücke', 'Bruecke'],
    ['der Zaun (m.)', 'der Zaun'],
  ])('still has "%s" solved as "%s" wrong, and the moves after it', (text, typed) => {
    expect(atWheel(text, 'de', solve(typed), 'pass', solve(text)).view.recap).toMatchObject([{ winner: 0 }]);
  });

  test('still shows a ligature from the start', () => {
    expect(atWheel('cœur', 'fr').view.board).toEqual([null, 'œ', null, null]);
  });

  test('still has undo pass over a new name', () => {
    const match = atWheel('cat', 'en', 'pass', { type: 'rename', seat: 0, name: 'Owls' }, 'undo');
    expect([match.view.turn, match.seats[0].name]).toEqual([0, 'Owls']);
  });

  test('still has the first seat open the show, and its finalist ahead of a computer player who is level', () => {
    const setup = { seats: seatsFor(1, 1), rounds: 1, puzzles: puzzles('cat') };
    const finale = { move: { type: 'next' }, chance: [54307] };
    const match = Match.replay(show, {
      setup,
      chance: [40],
      steps: [...steps(guess(40), 'next', solve('cat')), finale],
    });
    expect(places(match)).toEqual({ 0: 1, 1: 2 });
  });
});
