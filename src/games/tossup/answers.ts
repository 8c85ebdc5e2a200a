// The rules of Toss-up on a phone: each member's private answers.
import type { PrivatePlay } from '../../core/game.ts';
import { moveReader } from '../../core/moves.ts';
import type { Member } from '../../core/seats.ts';
import { scores } from '../../core/sheets.ts';
import { message } from '../../messages/message.ts';
import { attemptRefusal, TRIES, toRevise } from '../../words/attempts.ts';
import { solutionSchema } from '../../words/judge.ts';
import { OPTIONS } from './options.ts';
import { sheetOf, withSheet } from './rules.ts';
import { pointsFor, rightCount } from './scores.ts';
import { markAnswer } from './tiles.ts';
import type {
  TossUpAnswer,
  TossUpMove,
  TossUpOwn,
  TossUpSecret,
  TossUpState,
  TossUpTally,
  TossUpView,
} from './types.ts';

function own({ secret, view }: TossUpState, { id }: Member): TossUpOwn {
  const mine = sheetOf(secret).attempts.filter(({ member }) => member === id);
  const open = view.phase === 'open';
  const points = mine.find(scores)?.points ?? null;
  return {
    answers: mine.map(({ text, mark }) => ({ text: open && mark !== 'wrong' ? null : text, mark })),
    points,
    triesLeft: open && points === null ? TRIES - mine.length : 0,
    total: (secret.totals.get(id) ?? 0) + (open ? (points ?? 0) : 0),
    revise: view.over ? toRevise(secret.sheets, id) : [],
  };
}

function whenDone({ secret, view }: TossUpState, present: readonly Member[]): TossUpMove | null {
  const { attempts } = sheetOf(secret);
  if (view.phase !== 'open' || attempts.length < present.length) return null;
  const used = new Map<number, number>();
  for (const answer of attempts) used.set(answer.member, scores(answer) ? TRIES : (used.get(answer.member) ?? 0) + 1);
  return present.every(({ id }) => used.get(id) === TRIES) ? { type: 'reveal' } : null;
}

export const ANSWERING: PrivatePlay<TossUpView, TossUpSecret, TossUpAnswer, TossUpOwn> = {
  moves: { answer: moveReader('answer', { round: OPTIONS.rounds.schema, text: solutionSchema }) },
  refusal(view, { answers, points }, { round, text }) {
    if (view.phase !== 'open' || round !== view.round) return message('attempt.late');
    return points === null ? attemptRefusal(answers, text) : message('tossup.alreadyRight');
  },
  play({ secret, view }, { id }, { text }) {
    const { word, attempts } = sheetOf(secret);
    const answer = { member: id, text, mark: markAnswer(text, word.text, view), points: view.points };
    return withSheet(secret, { attempts: [...attempts, answer] });
  },
  own,
  tally: ({ secret }): TossUpTally => ({
    answered: pointsFor(sheetOf(secret)).size,
    right: rightCount(sheetOf(secret)),
  }),
  whenDone,
};
