// What Toss-up and its practice say, for every interface.
import type { Narration } from '../../core/game.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { type Message, message } from '../../messages/message.ts';
import { TRIES } from '../../words/attempts.ts';
import type { PracticeView, WordEnded } from './practice.ts';
import { LEAST_POINTS, MOST_POINTS } from './tiles.ts';
import type { TossUpView } from './types.ts';

const POINTS = message('tossup.rules.points', { most: MOST_POINTS, least: LEAST_POINTS, tries: TRIES });

export const RULES = [
  message('tossup.rules.tiles'),
  POINTS,
  message('tossup.rules.phones'),
  message('tossup.rules.buzzers'),
];

export const PRACTICE_RULES = [message('practice.rules.answer'), POINTS, message('practice.rules.again')];

function event({ last, round, rounds, points, teams, right }: TossUpView, seats: readonly Seat[]): Message[] {
  switch (last.type) {
    case 'dealt':
      return [message('tossup.dealt', { round, rounds }), ...(last.again ? [message('puzzle.again')] : [])];
    case 'turned':
      return [message('tossup.worth', { points })];
    case 'buzzed':
      return [message('tossup.buzzed', { name: nameOf(seats, last.seat) })];
    case 'wrong':
      return [
        message('tossup.wrong', { name: nameOf(seats, last.seat), left: TRIES - (teams[last.seat]?.wrong ?? 0) }),
      ];
    case 'solved':
      return [message('tossup.solved', { name: nameOf(seats, last.seat), points: last.points })];
    case 'accepted':
      return [message('tossup.accepted', { count: last.count })];
    case 'revealed':
      return [message('tossup.gotIt', { count: right ?? 0 })];
    case 'finished':
      return [message('wheel.finished')];
  }
}

export function narrate(view: TossUpView, seats: readonly Seat[]): Narration {
  const caption = event(view, seats);
  const shown = view.phase === 'revealed' && view.last.type !== 'accepted';
  return { lines: shown ? [...caption, message('tossup.answer', { answer: view.board.join('') })] : caption, caption };
}

export function wordEnded({ word, mark, points, comesBack }: WordEnded): Message[] {
  const answer = word.text;
  const verdict = message(
    mark === 'wrong' ? 'tossup.answer' : mark === 'right' ? 'practice.right' : 'practice.nearly',
    { answer },
  );
  return [
    verdict,
    ...(points > 0 ? [message('practice.scored', { points })] : []),
    ...(comesBack ? [message('practice.comesBack')] : []),
  ];
}

function practiceEvent({ last, words, points, wrong, board }: PracticeView): Message[] {
  if (last.type === 'ended') return wordEnded(last);
  if (last.type === 'turned') return [message('tossup.worth', { points })];
  if (last.type === 'quit') return [message('tossup.answer', { answer: board.join('') })];
  return [
    last.type === 'wrong'
      ? message('practice.wrong', { left: TRIES - wrong.length })
      : message('practice.started', { words }),
  ];
}

export function narratePractice(view: PracticeView): Narration {
  const { over, got, words, total } = view;
  return { lines: [...practiceEvent(view), ...(over ? [message('practice.over', { got, words, total })] : [])] };
}
