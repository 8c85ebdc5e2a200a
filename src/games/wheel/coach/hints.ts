// The coach's advice, in steps: a good letter, then a likely word, then the solution.
import type { Advice } from '../../../core/coach.ts';
import { percent } from '../../../core/text.ts';
import type { LetterOdds, LikelyWord, Solution } from '../../../solver/index.ts';
import type { WheelPlay } from '../types.ts';
import { choicesOf, type Decision } from './choices.ts';
import type { Insight } from './insight.ts';

/** The solver's odds come from a sample, so they are never stated as certain. */
export const roughly = (chance: number) => percent(Math.min(0.99, Math.max(0.01, chance)), 0);

export function oddsOf({ consonants, vowels }: Insight, letter: string): LetterOdds | undefined {
  return [...consonants, ...vowels].find((odds) => odds.letter === letter.toUpperCase());
}

const isThere = ({ chance }: LetterOdds) => `it is ${roughly(chance)} likely to be there`;

/**
 * Words the first hint.
 * Pre: `move` is the coach's. Post: it says what to do, and names a good letter if any is hidden, but never a word.
 */
function letterHint(insight: Insight, move: WheelPlay): string {
  const odds = 'letter' in move ? oddsOf(insight, move.letter) : (insight.consonants[0] ?? insight.vowels[0]);
  if (!odds) return 'Every letter is up, so solve it.';
  if (move.type === 'call') return `Call ${odds.letter}: ${isThere(odds)}.`;
  if (move.type === 'buy') return `Buy the vowel ${odds.letter}: ${isThere(odds)}.`;
  if (move.type === 'spin') return `Spin, then call ${odds.letter}: ${isThere(odds)}.`;
  const advice = move.type === 'solve' ? 'It is time to solve' : 'The coach is stumped, so guess or give up';
  return `${advice}. Think of ${odds.letter}: ${isThere(odds)}.`;
}

function wordHint({ index, text, confidence }: LikelyWord): string {
  return `Word ${index + 1} ${confidence < 0.5 ? 'might be' : 'is probably'} ${text} (${roughly(confidence)} likely).`;
}

function solutionHint({ text, confidence }: Solution): string {
  return `The solution ${confidence < 0.5 ? 'might be' : 'is probably'} ${text} (${roughly(confidence)} likely).`;
}

/**
 * Advises the player whose turn it is.
 * Pre: a round is in play, in English. Post: a one-word puzzle has no hint of a word before its solution.
 */
export function advise(decision: Decision): Advice<WheelPlay> {
  const { view, insight } = decision;
  const [{ move, worth }] = choicesOf(decision);
  const [solution] = insight.solutions;
  const hints = [letterHint(insight, move)];
  if (insight.word && view.board.includes(' ')) hints.push(wordHint(insight.word));
  if (solution) hints.push(solutionHint(solution));
  if (view.players.length > 1)
    return { move, hints, chance: Math.min(1, Math.max(0, worth)), goal: 'winning the game' };
  return { move, hints, chance: solution?.confidence ?? 0, goal: 'solving it with the best guess now' };
}
