// Every game's coach, and the review that it makes of a game.
import { beforeAll, describe, expect, test } from 'vitest';
import { call, guess, place, play, puzzles, randomMatch, rigged, solve, TEXTS } from '../../test/support/play.ts';
import { seededChance } from '../core/chance.ts';
import { englishCoach, review } from '../core/english.ts';
import { Match } from '../core/match.ts';
import { LEVELS, seatsFor } from '../core/seats.ts';
import { hasCoach } from './coached.ts';
import { loadCoach } from './coaches.ts';
import { GAME_NAMES, GAMES } from './index.ts';

const coaches = new Map();
beforeAll(async () => {
  for (const language of Object.keys(TEXTS)) {
    for (const name of GAME_NAMES.filter(hasCoach))
      coaches.set(name + language, englishCoach(await loadCoach(name, language)));
  }
});
const coachOf = ({ game, view }) => coaches.get(game.name + (view.language ?? 'en'));
const reviewed = (match) => review(match.game, match.record, coachOf(match));

test.each(['constructor', 'tossup'])('there is no coach for %s', async (name) => {
  await expect(loadCoach(name)).rejects.toThrow(`no game called "${name}" that has a coach`);
});

describe.each(Object.values(GAMES).filter(({ name }) => hasCoach(name)))('$name', (game) => {
  const seeds = ['a', 'b', 'c'];

  test('has advice and computer moves that are never refused, wherever random play leads', () => {
    const chance = seededChance('bots');
    const check = ({ view, step }) => {
      if (view.turn === null || game.coachRefusal?.(view)) return;
      const coach = coachOf({ game, view });
      const advice = coach.advise(view);
      expect(advice.chance >= 0 && advice.chance <= 1 && advice.hints.length > 0).toBe(true);
      for (const move of [advice.move, coach.play(view, LEVELS[step % 3], chance)])
        expect(game.refusal(view, move)).toBeNull();
    };
    for (const seed of seeds) randomMatch(game, seed, check, 90);
  });

  test('is reviewed as plain data, with every verdict counted for its seat', () => {
    for (const seed of seeds) {
      const result = reviewed(randomMatch(game, seed, undefined, 90));
      expect(structuredClone(result)).toEqual(result);
      expect(JSON.stringify(result)).not.toMatch(/undefined|NaN|Infinity/);
      const counted = result.seats.flatMap(({ skill }) => Object.values(skill)).reduce((a, b) => a + b);
      expect(counted).toBe(result.steps.filter(({ verdict }) => verdict?.skill).length);
    }
  });
});

test.each([
  ['de', 'Große Füße'],
  ['tr', 'ılık bir içecek'],
  ['pl', 'żółta łódź'],
  ['fr', 'le cœur de ma sœur'],
  ['el', 'ο καλός μαθητής'],
  ['uk', 'пʼять яблук'],
])('each level of computer player wins its way through a round in %s', async (language, text) => {
  const [coach, chance] = [await loadCoach('wheel', language), seededChance(language)];
  for (const level of LEVELS) {
    const setup = { seats: seatsFor(0, 2, level), language, rounds: 1, puzzles: puzzles(text) };
    const match = new Match(GAMES.wheel, setup, chance);
    while (match.view.turn !== null) expect(match.play(coach.play(match.view, level, chance), 'auto')).toBeNull();
    expect(match.record.steps.at(-1).move.type).toBe('solve');
  }
});

describe('a review', () => {
  test('sets each decision beside the coach, and sums up luck and skill', () => {
    const match = rigged(GAMES.strikes, '54307,5,X,0,X');
    play(match, 'pick', place(4), 'pick', 'pick', place(0), 'pick', 'quit');
    const { steps, seats, over, note } = reviewed(match);
    expect([over, note, steps.map(({ seat }) => seat)]).toEqual([true, null, [0, 0, 0, 0, 0, 0, null]]);
    expect(steps[1]).toMatchObject({ step: 2, narration: { action: 'Player 1 tries the 5 in position 4.' } });
    expect(seats[0].summary).toBe('2 decisions: 2 best. Unlucky: 1 good break and 2 bad.');
  });

  test("leaves out what was undone, a computer player's replies too, and uses the latest names", () => {
    const match = rigged(GAMES.hilo, '42', { seats: seatsFor(1, 1) });
    play(
      match,
      guess(50),
      guess(25),
      guess(99),
      guess(37),
      'undo',
      { type: 'rename', seat: 0, name: 'Owls' },
      guess(42),
    );
    const { steps } = reviewed(match);
    expect(steps.map(({ step, narration }) => `${step} ${narration.action}`)).toEqual([
      '1 Owls guesses 50.',
      '2 Robo guesses 25.',
      '7 Owls guesses 42.',
    ]);
  });

  test('keeps an answer that is still in play hidden, even one that was solved and taken back', () => {
    const atWheel = rigged(GAMES.wheel, '5,5,5', { rounds: 1, puzzles: puzzles('thank you', 'spare') });
    play(
      atWheel,
      'spin',
      call('t'),
      'spin',
      call('h'),
      'spin',
      call('k'),
      solve('thank god'),
      solve('thank you'),
      'undo',
    );
    const [hilo, strikes] = [rigged(GAMES.hilo, '42'), rigged(GAMES.strikes, '54307')];
    play(hilo, guess(50), guess(42), 'undo');
    play(strikes, 'quit', 'undo');
    for (const match of [atWheel, hilo, strikes]) {
      expect(JSON.stringify(reviewed(match))).not.toMatch(/thank|spare|god|42|54307/i);
    }
  });

  test.each([
    ['de', 'Käse und Brot', 'ksndbrt', 'kaese und brot'],
    ['tr', 'iki kedi', 'kd', 'iki kedi'],
    ['el', 'καλός κόσμος', 'κλσμ', 'καλός κόσμος'],
  ])('in %s knows a solution however it was typed', (language, text, letters, typed) => {
    const verdicts = [typed, text.toLocaleUpperCase(language)].map((attempt) => {
      const match = rigged(GAMES.wheel, Array(letters.length).fill(5).join(), {
        language,
        rounds: 1,
        puzzles: puzzles(text),
      });
      play(match, ...[...letters].flatMap((letter) => ['spin', call(letter)]), solve(attempt));
      return reviewed(match).steps.at(-1).verdict.why;
    });
    expect(verdicts[0]).toBe(verdicts[1]);
    expect(verdicts[0]).not.toMatch(/\b1%/);
  });

  test.each(['wheel', 'show'])('of a %s in another language needs a coach for that language', async (name) => {
    const match = rigged(GAMES[name], '', { language: 'es', rounds: 1, puzzles: puzzles('año') });
    if (name === 'show') play(match, guess(Number(match.backstage().answer)), 'next');
    play(match, solve('año'));
    const { steps, note } = review(match.game, match.record, englishCoach(await loadCoach(name, 'es')));
    expect([note, steps.at(-1).verdict === null]).toEqual([null, false]);
    expect(() => review(match.game, match.record, coaches.get(`${name}en`))).toThrow(
      'This coach plays in English. Load one with "es" as its language.',
    );
  });
});
