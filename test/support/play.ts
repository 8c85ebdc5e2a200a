// Plays the rules directly: short ways to set a game up, and seeded random play with the host joining in.
import { expect } from 'vitest';
import { anyOf, below, seededChance } from '../../src/core/chance.ts';
import { describe } from '../../src/core/english.ts';
import { Match } from '../../src/core/match.ts';
import { seatsFor } from '../../src/core/seats.ts';
import { Session } from '../../src/core/session.ts';
import { LANGUAGES } from '../../src/words/languages.ts';

/** A match for one person unless the setup says otherwise, whose chance does as `rig` says. */
export const rigged = (game, rig, setup = {}) =>
  new Session(game, { rig: rig || undefined, seed: 'rest' }).start({ seats: seatsFor(1), ...setup });

/** Makes moves that must be accepted, and gives the view after them. A move with no fields can be given by its type. */
export function play(match, ...moves) {
  for (const move of moves) expect(match.send(typeof move === 'string' ? { type: move } : move)).toBeNull();
  return match.view;
}

/** Sends a move that must be refused and must change nothing, and gives the reason. */
export function refused(match, move, sender = 'host') {
  const before = match.snapshot();
  const reason = match.send(typeof move === 'string' ? { type: move } : move, sender);
  expect(reason).toEqual(expect.any(String));
  expect(match.snapshot()).toEqual(before);
  return reason;
}

export const said = (match) => describe(match.game, match.snapshot()).lines.join('\n');

export const guess = (number) => ({ type: 'guess', number });
export const place = (position) => ({ type: 'place', position });
export const call = (letter) => ({ type: 'call', letter });
export const buy = (letter) => ({ type: 'buy', letter });
export const solve = (text) => ({ type: 'solve', text });
export const puzzles = (...texts) => texts.map((text) => ({ text }));

const TEXTS = {
  en: ['National Park Service', "the lion's cave", 'ISO9000', 'a', 'Rhythm', 'péremption'],
  de: ['Straße', 'Käse und Brot'],
  tr: ['iki ırmak', 'Işık'],
  el: ['καλός κόσμος'],
};

export function randomSetup(game, chance) {
  if (game.name === 'strikes') return { seats: seatsFor(1), oneStrike: below(chance, 2) === 0 };
  const language = anyOf(chance, ['en', 'en', ...Object.keys(TEXTS)]);
  const seats = seatsFor(1 + below(chance, 3), language === 'en' ? below(chance, 4) : 0);
  if (game.name === 'hilo') return { seats };
  const texts = Array.from({ length: 1 + below(chance, 4) }, () => anyOf(chance, TEXTS[language]));
  return { seats, language, rounds: 1 + below(chance, 3), puzzles: puzzles(...texts) };
}

function contestantMove(match, chance) {
  const view = match.view.act?.view ?? match.view;
  if ('low' in view) return guess(view.low - 2 + below(chance, view.high - view.low + 5));
  if ('panel' in view) return below(chance, 2) ? { type: 'pick' } : place(below(chance, 5));
  const letter = anyOf(chance, LANGUAGES[view.language].keys);
  if (view.phase === 'call') return call(letter);
  const rare = [solve(match.backstage().answer), solve('not it'), { type: 'pass' }, { type: 'giveUp' }];
  return below(chance, 6) ? anyOf(chance, [{ type: 'spin' }, buy(letter)]) : anyOf(chance, rare);
}

function hostMove(chance) {
  if (below(chance, 25) === 0) return { type: anyOf(chance, ['quit', 'finish']) };
  return anyOf(chance, [
    { type: 'undo' },
    { type: 'undo' },
    { type: 'undo' },
    { type: 'skip', late: below(chance, 2) === 0 },
    { type: 'drop' },
    { type: 'judge', right: below(chance, 2) === 0 },
    { type: 'score', seat: below(chance, 6), money: below(chance, 50), total: below(chance, 50) },
    { type: 'rename', seat: below(chance, 6), name: `Team ${below(chance, 9)}` },
    { type: 'clock', seconds: below(chance, 30) },
  ]);
}

/** A move of the right shape, which the game may well refuse. */
export function randomMove(match, chance) {
  if (below(chance, 8) === 0) return hostMove(chance);
  return match.view.turn === null ? { type: 'next' } : contestantMove(match, chance);
}

/** Plays at random until the game ends or `tries` run out, calling `each` at the start and after every step. */
export function randomMatch(game, seed, each = (_match) => {}, tries = 5000) {
  const chance = seededChance(`${seed}/moves`);
  const match = new Match(game, randomSetup(game, chance), seededChance(seed));
  each(match);
  for (let tried = 0; tried < tries && !match.view.over; tried++) {
    if (match.send(randomMove(match, chance)) === null) each(match);
  }
  return match;
}
