// The Wheel's coach and computer players, through the real rules.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededChance } from '../../../core/chance.ts';
import { englishCoach } from '../../../core/english.ts';
import { Match } from '../../../core/match.ts';
import { LEVELS, seatsFor } from '../../../core/seats.ts';
import { loadPack } from '../../../packs/catalogue.ts';
import { loadSolver } from '../../../solver/index.ts';
import { LANGUAGES } from '../../../words/languages.ts';
import { fingerprint, lay } from '../board.ts';
import { wheel } from '../index.ts';
import { wheelCoach } from './index.ts';

const solver = await loadSolver();
const coach = englishCoach(wheelCoach(solver));
const player = (money, total = 0) => ({ money, total, wrong: 0, out: false, prizes: [], kept: [] });

/** A state with some letters up and the first seat to play. */
function stateOf(text, called, change = {}) {
  const { secret, view } = wheel.start({ seats: seatsFor(2), rounds: 1, puzzles: [{ text }] }, seededChance(''));
  return { secret, view: { ...view, ...lay(text, called, LANGUAGES.en), ...change } };
}
const viewOf = (...args) => stateOf(...args).view;

/** Plays a game between computer players, and gives the totals. `watch` sees each of their moves. */
function playGame(levels, texts, seed, watch = () => {}) {
  const setup = { seats: seatsFor(levels.length), rounds: texts.length, puzzles: texts.map((text) => ({ text })) };
  const match = new Match(wheel, setup, seededChance(seed));
  const chance = seededChance(`${seed}/bots`);
  while (!match.view.over) {
    const before = match.view;
    const move = before.turn === null ? { type: 'next' } : coach.play(before, levels[before.turn], chance);
    expect(match.send(move, before.turn ?? 'host')).toBeNull();
    expect(match.step).toBeLessThan(150 * texts.length);
    if (before.turn !== null) watch(before, move, match.view);
  }
  return match.view.players.map(({ total }) => total);
}

