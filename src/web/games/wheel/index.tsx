// The Wheel in the browser.
import { nameOf } from '../../../core/seats.ts';
import { wheel } from '../../../games/wheel/index.ts';
import { MAX_SCORE } from '../../../games/wheel/schemas.ts';
import { showTime } from '../../../games/wheel/timing.ts';
import type { WheelMove, WheelView } from '../../../games/wheel/types.ts';
import { landedOn } from '../../../games/wheel/wedges.ts';
import { message, money } from '../../../messages/message.ts';
import type { Cue } from '../../widgets/synthesiser.ts';
import { END_GAME, SKIP_TURN, toPlay } from '../common.ts';
import type { GameModule, HostAction, ResultsProps } from '../module.ts';
import { Scoreboard } from '../scoreboard.tsx';
import { Face } from './face.tsx';
import { NextRound } from './next-round.tsx';
import { WheelScreenWithTries } from './tries.tsx';

const CUES: Partial<Record<WheelView['last']['type'], Cue>> = {
  dealt: ['up'],
  solved: ['win'],
  wrong: ['miss'],
  skipped: ['down'],
};

function cue(view: WheelView): Cue | undefined {
  const [{ last }, wedge] = [view, landedOn(view)];
  if ('found' in last) return last.found > 0 ? ['found', last.found] : ['miss'];
  if (last.type === 'spun') return [wedge === 'bankrupt' ? 'bust' : wedge === 'loseTurn' ? 'miss' : 'land'];
  return CUES[last.type];
}

function hostActions({ turn }: WheelView): HostAction<WheelMove>[] {
  const judge = (right: boolean): WheelMove => ({ type: 'judge', right, ...(turn !== null && { seat: turn }) });
  return [
    { label: message('stage.wheel.accept'), seat: turn, letter: 'Y', move: judge(true) },
    { label: message('stage.wheel.reject'), seat: turn, letter: 'W', move: judge(false) },
    SKIP_TURN,
    { label: message('stage.wheel.skipPuzzle'), letter: 'P', move: { type: 'drop' } },
  ];
}

function Results(props: ResultsProps<WheelView>) {
  const { view, seats } = props.snapshot;
  return (
    <Scoreboard {...props} rows={wheel.standings?.(view, seats) ?? []} played={view.recap} language={view.language} />
  );
}

export const wheelModule: GameModule<WheelView, WheelMove> = {
  Poster: Face,
  lineUp: ['person', 'easy'],
  Screen: WheelScreenWithTries,
  Next: NextRound,
  Results,
  frame: ({ round, rounds, rules }) => ({
    layout: 'wheel',
    title: wheel.title,
    rules: wheel.rules({ rules }),
    progress: message('stage.wheel.round', { round, rounds }),
  }),

  suspense: (view) => (view.last.type === 'spun' ? { ms: showTime(view), cue: ['spin', showTime(view) / 1000] } : null),
  cue,
  status: ({ last, category, clue, turn, players }, seats) => [
    ...(last.type === 'dealt' && category ? [message('stage.wheel.category', { category })] : []),
    ...(last.type === 'dealt' && clue ? [message('stage.wheel.clue', { clue })] : []),
    ...toPlay(turn, seats),
    ...(turn === null ? [] : [message('stage.wheel.inHand', { amount: money(players[turn]?.money ?? 0) })]),
  ],

  hostActions,
  attempt: ({ last }, { move }) =>
    last.type === 'wrong' && move && 'text' in move
      ? { seat: last.seat, text: `${move.text}`, accept: { type: 'judge', right: true, seat: last.seat } }
      : null,
  scores: ({ players }) => ({
    columns: [message('stage.wheel.thisRound'), message('stage.wheel.bank')],
    rows: players.map((player) => [player.money, player.total]),
    most: MAX_SCORE,
    move: (seat, [inHand = 0, total = 0]) => ({ type: 'score', seat, money: inHand, total }),
  }),
  giveUp: ({ turn }, seats) => ({
    label: message('stage.wheel.giveUp'),
    question: message('stage.wheel.giveUp.question', { seat: turn ?? 0, name: nameOf(seats, turn ?? 0) }),
    move: { type: 'giveUp' },
  }),
  end: () => ({ ...END_GAME, move: { type: 'finish' } }),
};
