// The show's openers and finales, the host's own words, and how it ends.

import { expect, test } from 'vitest';
import { call, guess, place, play, puzzles, said, solve } from '../../../test/support/play.ts';
import { seededChance } from '../../core/chance.ts';
import { Match } from '../../core/match.ts';
import { seatsFor } from '../../core/seats.ts';
import { english } from '../../messages/wording.ts';
import { loadCoach } from '../coaches.ts';
import { strikes } from '../strikes/index.ts';
import { show } from './index.ts';
import { forPrize } from './wording.ts';

/** Seeded chance that never draws a strike. */
function kindChance() {
  const chance = seededChance('order');
  const roll = (die) => {
    const face = chance.roll(die);
    return face === 'X' ? roll(die) : face;
  };
  return { roll };
}

const start = (options) =>
  new Match(
    show,
    { seats: seatsFor(2), rounds: 1, rules: 'tv', puzzles: puzzles('one', 'two', 'jumping fox'), ...options },
    kindChance(),
  );
const answer = (match) => match.backstage().answer;
const hit = (match) => play(match, guess(Number(answer(match))));

/** Plays up to the end of the Wheel, which the second seat wins. */
function throughTheWheel(options) {
  const match = start({ opener: 'tossup', ...options });
  play(match, { type: 'buzz', seat: 1 }, solve('one'), 'next', solve('two'));
  return match;
}

test('the running order, and not the rule set, chooses the opener and the finale', () => {
  const match = start({});
  expect(match.view.act.name).toBe('opener');
  hit(match);
  expect(play(match, 'next').act.view.segment).toBe('round');
  expect(play(match, solve('one'), 'next').act.name).toBe('finale');
  expect(play(throughTheWheel({ rules: 'classic', finale: 'bonus' }), 'next').act.name).toBe('tiebreak');
});

test("the bonus round is played for the host's prize", () => {
  const match = throughTheWheel({ finale: 'bonus', prize: 'the last slice' });
  play(match, 'next', ...[...'JOMP'].map(call), solve('jumping fox'));
  expect(said(match)).toMatch(
    /Player 2 is the champion.*1\. Player 2: \$1,000 and the last slice\n2\. Player 1: \$0$/s,
  );
  expect(show.played(match.view).map(({ segment }) => segment)).toEqual(['tossup', undefined, 'bonus']);
});

test('so is Three Strikes', () => {
  const match = throughTheWheel({ prize: 'a day off' });
  for (play(match, 'next'); !match.view.over; ) {
    const { hand } = play(match, 'pick').act.view;
    if (hand !== null) play(match, place(5 - answer(match).indexOf(hand)));
  }
  expect(said(match)).toMatch(/Congratulations, Player 2 wins a day off!.*\$1,000 and a day off/s);
});

test.each([
  ['a day off', false],
  ['', true],
])('with the prize %j, whether the finale and its coach speak of a car is %s', async (prize, car) => {
  const [match, coach] = [throughTheWheel({ prize }), await loadCoach('show')];
  play(match, 'next');
  const rules = strikes.rules({}).map((rule) => forPrize(rule, match.view.programme));
  const advice = [coach.advise(match.view).goal];
  while (!match.view.over) {
    const [before, { move }] = [match.view, coach.advise(match.view)];
    advice.push(coach.judge(before, move, play(match, move)).why);
  }
  const texts = [rules, advice].map((lines) => lines.map((line) => english(line)).join(' '));
  expect([...texts, said(match)].map((text) => /\bcar\b/.test(text))).toEqual([car, car, car]);
});

test.each([
  ['strikes', ['next', 'quit']],
  ['bonus', ['next', ...[...'JOMP'].map(call), 'pass']],
  ['none', ['next']],
])('with the finale %s not won, it ends by celebrating its winner', (finale, moves) => {
  const match = throughTheWheel({ finale });
  expect(play(match, ...moves).over).toBe(true);
  expect(said(match)).toContain('Player 2 is the champion of the show!');
  expect(said(match)).not.toMatch(/sorry|lost/i);
});

test('with no finale, a tie is still settled', () => {
  const match = throughTheWheel({ finale: 'none' });
  const { turn } = play(match, { type: 'score', seat: 0, money: 0, total: 1000 }, 'next');
  expect(said(match)).toContain('Whoever hits the number wins.');
  hit(match);
  play(match, 'next');
  expect(said(match)).toContain(`Player ${turn + 1} is the champion`);
});

test('a title is cleaned, and one that is too long is refused', () => {
  expect(start({ title: ' Quiz\x1b  night ' }).view.programme.title).toBe('Quiz night');
  expect(() => start({ prize: 'x'.repeat(41) })).toThrow('at most 40 characters');
});