describe('computer players', () => {
  const odd = [
    'Crème brûlée',
    'snake_case 42',
    'Straße',
    'Øl og smørrebrød',
    'a',
    'AEIOU',
    'Rhythm',
    '👩‍👩‍👧 at home',
    'мир and peace',
  ];

  test('finish any puzzle without a refused move or a pass, and can be advised and judged throughout', () => {
    const text = fc.oneof(fc.constantFrom(...odd), fc.stringMatching(/^[a-z][a-z '&7-]{0,24}$/));
    const levels = fc.array(fc.constantFrom(...LEVELS), { minLength: 1, maxLength: 6 });
    const property = fc.property(text, levels, fc.string(), (text, levels, seed) => {
      playGame(levels, [text], seed, (before, move, after) => {
        const advice = coach.advise(before);
        expect(move.type).not.toBe('pass');
        expect(wheel.refusal(before, advice.move)).toBeNull();
        expect(advice.chance >= 0 && advice.chance <= 1).toBe(true);
        expect(JSON.stringify([advice.hints, coach.judge(before, move, after)])).not.toMatch(/NaN|undefined/);
      });
    });
    fc.assert(property, { numRuns: 12, examples: odd.map((text) => [text, LEVELS, '']) });
  });

  test.each(odd)('solve %s once it is all up', (text) => {
    const state = stateOf(text, LANGUAGES.en.keys);
    for (const level of LEVELS) {
      const move = coach.play(state.view, level, seededChance(''));
      expect(wheel.play(state, move, seededChance('')).view.last.type).toBe('solved');
    }
  });

  test('move by the view and the chance given, whatever they have seen before', () => {
    const moves = [];
    playGame(LEVELS, ['A quiet walk by the river'], 'same', (before, move) => moves.push([before, move]));
    const chance = seededChance('same/bots');
    expect(moves.map(([view]) => [view, wheelCoach(solver).play(view, LEVELS[view.turn], chance)])).toEqual(moves);
  });

  test.each([
    ['hard', 'medium'],
    ['medium', 'easy'],
  ])('%s beats %s in most matches', async (better, worse) => {
    const puzzles = await loadPack('mix');
    let wins = 0;
    for (let game = 0; game < 30; game++) {
      const seat = game % 2;
      const totals = playGame([worse, worse].with(seat, better), [puzzles[game * 17].text], `${game}`);
      wins += Number(totals[seat] > totals[1 - seat]);
    }
    expect(wins).toBeGreaterThan(15);
  });

  test('never try a solution that has been tried', () => {
    const view = viewOf('National parc', 'NATIOLPR', {
      tried: [fingerprint('national park')],
      players: [player(900), player(0)],
    });
    expect(coach.advise({ ...view, tried: [] }).move).toEqual({ type: 'solve', text: 'NATIONAL PARK' });
    expect(JSON.stringify(coach.advise(view))).not.toContain('PARK');
  });

  test('give up when no letter can be had and no word fits', () => {
    for (const level of LEVELS) {
      expect(coach.play(viewOf('Zorblunk', 'ZRBLNK'), level, seededChance(''))).toEqual({ type: 'giveUp' });
    }
  });
});

describe('the coach weighs money and score', () => {
  const known = (players, change) => viewOf('Mississippi River steamboat', 'MIRVETAO', { players, ...change });

  test('it solves in the last round when that wins the game', () => {
    expect(coach.advise(known([player(30, 100), player(0, 120)]))).toMatchObject({
      move: { type: 'solve' },
      chance: expect.closeTo(1, 1),
    });
  });

  test('it spins on when solving would lose the game', () => {
    expect(coach.advise(known([player(30, 100), player(0, 150)])).move.type).toBe('spin');
  });

  test('it spins for more with little to lose, and banks a fortune', () => {
    expect(coach.advise(known([player(10), player(0)], { rounds: 5 })).move.type).toBe('spin');
    expect(coach.advise(known([player(2000), player(0)], { rounds: 5 })).move.type).toBe('solve');
    expect(coach.advise(known([player(10)])).move.type).toBe('spin');
    expect(coach.advise(known([player(5000)])).move.type).toBe('solve');
  });

  test('it buys a vowel rather than risk a fortune on a spin or a guess', () => {
    expect(coach.advise(viewOf('Peaceful evening', 'N', { players: [player(300), player(0)] })).move.type).toBe('buy');
  });

  test('its chance of winning rises with the lead', () => {
    const chance = (lead) =>
      coach.advise(viewOf('Open sesame', '', { rounds: 3, players: [player(0, 300 + lead), player(0, 300)] })).chance;
    expect([chance(-300) < 0.2, Math.abs(chance(0) - 0.5) < 0.1, chance(300) > 0.8]).toEqual([true, true, true]);
  });
});

describe('hints', () => {
  test('give a letter, then a word, then the solution', () => {
    const { hints } = coach.advise(viewOf('National Park', 'NTLAR'));
    expect(hints).toHaveLength(3);
    expect(hints[0]).toMatch(/ [PKIO]: it is \d+% likely/);
    expect(hints[1]).toMatch(/^Word \d is probably (NATIONAL|PARK) /);
    expect(hints[2]).toMatch(/^The solution is probably NATIONAL PARK /);
  });

  test('do not give a one-word puzzle away a step early', () => {
    const { hints } = coach.advise(viewOf('Elephant', 'ELNT'));
    expect(hints.map((hint) => hint.includes('ELEPHANT'))).toEqual([false, true]);
  });
});

describe('verdicts', () => {
  const verdict = (state, move, face = 5) =>
    coach.judge(state.view, move, wheel.play(state, move, { roll: () => face }).view);
  const calling = (text, called) => stateOf(text, called, { phase: 'call', wedge: 10 });

  test('a rare letter is a mistake, and lucky if it is there', () => {
    const move = { type: 'call', letter: 'z' };
    expect(verdict(calling('Lazy afternoon', ''), move)).toMatchObject({
      played: 'call Z',
      skill: 'mistake',
      luck: 'good',
    });
    expect(verdict(calling('Long afternoon', ''), move)).toMatchObject({ skill: 'mistake', luck: null });
  });

  test('the coach’s own letter is best, and unlucky if it is absent', () => {
    const state = calling('Ububbubub ububbub', '');
    expect(verdict(state, coach.advise(state.view).move)).toMatchObject({ skill: 'best', luck: 'bad' });
  });

  test('a spin is judged apart from where it lands', () => {
    const state = stateOf('Long afternoon', '');
    expect([0, 21, 5, 20].map((face) => verdict(state, { type: 'spin' }, face).luck)).toEqual([
      'bad',
      'bad',
      null,
      'good',
    ]);
    expect(verdict(state, { type: 'spin' }, 0).skill).not.toBe('mistake');
  });

  test('passing or giving up a won game is a mistake, and the answer stays unsaid', () => {
    const state = stateOf('National Park', 'NTLARP', { players: [player(80), player(0)] });
    for (const move of [{ type: 'pass' }, { type: 'giveUp' }, { type: 'solve', text: 'Rational part' }]) {
      expect(verdict(state, move)).toMatchObject({ best: 'solve', skill: 'mistake' });
      expect(JSON.stringify(verdict(state, move))).not.toMatch(/ational|park/i);
    }
  });

  test('a person who sees the answer before the coach has made no mistake', () => {
    const state = stateOf('Zorblunk', 'R', { players: [player(80), player(0)] });
    expect(verdict(state, { type: 'solve', text: 'zorblunk' }).skill).toBe('best');
  });
});
