// Plays the rules directly: short ways to set a game up, and seeded random play with the host joining in.
import { expect } from 'vitest';
import { anyOf, below, seededChance } from '../../src/core/chance.ts';
import { describe } from '../../src/core/english.ts';
import { Match } from '../../src/core/match.ts';
import { isPrivateMove } from '../../src/core/moves.ts';
import { seatsFor } from '../../src/core/seats.ts';
import { Session } from '../../src/core/session.ts';
import { hasCoach } from '../../src/games/coached.ts';
import { RULE_SET_NAMES } from '../../src/games/wheel/rule-sets.ts';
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
export const answer = (text, round = undefined) => ({ type: 'answer', text, round });
export const enrol = (...seats) => ({
  type: 'enrol',
  members: seats.map((seat, i) => ({ id: i + 1, name: `Pupil ${i + 1}`, seat })),
});
export const puzzles = (...texts) => texts.map((text) => ({ text }));

export const TEXTS = {
  en: ['National Park Service', "the lion's cave", 'ISO9000', 'a', 'Rhythm', 'péremption'],
  de: ['Straße', 'Käse und Brot'],
  tr: ['iki ırmak', 'Işık'],
  el: ['καλός κόσμος'],
};

/** A host's own rules, with everything that the named sets leave untried. */
export const EDITED_RULES = {
  base: 'kids',
  unit: 'EUR',
  wedges: [5, { prize: 'No homework' }, 'bankrupt', 1, { prize: '漢 🎁' }],
  growth: 2,
  tries: 1,
  tossUp: true,
  bonusRound: true,
};

/** Any rule set, and any of each option's choices. */
function randomOptions({ options }, chance) {
  const chosen = Object.entries(options).filter(([, { kind }]) => kind === 'choice');
  return {
    ...Object.fromEntries(chosen.map(([key, { choices }]) => [key, anyOf(chance, choices).value])),
    ...(options.rules && { rules: anyOf(chance, [...RULE_SET_NAMES, EDITED_RULES]) }),
  };
}

export function randomSetup(game, chance) {
  if (game.name.endsWith('strikes')) return { seats: seatsFor(1), oneStrike: below(chance, 2) === 0 };
  const language = anyOf(chance, ['en', 'en', ...Object.keys(TEXTS)]);
  const bots = hasCoach(game.name) ? below(chance, 4) : 0;
  const seats = seatsFor(1 + below(chance, Math.min(3, game.mostSeats)), bots);
  if (!game.puzzles) return { seats };
  const texts = Array.from({ length: 1 + below(chance, 4) }, () => anyOf(chance, TEXTS[language]));
  return { ...randomOptions(game, chance), seats, language, rounds: 1 + below(chance, 3), puzzles: puzzles(...texts) };
}

/** The answer in play, or a wrong one. */
const randomText = (match, chance) => anyOf(chance, [match.backstage().answer || 'a', 'not it', 'nor this', 'no']);

function contestantMove(match, chance, view = match.view.act?.view ?? match.view) {
  if ('revision' in view)
    return anyOf(chance, [
      { type: 'turn' },
      { type: 'pass' },
      ...[1, 2, 3].map(() => answer(randomText(match, chance))),
    ]);
  if ('low' in view) return guess(view.low - 2 + below(chance, view.high - view.low + 5));
  if ('panel' in view) return below(chance, 2) ? { type: 'pick' } : place(below(chance, 5));
  const letter = anyOf(chance, LANGUAGES[view.language].keys);
  if (view.phase === 'call' || view.phase === 'pick') return call(letter);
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
    { type: 'beat' },
    { type: 'judge', right: below(chance, 2) === 0 },
    { type: 'score', seat: below(chance, 6), money: below(chance, 50), total: below(chance, 50) },
    { type: 'rename', seat: below(chance, 6), name: `Team ${below(chance, 9)}` },
    { type: 'clock', seconds: below(chance, 30) },
    { type: 'pause', on: below(chance, 2) === 0 },
    { type: 'judge', right: true, seat: below(chance, 3) },
  ]);
}

/** The members of a random game. */
export const MEMBERS = [1, 2, 3];

function privateMove(match, chance) {
  const view = match.view.act?.view ?? match.view;
  const own = match.ownView(anyOf(chance, MEMBERS)).view;
  if ('game' in view) return own.view && !own.view.over ? contestantMove(match, chance, own.view) : { type: 'begin' };
  return {
    type: 'teams' in view ? 'answer' : 'try',
    round: view.round,
    deal: view.deal,
    text: randomText(match, chance),
  };
}

/** What the host or time does in a game with no turns. */
function openMove(match, chance) {
  const timed = match.game.timer?.(match.view)?.move;
  const { round } = match.view;
  const others = [
    { type: 'buzz', seat: below(chance, 3) },
    { type: 'judge', right: below(chance, 4) === 0 },
    { type: 'accept', round, text: 'no' },
  ];
  return anyOf(chance, [{ type: 'next' }, { type: 'next' }, ...(timed ? [timed, timed] : []), ...others]);
}

/** A move of the right shape, which the game may well refuse. */
export function randomMove(match, chance) {
  if (below(chance, 8) === 0) return hostMove(chance);
  if (match.game.private && below(chance, 4) === 0)
    return match.members.size > 0 ? privateMove(match, chance) : enrol(0, 0, 0);
  return match.view.turn === null ? openMove(match, chance) : contestantMove(match, chance);
}

export function randomSender(match, move, chance) {
  return isPrivateMove(match.game, move) ? { member: anyOf(chance, MEMBERS) } : anyOf(chance, ['host', 'auto']);
}

/** Plays at random until the game ends or `tries` run out, calling `each` at the start and after every step. */
export function randomMatch(game, seed, each = (_match) => {}, tries = 5000) {
  const chance = seededChance(`${seed}/moves`);
  const match = new Match(game, randomSetup(game, chance), seededChance(seed));
  each(match);
  for (let tried = 0; tried < tries && !match.view.over; tried++) {
    const move = randomMove(match, chance);
    if (match.send(move, randomSender(match, move, chance)) === null) each(match);
  }
  return match;
}
