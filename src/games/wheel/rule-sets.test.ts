// The rule sets, the toss-up and the bonus round.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buy, call, EDITED_RULES, play, puzzles, refused, rigged, said, solve } from '../../../test/support/play.ts';
import { averageBanked, bankedAfter } from '../../../test/support/stalling.ts';
import { seededChance } from '../../core/chance.ts';
import { Match } from '../../core/match.ts';
import { optionsFromText, optionsToText } from '../../core/options.ts';
import { due } from '../../core/pace.ts';
import { reviewGame } from '../../core/review.ts';
import { seatsFor } from '../../core/seats.ts';
import { loadPack } from '../../packs/catalogue.ts';
import { simulate } from '../../simulation/index.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { loadCoach } from '../coaches.ts';
import { wheel } from './index.ts';
import { wheelOdds } from './odds.ts';
import { RULE_SET_NAMES, RULE_SETS, ruleSetOf } from './rule-sets.ts';
import { rimOrder, wedgesOf } from './wedges.ts';

const start = (rules, rig = '', setup = {}) =>
  rigged(wheel, rig, {
    seats: seatsFor(2),
    rounds: 1,
    rules,
    puzzles: puzzles('cat nap', 'hot dog', 'jumping fox'),
    ...setup,
  });
const totals = ({ players }) => players.map(({ total }) => total);

describe('a rule set as data', () => {
  test('is spelt out in the record, and left out of one that names none', () => {
    expect(start('tv').record.setup.rules).toEqual(RULE_SETS.tv);
    expect(start({ base: 'kids', tries: 2 }).record.setup.rules).toEqual({ ...RULE_SETS.kids, tries: 2 });
    expect([start(undefined).record.setup.rules, start(undefined).view.rules]).toEqual([undefined, RULE_SETS.classic]);
  });

  test('goes through a link by its name, or as its changes', () => {
    const amount = fc.integer({ min: 1, max: 9999 });
    const wedge = fc.oneof(amount, fc.constantFrom('bankrupt', 'loseTurn', { prize: 'A "free" day & more' }));
    const wedges = fc.array(wedge, { minLength: 3, maxLength: 35 }).map((some) => [...some, 1]);
    const edits = {
      base: fc.constantFrom(...RULE_SET_NAMES),
      wedges,
      vowelPrice: fc.option(amount),
      unit: fc.constant('GBP'),
    };
    const property = fc.property(fc.record(edits, { requiredKeys: ['base'] }), (edited) => {
      const query = new URLSearchParams(`${new URLSearchParams(optionsToText(wheel, { rules: ruleSetOf(edited) }))}`);
      expect(optionsFromText(wheel, (name) => query.get(name))).toEqual({ rules: ruleSetOf(edited) });
    });
    fc.assert(property, { seed: 1 });
    expect(RULE_SET_NAMES.map((name) => optionsToText(wheel, { rules: RULE_SETS[name] }).rules)).toEqual(
      RULE_SET_NAMES,
    );
  });

  test.each([
    ['quiz', 'classic, tv, class or kids'],
    [[1, 2], 'classic, tv, class or kids'],
    [{ vowelprice: 5 }, 'no rule called "vowelprice"'],
    [{ vowelPrice: -1 }, '"vowelPrice" must be a whole number'],
    [{ unit: 'euro' }, 'code of a currency'],
    [{ wedges: [1, 2] }, '4 to 36 wedges'],
    [{ wedges: [1, 2, 3, 'jackpot'] }, 'A wedge is an amount'],
    [{ wedges: [1, 2, 3, { prize: ' ' }] }, 'A wedge is an amount'],
    [{ wedges: [1, 2, 3, { prize: 'x'.repeat(25) }] }, '24 characters'],
    [{ wedges: Array(4).fill('bankrupt') }, 'At least one wedge'],
  ])('%j is refused', (rules, cause) => expect(() => start(rules)).toThrow(cause));

  test.each([...RULE_SET_NAMES, EDITED_RULES])('%j has every wedge on its rim once, and odds that add up', (rules) => {
    const { wedges } = ruleSetOf(rules);
    expect(rimOrder(ruleSetOf(rules)).sort((a, b) => a - b)).toEqual(wedges.map((_, place) => place));
    const { bankrupt, loseATurn, pays, prize = 0 } = wheelOdds({ rules });
    expect(bankrupt + loseATurn + pays + prize).toBeCloseTo(1, 12);
  });
});

