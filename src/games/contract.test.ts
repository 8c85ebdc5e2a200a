// What every game promises, under seeded random play with the host's moves and undo.
// CONTRACT_GAMES=20000 makes it a long run, of more than a million moves.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  call,
  guess,
  MEMBERS,
  place,
  play,
  puzzles,
  randomMatch,
  randomMove,
  rigged,
  solve,
} from '../../test/support/play.ts';
import { below, seededChance } from '../core/chance.ts';
import { describe as inWords } from '../core/english.ts';
import { Match } from '../core/match.ts';
import { allows, isPrivateMove } from '../core/moves.ts';
import { due } from '../core/pace.ts';
import { seatsFor } from '../core/seats.ts';
import { ALL_GAMES, GAMES } from './index.ts';

const seeds = (count) => Array.from({ length: count }, (_, i) => `contract ${i}`);
const asStored = (value) => JSON.parse(JSON.stringify(value));

const seenBy = (match) => ({
  all: match.snapshot(),
  tally: match.tally(),
  own: MEMBERS.map((id) => match.ownView(id)),
});

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

/** The same game, whose functions throw if they change what they are given. */
const strict = (game) => ({
  ...game,
  start: (setup, chance) => freeze(game.start(freeze(setup), chance)),
  play: (state, move, ...rest) => freeze(game.play(state, freeze(move), ...rest)),
  private: game.private && { ...game.private, play: (...given) => freeze(game.private.play(...given)) },
});

/** With nobody to move, time or the host can take the game on. */
const wayOn = (game, view) =>
  game.timer?.(view) ||
  [{ type: 'next' }, { type: 'judge', right: true }].some((move) => allows(game, view, move)) ||
  game.only === 'room';

