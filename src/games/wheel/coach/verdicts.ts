// Looks back on one decision. A verdict names letters, but never a word, since the round may still be in play.
import type { Verdict } from '../../../core/coach.ts';
import { type Message, message } from '../../../messages/message.ts';
import { markOf } from '../../../words/judge.ts';
import { keyOf } from '../../../words/letters.ts';
import { languageOf } from '../board.ts';
import { current } from '../refusals.ts';
import { winnings } from '../rounds.ts';
import type { WheelEvent, WheelPlay, WheelView } from '../types.ts';
import { amountsOf, isHazard, landedOn, wedgesOf } from '../wedges.ts';
import { amountIn } from '../wording.ts';
import { type Choice, choicesOf, type Decision, decisionOf, solving } from './choices.ts';
import { oddsOf, roughly } from './hints.ts';
import type { Insight } from './insight.ts';

/** The shares of the round's swing that a move can give away and still be as good as the best, or fine. */
const SLACK = { best: 0.01, fine: 0.12 } as const;

/** A spin that beats this share of the amounts on the wheel is a good break. */
const BIG_WEDGE = 0.85;

const letterOf = (move: WheelPlay) => ('letter' in move ? move.letter : '');
export const phrase = (move: WheelPlay) => message('wheel.move', { move: move.type, letter: letterOf(move) });

/** The chance that the coach gave a solution. */
export function confidenceIn({ solutions, language }: Insight, text: string): number {
  return solutions.find((solution) => markOf(text, solution.text, language) !== 'wrong')?.confidence ?? 0;
}

/**
 * Values the move that was made.
 * Pre: it was not refused. Post: on the same scale as `choices`.
 */
function worthOf(decision: Decision, choices: readonly Choice[], move: WheelPlay): number {
  const { insight, outlook, now } = decision;
  if (move.type === 'solve') return solving(decision, move.text, confidenceIn(insight, move.text)).worth;
  if (move.type === 'pass') return outlook.waiting(now);
  return (
    choices.find((choice) => choice.move.type === move.type && letterOf(choice.move) === letterOf(move))?.worth ??
    outlook.losing(now)
  );
}

/**
 * Says how chance treated a spin.
 * Pre: the wheel has just been spun. Post: a hazard is bad, and a prize or one of the top amounts is good.
 */
function spinLuck(view: WheelView): Verdict['luck'] {
  const wedge = landedOn(view);
  if (typeof wedge !== 'number') return isHazard(wedge) ? 'bad' : 'good';
  const amounts = amountsOf(wedgesOf(view));
  return amounts.filter((amount) => amount < wedge).length / amounts.length >= BIG_WEDGE ? 'good' : null;
}

/**
 * Says how chance treated a move.
 * Pre: `after` is what came of it. Post: null if it went about as its odds said.
 */
function luckOf(insight: Insight, move: WheelPlay, after: WheelView): Verdict['luck'] {
  const { last } = after;
  if (last.type === 'spun') return spinLuck(after);
  if (move.type === 'solve') return last.type === 'wrong' && confidenceIn(insight, move.text) >= 0.6 ? 'bad' : null;
  const odds = 'found' in last && oddsOf(insight, last.letter);
  if (!odds) return null;
  if (last.found === 0) return odds.chance >= 0.6 ? 'bad' : null;
  return odds.chance <= 0.35 || last.found >= odds.expected + 2 ? 'good' : null;
}

/** Sets a letter's odds beside those of the coach's letter. */
export function whyLetter(insight: Insight, letter: string, best: WheelPlay): Message {
  const odds = (key: string) => {
    const { chance, expected } = oddsOf(insight, key) ?? { chance: 0, expected: 0 };
    return { chance: roughly(chance), tiles: Number(expected.toFixed(1)) };
  };
  const own = { letter, ...odds(letter) };
  if (!('letter' in best) || best.letter === letter) return message('wheel.why.letter', own);
  const { chance: bestChance, tiles: bestTiles } = odds(best.letter);
  return message('wheel.why.betterLetter', { ...own, best: best.letter, bestChance, bestTiles });
}

/** Says why the coach's kind of move was the one to make. */
function whyBest({ insight, view }: Decision, best: WheelPlay): Message {
  const chance = roughly(insight.solutions[0]?.confidence ?? 0);
  if (best.type === 'solve')
    return message('wheel.why.solve', { chance, money: amountIn(view, winnings(view, view.turn as number)) });
  if (best.type === 'buy') return message('wheel.why.buy', { chance });
  if (best.type !== 'spin') return message('wheel.why.stumped');
  return message('wheel.why.spin', {
    money: amountIn(view, current(view).money),
    chance: roughly(insight.consonants[0]?.chance ?? 0),
  });
}

/** People know things that the solver does not, such as the clue, so a right solution counts as known and not guessed. */
function asKnown(insight: Insight, move: WheelPlay, last: WheelEvent): Insight {
  if (move.type !== 'solve' || last.type !== 'solved') return insight;
  return { ...insight, solutions: [{ text: move.text, confidence: 1 }], doubt: 0 };
}

/**
 * Sets a move beside the coach's.
 * Pre: it was not refused, and its letter is a key. Post: the coach's move, and how far short this one fell.
 */
function compare(decision: Decision, move: WheelPlay): { best: WheelPlay; skill: Verdict['skill'] } {
  const choices = choicesOf(decision);
  const [best] = choices;
  const shortfall = (best.worth - worthOf(decision, choices, move)) / decision.swing;
  const idle = (move.type === 'pass' || move.type === 'giveUp') && move.type !== best.move.type;
  if (shortfall > SLACK.best || idle) return { best: best.move, skill: shortfall > SLACK.fine ? 'mistake' : 'fine' };
  return { best: move, skill: choices.length > 1 ? 'best' : null };
}

function why(decision: Decision, move: WheelPlay, best: WheelPlay, last: WheelEvent): Message {
  const { insight } = decision;
  if ('letter' in move && move.type === best.type) return whyLetter(insight, move.letter, best);
  if (move.type !== 'solve' || last.type !== 'wrong') return whyBest(decision, best);
  const confidence = confidenceIn(insight, move.text);
  return confidence > 0
    ? message('wheel.why.solution', { chance: roughly(confidence) })
    : message('wheel.why.longShot');
}

/**
 * Judges a contestant's move.
 * Pre: it turned `before`, which `insight` reads, into `after`. Post: skill goes by the odds, and luck by the outcome.
 */
export function judge(insight: Insight, before: WheelView, made: WheelPlay, after: WheelView): Verdict {
  const { last } = after;
  const move = 'letter' in made ? { ...made, letter: keyOf(made.letter, languageOf(before)) ?? made.letter } : made;
  const decision = decisionOf(before, asKnown(insight, move, last));
  const { best, skill } = compare(decision, move);
  const luck = luckOf(insight, move, after);
  return { played: phrase(move), best: phrase(best), skill, luck, why: why(decision, move, best, last) };
}