describe('tv', () => {
  const rounds = { base: 'tv', tossUp: false, bonusRound: false };

  test('has 24 wedges in hundreds, whose top one grows each round', () => {
    const amounts = (round) => wedgesOf({ rules: RULE_SETS.tv, round }).filter(Number.isInteger);
    expect([RULE_SETS.tv.wedges.length, amounts(1).some((amount) => amount % 100)]).toEqual([24, false]);
    const match = start(rounds, '0,0', { rounds: 2 });
    play(match, 'spin', call('T'), buy('A'), solve('cat nap'), 'next', 'spin');
    expect(said(match)).toBe('Your wheel landed on $3,000');
    expect(totals(play(match, call('T'), solve('hot dog')))).toEqual([1750, 3000]);
  });

  test('a solver banks at least $1,000', () => {
    expect(totals(play(start(rounds), solve('cat nap')))).toEqual([1000, 0]);
  });

  test.each([[['hard', 'medium']], [['medium', 'easy']]])(
    'of %j, the first wins at least 65% of matches',
    async (players) => {
      const result = await simulate({ game: 'wheel', rules: 'tv', players, games: 25, seed: 'levels' });
      expect(result.players[0].wins.rate).toBeGreaterThanOrEqual(0.65);
    },
  );
});

describe('class', () => {
  test('has no Bankrupt, and a bonus that falls as tiles turn', () => {
    expect(wheelOdds({ rules: 'class' }).bankrupt).toBe(0);
    expect(totals(play(start('class'), solve('cat nap')))).toEqual([120, 0]);
    const match = start('class', '2');
    play(match, 'spin', call('T'), solve('cat nap'));
    expect(said(match)).toContain('Player 1 banks 110 points.');
  });

  test('stalling for spins never pays more than solving at once, where under classic it does', async () => {
    const some = (await loadPack('mix')).filter((_, place) => place % 8 === 0);
    for (const spins of [1, 2, 4, 100]) {
      const gains = some.filter(
        (puzzle) => bankedAfter('class', puzzle, spins, puzzle.text) > bankedAfter('class', puzzle, 0, ''),
      );
      expect(gains).toEqual([]);
      expect(averageBanked('classic', some, spins)).toBeGreaterThan(averageBanked('classic', some, 0));
    }
  });

  test('a solution accepted after it ended the round earns the bonus of the board that it was given on', () => {
    const match = start({ base: 'class', tries: 1 }, '', { seats: seatsFor(1) });
    expect(totals(play(match, solve('kat nap'), { type: 'judge', right: true, seat: 0 }))).toEqual([120]);
  });

  test('the coach solves as soon as it is sure, where under classic it spins on', async () => {
    const coach = await loadCoach('wheel');
    const advice = (base) => {
      const match = start({ base, wedges: [1, 2, 3, 4] }, '', {
        seats: seatsFor(1),
        puzzles: puzzles('birthday party'),
      });
      for (const letter of 'BRTHDY') play(match, 'spin', call(letter));
      return coach.advise(match.view).move.type;
    };
    expect([advice('class'), advice('classic')]).toEqual(['solve', 'spin']);
  });
});

