// The coach's advice, in steps: a good letter, then a likely word, then the solution.
import type { Advice } from '../../../core/coach.ts';
import { type Message, message } from '../../../messages/message.ts';
import type { LetterOdds, LikelyWord, Solution } from '../../../solver/index.ts';
import { keyOf } from '../../../words/letters.ts';
import type { WheelPlay, WheelView } from '../types.ts';
import { choicesOf, type Decision } from './choices.ts';
import type { Insight } from './insight.ts';

/** The solver's odds come from a sample, so they are never stated as certain. */
export const roughly = (chance: number) => Math.min(0.99, Math.max(0.01, chance));

export function oddsOf({ consonants, vowels, language }: Insight, letter: string): LetterOdds | undefined {
  return [...consonants, ...vowels].find((odds) => odds.letter === keyOf(letter, language));
}

/**
 * Words the first hint.
 * Pre: `move` is the coach's. Post: it says what to do, and names a good letter if any is hidden, but never a word.
 */
function letterHint(insight: Insight, move: WheelPlay): Message {
  const odds = 'letter' in move ? oddsOf(insight, move.letter) : (insight.consonants[0] ?? insight.vowels[0]);
  if (!odds && 'letter' in move) return message('wheel.hint.any', { letter: move.letter });
  if (!odds) return message('wheel.hint.allUp');
  return message('wheel.hint.letter', { move: move.type, letter: odds.letter, chance: roughly(odds.chance) });
}

const guessed = ({ text, confidence }: LikelyWord | Solution) => ({
  text,
  likely: confidence >= 0.5,
  chance: roughly(confidence),
});

/**
 * Words the hints for a move.
 * Pre: it is the coach's. Post: a one-word puzzle has no hint of a word before its solution.
 */
export function hintsFor({ board }: WheelView, insight: Insight, move: WheelPlay): Message[] {
  const { word, solutions } = insight;
  return [
    letterHint(insight, move),
    ...(word && board.includes(' ') ? [message('wheel.hint.word', { ...guessed(word), number: word.index + 1 })] : []),
    ...solutions.slice(0, 1).map((solution) => message('wheel.hint.solution', guessed(solution))),
  ];
}

/**
 * Advises the player whose turn it is.
 * Pre: a round is in play. Post: against rivals, the chance is that of winning the game.
 */
export function advise(decision: Decision): Advice<WheelPlay> {
  const { view, insight } = decision;
  const [{ move, worth }] = choicesOf(decision);
  const [solution] = insight.solutions;
  const hints = hintsFor(view, insight, move);
  if (view.players.length > 1)
    return { move, hints, chance: Math.min(1, Math.max(0, worth)), goal: message('wheel.goal.game') };
  return { move, hints, chance: solution?.confidence ?? 0, goal: message('wheel.goal.solve') };
}