/** What is wrong with how a match stands, if anything. */
function fault(match) {
  const { view, game, seats } = match;
  const { action = '', lines } = inWords(game, match.snapshot());
  if (/undefined|NaN|null|\[object|\$-/.test(action + lines)) return `it says: ${action} ${lines}`;
  if (view.turn !== null && (view.over || !seats[view.turn])) return `it is seat ${view.turn}'s turn`;
  if (view.turn === null && !view.over && !wayOn(game, view)) return 'it is a dead end';
  if (!(due(match)?.after ?? 1) || !(match.backstage().answer || game.only === 'room'))
    return 'it has no pace or no answer';
  const { players = [] } = view.act?.view ?? view;
  return players.some(({ money, total }) => money < 0 || total < 0) || players[view.turn]?.out
    ? 'a player is amiss'
    : null;
}

describe.each(ALL_GAMES)('$name', (game) => {
  test('ends, mutates nothing, and always has words and a way on', { timeout: 0 }, () => {
    for (const seed of seeds(Number(process.env.CONTRACT_GAMES ?? 150))) {
      const match = randomMatch(strict(game), seed, (now) => {
        if (fault(now)) throw new Error(`At step ${now.step} of "${seed}", ${fault(now)}.`);
      });
      expect(match.view.over, seed).toBe(true);
    }
  });

  test('replays every prefix of a stored record to the same snapshot', () => {
    for (const seed of seeds(8)) {
      const seen = [];
      const record = asStored(randomMatch(game, seed, (match) => seen.push(seenBy(match))).record);
      seen.forEach((snapshot, steps) => {
        expect(seenBy(Match.replay(game, { ...record, steps: record.steps.slice(0, steps) }))).toEqual(snapshot);
      });
    }
  });

  test('has views that survive JSON', () => {
    randomMatch(game, 'json', (match) => expect(asStored(seenBy(match))).toStrictEqual(seenBy(match)));
  });

  test('refuses junk at any point without throwing or changing', () => {
    const types = [
      ...Object.keys({ ...game.moves, ...game.hostMoves, ...game.private?.moves }),
      'rename',
      'clock',
      'pause',
      'enrol',
      '__proto__',
      'toString',
    ];
    const fields = [
      'number',
      'position',
      'letter',
      'text',
      'puzzle',
      'right',
      'seat',
      'money',
      'name',
      'seconds',
      'round',
      'on',
      'members',
    ];
    const anything = fc.anything({ maxDepth: 1, withBigInt: true, withNullPrototype: true, stringUnit: 'binary' });
    const shaped = fc.tuple(fc.constantFrom(...types), anything).map(([type, value]) => ({
      type,
      ...Object.fromEntries(fields.map((field) => [field, value])),
    }));
    const property = fc.property(fc.nat(60), fc.array(fc.oneof(anything, shaped)), (tries, inputs) => {
      const match = randomMatch(game, `junk ${tries}`, undefined, tries);
      for (const input of inputs) {
        const { view, step } = match;
        const refusal = match.send(input);
        if (refusal === null) expect(fault(match)).toBeNull();
        else expect([typeof refusal, match.view === view, match.step]).toEqual(['string', true, step]);
      }
    });
    fc.assert(property);
  });

  test('refuses junk as a setup with a SetupError', () => {
    const setups = fc.oneof(fc.anything(), fc.record({ seats: fc.anything(), rounds: fc.anything() }));
    fc.assert(
      fc.property(setups, (setup) => {
        expect(() => new Match(game, setup)).toThrow(expect.objectContaining({ name: 'SetupError' }));
      }),
    );
  });
});

describe.each(ALL_GAMES.filter((game) => game.private))('in $name, where several act at once', (game) => {
  test("nobody's view changes with another's private move", () => {
    let privateMoves = 0;
    for (const seed of seeds(15)) {
      let before = null;
      randomMatch(game, seed, (match) => {
        const { move, by } = match.record.steps.at(-1) ?? {};
        const now = seenBy(match);
        if (move && isPrivateMove(game, move)) {
          const others = ({ all, own }) => [all, own.filter((_, i) => MEMBERS[i] !== by.member)];
          expect(others(now)).toEqual(others(before));
          privateMoves++;
        }
        before = now;
      });
    }
    expect(privateMoves).toBeGreaterThan(20);
  });

  test('only a member can move in private, and the room is never shown what one typed', () => {
    for (const seed of seeds(15)) {
      const match = randomMatch(game, seed, (now) => {
        const { move } = now.record.steps.at(-1) ?? {};
        expect(JSON.stringify([now.snapshot(), now.tally()])).not.toMatch(/not it"|nor this/);
        if (!move || !isPrivateMove(game, move)) return;
        for (const stranger of ['host', 0, { member: 99 }]) expect(now.send(move, stranger)).toMatch(/Only a player/);
      });
      expect(match.view.over).toBe(true);
    }
  });
});

describe('two games with different secrets and the same public outcomes', () => {
  const seats = seatsFor(2);

  /** Sends both the same moves, and some random ones to be refused alike, and compares all that is public. */
  function expectAlike(first, second, moves) {
    const chance = seededChance('alike');
    for (const move of [...moves, null]) {
      expect(first.snapshot()).toEqual(second.snapshot());
      expect(first.backstage().answer).not.toBe(second.backstage().answer);
      for (let i = 0; i < 20; i++) {
        const other = randomMove(first, chance);
        if (other.type in first.game.moves) {
          expect(first.game.refusal(first.view, other)).toEqual(second.game.refusal(second.view, other));
        }
      }
      for (const match of move ? [first, second] : []) play(match, move);
    }
  }

  test('look the same in Hi-Lo', () => {
    const chance = seededChance('guesses');
    const outside = Array.from({ length: 40 }, () =>
      guess(below(chance, 2) ? below(chance, 40) : 61 + below(chance, 50)),
    );
    expectAlike(rigged(GAMES.hilo, '40', { seats }), rigged(GAMES.hilo, '60', { seats }), [...outside, 'skip', 'undo']);
  });

  test('look the same in Three Strikes', () => {
    const moves = ['pick', place(3), 'pick', 'pick', place(1), 'undo', place(2), 'pick'];
    expectAlike(rigged(GAMES.strikes, '54307,4,X,7,X'), rigged(GAMES.strikes, '74918,4,X,7,X'), moves);
  });

  const wheelMoves = ['spin', call('T'), solve('rat map'), 'undo', 'spin', call('Z'), 'pass', 'skip'];

  test('look the same at the Wheel, whatever puzzles are to come', () => {
    const start = (...texts) => rigged(GAMES.wheel, '10,5', { seats, rounds: 2, puzzles: puzzles(...texts) });
    expectAlike(start('cat nap', 'one'), start('hot dog', 'another', 'and a spare'), wheelMoves);
  });

  test('look the same in the show', () => {
    const start = (number, text) => {
      const setup = { seats, rounds: 1, puzzles: puzzles(text) };
      return new Match(GAMES.show, setup, {
        roll: (die) => (die.name === 'number' ? number : die.face(10 % die.sides)),
      });
    };
    expectAlike(start(40, 'cat nap'), start(60, 'another'), [guess(10), guess(90), 'skip']);
    const [first, second] = [start(40, 'cat nap'), start(40, 'hot dog')];
    for (const match of [first, second]) play(match, guess(40), 'next');
    expectAlike(first, second, wheelMoves);
  });
});