test('kids: vowels are called like other letters, no wedge takes anything, and nobody is put out', () => {
  const match = start('kids', '0', { seats: seatsFor(1), puzzles: puzzles('aa') });
  expect(wheelOdds({ rules: 'kids' }).pays).toBe(1);
  expect(refused(match, buy('A'))).toContain('Vowels are free');
  play(match, 'spin', call('a'));
  expect(said(match)).toContain('2 found. Total: 10 stars');
  for (let wrong = 0; wrong < 5; wrong++) play(match, solve('no'));
  expect(totals(play(match, solve('aa')))).toEqual([10]);
});

describe('a prize wedge', () => {
  const rules = { wedges: [{ prize: 'No homework' }, 'bankrupt', 5, 5] };
  const kept = ({ players }) => players.map((player) => player.kept);

  test('is held by finding a letter, and kept by solving', () => {
    const match = start(rules, '0,0');
    play(match, 'spin', call('T'), 'spin', call('C'));
    expect(kept(play(match, solve('cat nap')))).toEqual([['No homework'], []]);
    expect(said(match)).toContain('Player 1 also wins: No homework');
  });

  test.each([
    ['a miss', [call('Z'), 'pass']],
    ['Bankrupt', [call('T'), 'spin', 'pass']],
    ["another's solution", [call('T'), 'pass']],
  ])('is lost to %s', (_, moves) => {
    expect(kept(play(start(rules, '0,1'), 'spin', ...moves, solve('cat nap')))).toEqual([[], []]);
  });
});

describe('the toss-up', () => {
  const buzz = (seat) => ({ type: 'buzz', seat });

  test('turns letters by itself, waits for a buzz, and its winner starts with nothing banked', () => {
    const match = start('tv');
    expect(due(match)).toMatchObject({ by: 'timer', move: { type: 'beat' } });
    expect(refused(match, solve('cat nap'))).toBe('Nobody has buzzed yet.');
    expect(play(match, 'beat', buzz(0)).called).toHaveLength(1);
    for (const move of ['beat', 'spin', buzz(1)]) refused(match, move);
    play(match, solve('no'));
    refused(match, buzz(0));
    const view = play(match, buzz(1), solve('cat nap'), 'next');
    expect([view.segment, view.round, view.turn, totals(view)]).toEqual(['round', 1, 1, [0, 0]]);
  });

  test('ends when time is up with some of it still hidden, and a lone player has none', () => {
    const match = start('tv', '', { puzzles: puzzles('jumping fox') });
    let board = [];
    while (match.view.phase === 'buzz') [{ board }] = [match.view, play(match, 'beat')];
    expect([board.filter((tile) => tile === null).length, match.view.last.type]).toEqual([3, 'timeUp']);
    expect(start('tv', '', { seats: seatsFor(1) }).view.segment).toBe('round');
  });

  test('the first phone to type it wins at once, and only a wrong try shows before that, to its maker', () => {
    const match = start('tv');
    play(match, { type: 'enrol', members: [0, 1].map((seat) => ({ id: seat + 1, name: `P${seat}`, seat })) });
    const { view } = match;
    const type = (member, text) => expect(match.send({ type: 'try', deal: 1, text }, { member })).toBeNull();
    type(1, 'rat map');
    expect(match.play({ type: 'try', deal: 1, text: 'Rat map' }, { member: 1 }).id).toBe('attempt.repeated');
    expect(due(match, [1, 2]).after).toBeGreaterThan(0);
    type(2, 'cat nap');
    type(1, 'cat nap');
    expect([match.view === view, due(match, [1, 2]).after]).toEqual([true, 0]);
    expect(match.ownView(1).view.tries).toEqual([
      { text: 'rat map', mark: 'wrong' },
      { text: null, mark: null },
    ]);
    expect(play(match, 'beat').last).toEqual({ type: 'solved', seat: 1 });
  });

  test('the better computer player buzzes first', () => {
    const seats = [
      { name: 'E', bot: 'easy' },
      { name: 'H', bot: 'hard' },
    ];
    const match = start('tv', '', { seats, puzzles: puzzles('jumping fox') });
    while (match.view.turn === null) play(match, 'beat');
    expect([match.view.turn, match.view.called.length]).toEqual([1, 5]);
  });
});

