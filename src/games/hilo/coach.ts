// The coach and the computer players of Hi-Lo. The coach halves the range.
import { below, type Chance } from '../../core/chance.ts';
import type { Advice, Coach, Verdict } from '../../core/coach.ts';
import { type Level, MAX_SEATS } from '../../core/seats.ts';
import { type Message, message } from '../../messages/message.ts';
import { halvings, hitsAfter, middle, type Race, race, spread } from './odds.ts';
import { type HiLoMove, type HiLoView, PAR } from './rules.ts';
import { isHuge } from './wording.ts';

/** The race that a view's players are in; none for one who plays alone. */
type Field = Race | undefined;

const sizeOf = ({ low, high }: HiLoView) => high - low + 1;
const bestGuess = (field: Field, view: HiLoView) => view.low + (field?.[sizeOf(view)]?.below ?? middle(sizeOf(view)));

/** The most numbers that can be left after a guess in the range. */
const atWorst = (view: HiLoView, number: number) => Math.max(number - view.low, view.high - number);

/** The chance of hitting the number first with a guess in the range, if everyone halves it afterwards. */
function raceChance(field: Race, view: HiLoView, number: number): number {
  return (hitsAfter(field, sizeOf(view), number - view.low)[0] as number) / sizeOf(view);
}

/**
 * Finds what the player can hope for.
 * Pre: none. Post: to beat the others; or, alone, to make par while that can be done, and otherwise to hit it now.
 */
function outlook(field: Field, view: HiLoView): Pick<Advice, 'chance' | 'goal'> {
  if (field) return { chance: raceChance(field, view, bestGuess(field, view)), goal: message('hilo.goal.first') };
  if (view.count >= PAR) return { chance: 1 / sizeOf(view), goal: message('hilo.goal.now') };
  const inTime = halvings(sizeOf(view), view.count + 1).filter((guess) => guess <= PAR);
  return { chance: inTime.length / sizeOf(view), goal: message('hilo.goal.par', { par: PAR }) };
}

function advise(field: Field, view: HiLoView): Advice<HiLoMove> {
  const number = bestGuess(field, view);
  const halve = message('hilo.hint.halve', { low: view.low, high: view.high, number, left: atWorst(view, number) });
  const hint = sizeOf(view) === 1 ? message('hilo.hint.only', { number }) : halve;
  return { move: { type: 'guess', number }, hints: [hint], ...outlook(field, view) };
}

function play(field: Field, view: HiLoView, level: Level, chance: Chance): HiLoMove {
  if (level === 'hard') return { type: 'guess', number: bestGuess(field, view) };
  const { least, choices } = spread(level, sizeOf(view));
  return { type: 'guess', number: view.low + least + below(chance, choices) };
}

/**
 * Judges a guess made alone.
 * Pre: it is in the range. Post: it is a mistake only if halving from there can take more guesses than the best.
 */
function judgeAlone(view: HiLoView, number: number, best: number): Pick<Verdict, 'skill' | 'why'> {
  const [left, least] = [atWorst(view, number), atWorst(view, best)];
  const longest = (size: number) => Math.max(0, ...halvings(size));
  if (left === least) return { skill: 'best', why: message('hilo.why.halved', { count: sizeOf(view) }) };
  const why = message('hilo.why.lopsided', { left, least });
  return { skill: longest(left) > longest(least) ? 'mistake' : 'fine', why };
}

/**
 * Judges a guess made against others.
 * Pre: it is in the range. Post: it is a mistake only if it gives up a tenth of the chance of hitting first.
 */
function judgeInRace(field: Race, view: HiLoView, number: number, best: number): Pick<Verdict, 'skill' | 'why'> {
  const [chance, top] = [raceChance(field, view, number), raceChance(field, view, best)];
  if (chance >= top) return { skill: 'best', why: message('hilo.why.hits', { chance }) };
  return { skill: chance >= 0.9 * top ? 'fine' : 'mistake', why: message('hilo.why.hitsLess', { chance, best: top }) };
}

/**
 * Says how chance treated a guess.
 * Pre: it is in the range. Post: a hit among several is good luck; alone, so is a short side of a lopsided guess.
 */
function luckOf(field: Field, before: HiLoView, after: HiLoView): Verdict['luck'] {
  if (after.over) return sizeOf(before) > 1 ? 'good' : null;
  if (sizeOf(before) === 2) return 'bad';
  return !field && sizeOf(before) > 4 && 3 * sizeOf(after) <= sizeOf(before) ? 'good' : null;
}

const named = (number: number): Message =>
  isHuge(number) ? message('hilo.moveHuge') : message('hilo.move', { number });

function judge(field: Field, before: HiLoView, number: number, after: HiLoView): Verdict {
  const guess = bestGuess(field, before);
  const [played, best] = [named(number), named(guess)];
  const known =
    sizeOf(before) === 1
      ? message('hilo.why.only', { number: guess })
      : message('hilo.why.range', { low: before.low, high: before.high });
  if (number < before.low || number > before.high) return { played, best, skill: 'mistake', luck: null, why: known };
  if (sizeOf(before) === 1) return { played, best, skill: null, luck: null, why: known };
  const { skill, why } = field ? judgeInRace(field, before, number, guess) : judgeAlone(before, number, guess);
  return { played, best: skill === 'best' ? played : best, skill, luck: luckOf(field, before, after), why };
}

export function hiloCoach(): Coach<HiLoView, HiLoMove> {
  const fields = Array.from({ length: MAX_SEATS + 1 }, (_, players) => (players > 1 ? race(players) : undefined));
  const fieldOf = (view: HiLoView) => fields[view.order.length];
  return {
    advise: (view) => advise(fieldOf(view), view),
    play: (view, level, chance) => play(fieldOf(view), view, level, chance),
    judge: (before, move, after) => judge(fieldOf(before), before, 'number' in move ? move.number : 0, after),
  };
}
