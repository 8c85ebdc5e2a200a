// The coach and the computer players of Three Strikes, who know the exact worth of every position.
import { anyOf, type Chance } from '../../core/chance.ts';
import type { Advice, Coach, Verdict } from '../../core/coach.ts';
import type { Level } from '../../core/seats.ts';
import { list, type Message, message } from '../../messages/message.ts';
import { census, has, knowledgeOf, ruleOut } from './odds-knowledge.ts';
import { newSearch, type Search, winChance, winChanceAt } from './odds-search.ts';
import { DIGITS, POSITIONS } from './price.ts';
import { type StrikesMove, type StrikesView, strikeChips } from './rules.ts';

/** One unlit position for the digit in hand. */
export interface Prospect {
  readonly position: number;
  /** The chance that the digit belongs there. */
  readonly right: number;
  /** The chance of winning the car by trying it there, and playing perfectly afterwards. */
  readonly win: number;
}

export interface StrikesAdvice extends Advice<StrikesMove> {
  /** Each unlit position, from the left; none when no digit is in hand. */
  readonly positions: readonly Prospect[];
}

export interface StrikesCoach extends Coach<StrikesView, StrikesMove> {
  advise(view: StrikesView): StrikesAdvice;
}

const PICK = { type: 'pick' } as const;
const GOAL = message('strikes.goal');
/** Chances closer than this differ only by rounding. */
const ROUNDING = 1e-12;
/** A position that keeps this share of the best one's chance of winning is no mistake. */
const FINE = 0.97;

const unlit = (view: StrikesView) => POSITIONS.filter((position) => view.panel[position] === null);

/**
 * Weighs each position for the digit in hand.
 * Pre: there is one. Post: one prospect for each unlit position, from the left.
 */
function prospects(search: Search, view: StrikesView): Prospect[] {
  const known = knowledgeOf(view);
  const { prices } = census(known);
  return unlit(view).map((position) => ({
    position,
    right: (prices - census(ruleOut(known, 0, position)).prices) / prices,
    win: winChanceAt(search, known, view.strikes, position),
  }));
}

/**
 * Chooses a position.
 * Pre: there is at least one. Post: the one that wins most often; of equals, the likeliest, and then the leftmost.
 */
function bestOf(positions: readonly Prospect[]): Prospect {
  const better = (a: Prospect, b: Prospect) => (Math.abs(a.win - b.win) > ROUNDING ? a.win > b.win : a.right > b.right);
  return positions.reduce((best, other) => (better(other, best) ? other : best));
}

/** How many strikes the bag holds before a draw, and how many chips in all. */
const bagOf = (view: StrikesView) => ({ strikes: strikeChips(view), chips: strikeChips(view) + DIGITS - view.placed });

function positionHint(view: StrikesView, best: Prospect, positions: readonly Prospect[]): Message {
  const placing = { digit: view.hand as number, position: best.position };
  if (best.right === 1) return message('strikes.hint.only', placing);
  const others = positions
    .filter((other) => other !== best)
    .map(({ position, right }) => message('strikes.hint.other', { position, chance: right }));
  return message('strikes.hint.try', { ...placing, chance: best.right, others: list(others) });
}

function advise(search: Search, view: StrikesView): StrikesAdvice {
  if (view.hand === null) {
    const chance = winChance(search, knowledgeOf(view), view.strikes, 'best');
    return { move: PICK, hints: [message('strikes.hint.pick', bagOf(view))], chance, goal: GOAL, positions: [] };
  }
  const positions = prospects(search, view);
  const best = bestOf(positions);
  const hints = [positionHint(view, best, positions)];
  return { move: { type: 'place', position: best.position }, hints, chance: best.win, goal: GOAL, positions };
}

/** A search, and the position that it chose in each situation that has come up. */
type Mind = Search & { readonly chosen: Map<number, number> };

/**
 * Finds the best position.
 * Pre: a digit is in hand. Post: as `bestOf`, weighed only the first time that the situation comes up.
 */
function bestPosition(mind: Mind, view: StrikesView): number {
  const { open, digits, zero } = knowledgeOf(view);
  const key = digits.reduce((sum, places) => sum * 32 + places, 256 + open * 8 + view.strikes * 2 + Number(zero));
  const position = mind.chosen.get(key) ?? bestOf(prospects(mind, view)).position;
  mind.chosen.set(key, position);
  return position;
}

/**
 * Chooses a computer player's position.
 * Pre: a digit is in hand. Post: easy forgets its misses, medium takes any possible position, and hard the best.
 */
function positionFor(mind: Mind, view: StrikesView, level: Level, chance: Chance): number {
  if (level === 'easy') return anyOf(chance, unlit(view));
  if (level === 'hard') return bestPosition(mind, view);
  const places = census(knowledgeOf(view)).known.digits[0] as number;
  const possible = POSITIONS.filter((position) => has(places, position));
  return anyOf(chance, possible);
}

/**
 * Judges a draw, which is all luck.
 * Pre: `after` follows a pick. Post: a strike is bad luck, and a digit good luck when strikes filled half the bag.
 */
function judgeDraw(before: StrikesView, after: StrikesView): Verdict {
  const bag = bagOf(before);
  const luck = after.hand === null ? 'bad' : 2 * bag.strikes >= bag.chips ? 'good' : null;
  const why = message('strikes.why.draw', bag);
  const played = message('strikes.move.pick');
  return { played, best: played, skill: null, luck, why };
}

function reason({ right: chance, win }: Prospect, best: Prospect): Message {
  if (chance === 0) return message('strikes.why.impossible', { position: best.position, chance: best.right });
  if (chance === 1) return message('strikes.why.only');
  if (best.win - win <= ROUNDING) return message('strikes.why.best', { chance });
  return message('strikes.why.worse', { chance, win, best: best.win });
}

/**
 * Judges a placing.
 * Pre: `positions` are those of `before`. Post: skill goes by the chance of winning, luck by the less likely outcome.
 */
function judgePlacing(before: StrikesView, positions: readonly Prospect[], at: number, lit: boolean): Verdict {
  const played = positions.find(({ position }) => position === at) as Prospect;
  const top = bestOf(positions);
  const best = top.win - played.win <= ROUNDING ? played : top;
  const quality = best === played ? 'best' : played.right > 0 && played.win >= FINE * best.win ? 'fine' : 'mistake';
  const luck = lit ? (played.right <= 0.5 ? 'good' : null) : played.right >= 0.5 ? 'bad' : null;
  const named = ({ position }: Prospect) => message('strikes.move.place', { digit: before.hand as number, position });
  const skill = positions.length > 1 ? quality : null;
  return { played: named(played), best: named(best), skill, luck, why: reason(played, best) };
}

/** A coach for both variants. It searches as it is asked, and remembers. */
export function strikesCoach(): StrikesCoach {
  const mind = (oneStrike: boolean): Mind => ({ ...newSearch(oneStrike), chosen: new Map() });
  const [usual, oneStrike] = [mind(false), mind(true)];
  const mindFor = (view: StrikesView) => (view.oneStrike ? oneStrike : usual);
  return {
    advise: (view) => advise(mindFor(view), view),
    play: (view, level, chance) =>
      view.hand === null ? PICK : { type: 'place', position: positionFor(mindFor(view), view, level, chance) },
    judge: (before, move, after) =>
      move.type === 'place'
        ? judgePlacing(before, prospects(mindFor(before), before), move.position, after.placed > before.placed)
        : judgeDraw(before, after),
  };
}