describe('the bonus round', () => {
  const rules = { base: 'tv', tossUp: false };
  const picks = [...'JOMP'].map(call);
  function reach(setup = {}) {
    const match = start(rules, '', { puzzles: puzzles('cat nap', 'jumping fox'), ...setup });
    play(match, 'pass', { type: 'judge', right: true }, 'next');
    return match;
  }

  test('the winner picks three consonants and a vowel, which turn together', () => {
    const match = reach();
    expect([match.view.turn, match.view.called]).toEqual([1, 'RSTLNE']);
    expect(refused(match, call('R'))).toContain('already been called');
    expect(refused(match, solve('jumping fox'))).toBe('Pick your letters first.');
    expect(refused(match, { type: 'score', seat: 0, money: 0, total: 5000 })).toContain('scores stand');
    expect(play(match, call('J'), call('O')).board[0]).toBeNull();
    expect([refused(match, call('J')), refused(match, call('U'))]).toEqual([
      expect.stringContaining('already'),
      'U is a vowel. Choose a consonant.',
    ]);
    expect(
      play(match, call('M'), call('P'))
        .board.map((tile) => tile ?? '_')
        .join(''),
    ).toBe('j_mp_n_ _o_');
  });

  test('has any number of tries, and its prize leaves the totals as they stand', () => {
    const match = reach();
    play(match, ...picks, ...Array(10).fill(solve('no')), solve('jumping fox'));
    expect([match.view.over, match.view.bonus.won, totals(match.view)]).toEqual([true, true, [0, 1000]]);
    expect(said(match)).toMatch(/Player 2 wins \$25,000!.*Player 2 wins game!/s);
  });

  test('is lost after 30 seconds, whose ticks a review leaves out', async () => {
    const match = reach();
    let ms = 0;
    for (play(match, ...picks); !match.view.over; play(match, 'beat')) {
      ms += due(match).after;
      expect(wheel.narrate(match.view, match.seats).caption).not.toEqual([]);
    }
    expect([ms, match.view.bonus.won]).toEqual([30_000, false]);
    const { steps } = reviewGame(wheel, match.record, await loadCoach('wheel'));
    expect(steps.filter(({ seat, narration }) => seat === null && narration.lines.length === 0)).toEqual([]);
  });

  test.each(Object.values(LANGUAGES))('in $name gives five consonants and a vowel', ({ code, keys, vowels }) => {
    const given = [...reach({ language: code, puzzles: puzzles(keys) }).view.called];
    const kinds = given.map((letter) => (vowels.includes(letter) ? 'v' : keys.includes(letter) && 'c'));
    expect([new Set(given).size, kinds.join('')]).toEqual([6, 'cccccv']);
  });
});

test.each([...RULE_SET_NAMES, EDITED_RULES])(
  'the computer plays %j to its end, advised and reviewed',
  async (rules) => {
    const [coach, chance] = [await loadCoach('wheel'), seededChance('bots')];
    const match = new Match(
      wheel,
      { seats: seatsFor(0, 3), rounds: 1, rules, puzzles: puzzles('red apple', 'green tree') },
      chance,
    );
    for (let { view } = match; !view.over; { view } = match) {
      if (view.turn === null) play(match, wheel.timer(view)?.move ?? 'next');
      else {
        const advice = coach.advise(view);
        expect([wheel.refusal(view, advice.move), advice.chance >= 0 && advice.chance <= 1]).toEqual([null, true]);
        play(match, coach.play(view, ['easy', 'medium', 'hard'][view.turn], chance));
      }
    }
    const { steps } = reviewGame(wheel, match.record, coach);
    expect(steps.filter(({ seat, verdict }) => seat !== null && !verdict)).toEqual([]);
  },
);
