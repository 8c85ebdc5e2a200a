// Seeds, rigs and saved games.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guess, play, randomMove, randomSender, randomSetup } from '../../test/support/play.ts';
import { ALL_GAMES, GAMES, openSave } from '../games/index.ts';
import { below, seededChance } from './chance.ts';
import { SaveError } from './errors.ts';
import { seatsFor } from './seats.ts';
import { readSave, Session } from './session.ts';

const fixture = (game, version = 1) =>
  readFileSync(new URL(`../../test/fixtures/saves/${game}-v${version}.json`, import.meta.url), 'utf8');
const numbers = (session, games) =>
  Array.from({ length: games }, () => session.start({ seats: seatsFor(1) }).record.chance[0]);

test('a seed gives the same games, and another seed or none gives others', () => {
  const games = (seed) => numbers(new Session(GAMES.hilo, { seed }), 12);
  expect(games('a')).toEqual(games('a'));
  expect(games('')).toEqual(games(''));
  expect(games('a')).not.toEqual(games('b'));
  expect(games(undefined)).not.toEqual(games(undefined));
});

test('chance resumes after a rig', () => {
  const rest = numbers(new Session(GAMES.hilo, { seed: 'a' }), 3);
  expect(numbers(new Session(GAMES.hilo, { seed: 'a', rig: '42, 7' }), 5)).toEqual([42, 7, ...rest]);
});

test("computer players follow the seed without drawing from the game's chance", () => {
  const [first, second] = [1, 2].map(() => new Session(GAMES.hilo, { seed: 'a' }));
  expect(below(first.chanceFor('bot'), 1e9)).toBe(below(first.chanceFor('bot'), 1e9));
  expect(numbers(first, 5)).toEqual(numbers(second, 5));
});

test('a restored session carries on with its rig', () => {
  const session = new Session(GAMES.hilo, { rig: '42,7,99' });
  play(session.start({ seats: seatsFor(1) }), guess(42));
  expect(numbers(openSave(JSON.stringify(session)), 2)).toEqual([7, 99]);
});

describe.each(ALL_GAMES)('$name', (game) => {
  test('saved and opened before every move is the same game as one never saved', () => {
    const chance = seededChance('moves');
    const kept = new Session(game, { seed: 'saved' });
    let reopened = openSave(JSON.stringify(kept));
    for (let tries = 0; tries < 120; tries++) {
      const setup = kept.match?.view.over === false ? null : randomSetup(kept.game, chance);
      const move = setup ? null : randomMove(kept.match, chance);
      const by = move && randomSender(kept.match, move, chance);
      for (const session of [kept, reopened]) void (setup ? session.start(setup) : session.match.send(move, by));
      reopened = openSave(JSON.stringify(reopened));
    }
    expect(JSON.stringify(reopened)).toBe(JSON.stringify(kept));
    expect(reopened.match.snapshot()).toEqual(kept.match.snapshot());
  });

  test('saved by version 2 opens, is over, and saves the same again', () => {
    const session = openSave(fixture(game.name, 2));
    expect(session.match.view.over).toBe(true);
    expect(JSON.parse(JSON.stringify(session))).toEqual(JSON.parse(fixture(game.name, 2)));
  });

  test('with any part changed either opens or is a SaveError', () => {
    const text = JSON.stringify(JSON.parse(fixture(game.name, 2)));
    const values = [...text.matchAll(/"[^"]*"|-?\d+|true|false/g)];
    const property = fc.property(fc.constantFrom(...values), fc.json({ maxDepth: 1 }), ({ 0: old, index }, other) => {
      try {
        expect(openSave(text.slice(0, index) + other + text.slice(index + old.length))).toBeInstanceOf(Session);
      } catch (error) {
        expect(error).toBeInstanceOf(SaveError);
      }
    });
    fc.assert(property);
  });
});

test.each(['show', 'wheel', 'strikes', 'hilo'])('%s saved by version 1 keeps every step, and its edition', (name) => {
  const saved = JSON.parse(fixture(name));
  const records = saved.records.map((record) => ({ ...record, edition: 1 }));
  const again = JSON.stringify(openSave(fixture(name)));
  expect(JSON.parse(again)).toEqual({ ...saved, version: 2, records });
  expect(JSON.stringify(openSave(again))).toBe(again);
});

test.each(['wheel', 'strikes', 'hilo'])('the seed of %s saved by version 1 still gives the same game', (name) => {
  const saved = JSON.parse(fixture(name));
  const again = new Session(GAMES[name], saved);
  for (const { setup, steps } of saved.records) play(again.start(setup), ...steps.map(({ move }) => move));
  expect(again.toJSON().records).toMatchObject(saved.records);
});

test.each([
  ['strikes', { over: true, price: 54307, placed: 2, strikes: 1 }],
  ['hilo', { over: true, number: 42, count: 4, winner: 1 }],
  ['wheel', { over: false, round: 2, phase: 'call', wedge: 15, players: [{ total: 0 }, { total: 20 }] }],
  ['show', { over: true, act: { name: 'finale', view: { seat: 0 } }, wheel: { recap: [{ text: 'Hot air balloon' }] } }],
])('the version 1 save of %s stands where it was left', (name, view) => {
  expect(openSave(fixture(name)).matches[0].view).toMatchObject(view);
});

describe('a file that cannot be used', () => {
  const text = JSON.stringify(JSON.parse(fixture('strikes')));

  test.each([
    ['is empty', '', 'not a saved Primetime game'],
    ['is a word list', 'cat\ndog\n', 'not a saved Primetime game'],
    ["is another program's", '{"version":1,"records":[]}', 'not a saved Primetime game'],
    ['is newer', text.replace('"version":1', '"version":3'), 'newer version'],
    ['is of an unknown game', text.replace('"strikes"', '"constructor"'), 'does not have'],
    ['is cut short', text.slice(0, -9), 'part of it is missing'],
    ['has lost its records', text.replace('"records"', '"other"'), 'damaged at records'],
    ['has an impossible rig', text.replace('"rig":"54307', '"rig":"55555'), 'damaged at its rig'],
    ['has an impossible price', text.replace('[54307]', '[55555]'), 'damaged at its start'],
    ['has an impossible chip', text.replace('[4]', '[9]'), 'damaged at step 1'],
    ['has a chip missing', text.replace('[4]', '[]'), 'damaged at step 1'],
    ['has a chip too many', text.replace('[4]', '[4,4]'), 'damaged at step 1'],
    ['has a move that is refused', text.replace('"place"', '"pick"'), 'damaged at step 2'],
  ])('says so when it %s', (_, damaged, message) => {
    expect(() => openSave(damaged)).toThrow(SaveError);
    expect(() => openSave(damaged)).toThrow(message);
  });

  test('says so when it is of another game', () => {
    expect(() => Session.restore(GAMES.hilo, readSave(text))).toThrow('not a saved game of Hi-Lo');
  });
});

test('a byte order mark and Windows line endings change nothing', () => {
  const edited = `\ufeff${fixture('wheel').replaceAll('\n', '\r\n')}`;
  expect(JSON.stringify(openSave(edited))).toBe(JSON.stringify(openSave(fixture('wheel'))));
});
