// The coach in a toss-up and in the bonus round, where there is no money to weigh: pick likely letters, and say the answer.
import type { Advice, Verdict } from '../../../core/coach.ts';
import { message } from '../../../messages/message.ts';
import { keyOf } from '../../../words/letters.ts';
import { isVowel, languageOf } from '../board.ts';
import { callable, isTaken } from '../refusals.ts';
import type { WheelPlay, WheelView } from '../types.ts';
import { hintsFor, oddsOf, roughly } from './hints.ts';
import type { Insight } from './insight.ts';
import { confidenceIn, phrase, whyLetter } from './verdicts.ts';

/** How many solutions a computer player gets out before the bonus round's time would be up. */
const TRIES_IN_TIME = 3;

/** How much less likely than the coach's a pick can be, and still be as good as the best, or fine. */
const SLACK = { best: 0.05, fine: 0.3 } as const;

const chanceOf = (insight: Insight, letter: string) => oddsOf(insight, letter)?.chance ?? 0;

/**
 * Picks a letter of one kind.
 * Pre: one of that kind is still to be picked. Post: the likeliest that has been neither given nor picked.
 */
function likeliest(view: WheelView, insight: Insight, vowel: boolean): WheelPlay {
  const open = [...languageOf(view).keys].filter((key) => isVowel(view, key) === vowel && !isTaken(view, key));
  return {
    type: 'call',
    letter: open.reduce((best, key) => (chanceOf(insight, key) > chanceOf(insight, best) ? key : best)),
  };
}

/**
 * Makes the coach's move.
 * Pre: it is someone's turn in a toss-up or the bonus round. Post: it is not refused, and it brings the end nearer.
 */
export function raceMove(view: WheelView, insight: Insight): WheelPlay {
  if (view.phase === 'pick') return likeliest(view, insight, callable(view) === 'vowel');
  const [solution] = view.bonus && view.tried.length >= TRIES_IN_TIME ? [] : insight.solutions;
  return solution ? { type: 'solve', text: solution.text } : { type: 'pass' };
}

/**
 * Advises the player whose turn it is.
 * Pre: as for `raceMove`. Post: the chance is that of the best guess.
 */
export function raceAdvice(view: WheelView, insight: Insight): Advice<WheelPlay> {
  const move = raceMove(view, insight);
  return {
    move,
    hints: hintsFor(view, insight, move),
    chance: insight.solutions[0]?.confidence ?? 0,
    goal: message('wheel.goal.solve'),
  };
}

/**
 * Judges a contestant's move.
 * Pre: as for `raceMove`. Post: only a pick is a decision; it is set beside the coach's of the same kind.
 */
export function raceVerdict(view: WheelView, insight: Insight, made: WheelPlay): Verdict {
  if (made.type !== 'call') {
    const confidence =
      made.type === 'solve' ? confidenceIn(insight, made.text) : (insight.solutions[0]?.confidence ?? 0);
    const why = message('wheel.why.solution', { chance: roughly(confidence) });
    return { played: phrase(made), best: phrase(made), skill: null, luck: null, why };
  }
  const letter = keyOf(made.letter, languageOf(view)) as string;
  const best = likeliest(view, insight, isVowel(view, letter));
  const gap = ('letter' in best ? chanceOf(insight, best.letter) : 0) - chanceOf(insight, letter);
  const skill = gap <= SLACK.best ? 'best' : gap <= SLACK.fine ? 'fine' : 'mistake';
  return {
    played: phrase({ ...made, letter }),
    best: phrase(best),
    skill,
    luck: null,
    why: whyLetter(insight, letter, best),
  };
}
