// The Wheel in the browser.

import { nameOf, type Seat } from '../../../core/seats.ts';
import { standings } from '../../../games/show/standings.ts';
import { BONUS_SECONDS } from '../../../games/wheel/bonus.ts';
import { wheel } from '../../../games/wheel/index.ts';
import { RULE_SETS } from '../../../games/wheel/rule-sets.ts';
import { MAX_SCORE } from '../../../games/wheel/schemas.ts';
import { showTime } from '../../../games/wheel/timing.ts';
import type { WheelMove, WheelView } from '../../../games/wheel/types.ts';
import { amountsOf, landedOn, wedgesOf } from '../../../games/wheel/wedges.ts';
import { amountIn, SEGMENT_TITLES } from '../../../games/wheel/wording.ts';
import { message } from '../../../messages/message.ts';
import { hiddenTiles } from '../../../words/board.ts';
import type { Cue } from '../../widgets/synthesiser.ts';
import { categoryAndClue, FINISH_GAME, finalistNote, judging, SKIP_TURN, toPlay, verdicts } from '../common.ts';
import type { GameModule, HostAction, ResultsProps, TitleCard } from '../module.ts';
import { Scoreboard } from '../scoreboard.tsx';
import { RULE_CARDS } from './choices/rule-cards.tsx';
import { Face } from './face.tsx';
import { NextRound } from './next-round.tsx';
import { WheelScreenWithTries } from './tries.tsx';

const CUES: Partial<Record<WheelView['last']['type'], Cue>> = {
  dealt: ['up'],
  solved: ['win'],
  wrong: ['miss'],
  skipped: ['down'],
  buzzed: ['buzz'],
  picked: ['land'],
  turned: ['found', 1],
  timeUp: ['bust'],
};

function cue(view: WheelView): Cue | undefined {
  const [{ last }, wedge] = [view, landedOn(view)];
  if ('found' in last) return last.found > 0 ? ['found', last.found] : ['miss'];
  if (last.type === 'spun') return [wedge === 'bankrupt' ? 'bust' : wedge === 'loseTurn' ? 'miss' : 'land'];
  return CUES[last.type];
}

const partOf = ({ segment, round, rounds }: WheelView) =>
  SEGMENT_TITLES[segment] ?? message('stage.wheel.round', { round, rounds });

function titleCard(view: WheelView, seats: readonly Seat[]): TitleCard | null {
  const { last, deal, segment, bonus, rules } = view;
  if (last.type !== 'dealt') return null;
  const part = partOf(view);
  if (deal === 1) return { title: wheel.title, note: part, opening: true };
  if (bonus)
    return { title: part, note: finalistNote(seats, bonus.seat, amountIn(view, rules.bonusPrize)), opening: false };
  const amount = amountIn(view, Math.max(...amountsOf(wedgesOf(view))));
  const grown = rules.growth > 0 && segment === 'round';
  return { title: part, note: grown ? message('stage.wheel.topWedge', { amount }) : undefined, opening: false };
}

function tension({ phase, bonus, board }: WheelView): number | null {
  if (phase === 'buzz') return 1 - hiddenTiles(board) / board.length;
  return bonus && phase !== 'ended' ? 1 - bonus.seconds / BONUS_SECONDS : null;
}

const SKIP_PUZZLE: HostAction<WheelMove> = {
  label: message('stage.wheel.skipPuzzle'),
  letter: 'P',
  move: { type: 'drop' },
};

function Results(props: ResultsProps<WheelView>) {
  const { view, seats } = props.snapshot;
  return (
    <Scoreboard
      {...props}
      rows={standings(view, seats)}
      unit={view.rules.unit}
      played={view.recap}
      language={view.language}
    />
  );
}

export const wheelModule: GameModule<WheelView, WheelMove> = {
  Poster: () => <Face rules={RULE_SETS.tv} />,
  lineUp: ['person', 'easy'],
  choices: { controls: [RULE_CARDS] },
  Screen: WheelScreenWithTries,
  Next: NextRound,
  Results,
  frame: (view) => ({
    layout: 'wheel',
    title: wheel.title,
    rules: wheel.rules({ rules: view.rules }),
    progress: partOf(view),
    blank: !view.board.some((tile) => tile && /\p{L}/u.test(tile)) || view.segment !== 'round',
  }),

  suspense: (view) => (view.last.type === 'spun' ? { ms: showTime(view), cue: ['spin', showTime(view) / 1000] } : null),
  titleCard,
  tension,
  cue,
  status: ({ last, category, clue, turn, players, rules }, seats) => [
    ...(last.type === 'dealt' ? categoryAndClue({ category, clue }) : []),
    ...toPlay(turn, seats),
    ...(turn === null
      ? []
      : [message('stage.wheel.inHand', { amount: amountIn({ rules }, players[turn]?.money ?? 0) })]),
  ],

  hostActions: ({ turn }) => [...verdicts(turn), SKIP_TURN, SKIP_PUZZLE],
  attempt: ({ last }, { move }) =>
    last.type === 'wrong' && move && 'text' in move
      ? { seat: last.seat, text: `${move.text}`, accept: judging(last.seat, true) }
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
  end: () => FINISH_GAME,
};
