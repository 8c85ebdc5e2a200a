// Toss-up and its practice in the browser.
import { practice, tossup } from '../../../games/tossup/index.ts';
import type { PracticeMove, PracticeView } from '../../../games/tossup/practice.ts';
import type { TossUpAnswer, TossUpMove, TossUpOwn, TossUpView } from '../../../games/tossup/types.ts';
import { message } from '../../../messages/message.ts';
import type { Cue } from '../../widgets/synthesiser.ts';
import { useWords } from '../../widgets/words.tsx';
import { END_GAME, FINISH_GAME, quit, verdicts } from '../common.ts';
import type { GameModule, HostAction, NextProps } from '../module.ts';
import { NextButton } from '../next-button.tsx';
import { Arena } from './arena.tsx';
import { tensionOf } from './dial.tsx';
import { PhoneScreen } from './phone.tsx';
import { Crowd } from './poster.tsx';
import { PracticeScreen } from './practice.tsx';
import type { TossUpProps } from './props.ts';
import { PracticeResults, TossUpResults } from './results.tsx';
import { boardStatus } from './speech.ts';

const CUES: Partial<Record<TossUpView['last']['type'], Cue>> = {
  dealt: ['up'],
  buzzed: ['buzz'],
  wrong: ['miss'],
  solved: ['win'],
  finished: ['win'],
  accepted: ['land'],
};

function cue(view: TossUpView): Cue | undefined {
  if (view.last.type === 'turned') return ['tick', tensionOf(view)];
  if (view.last.type === 'revealed') return [view.right ? 'win' : 'down'];
  return CUES[view.last.type];
}

const REVEAL: HostAction<TossUpMove> = { label: message('stage.tossup.reveal'), letter: 'R', move: { type: 'reveal' } };
const PAUSE: HostAction<TossUpMove> = {
  label: message('stage.tossup.pause'),
  letter: 'P',
  move: { type: 'pause', on: true },
};

const Screen = (props: TossUpProps) =>
  props.own ? <PhoneScreen {...props} own={props.own as TossUpOwn} /> : <Arena {...props} />;

function Next({ act }: NextProps<TossUpView, TossUpMove>) {
  const t = useWords();
  return <NextButton label={t('stage.tossup.next')} act={act} />;
}

export const tossupModule: GameModule<TossUpView, TossUpMove | TossUpAnswer> = {
  Poster: Crowd,
  featured: true,
  lineUp: ['person', 'person'],
  ways: [
    {
      game: tossup.name,
      room: false,
      label: message('stage.tossup.buzzers'),
      note: message('stage.tossup.buzzers.note'),
    },
    { game: tossup.name, room: true, label: message('setup.phones'), note: message('stage.tossup.phones.note') },
    {
      game: practice.name,
      room: false,
      label: message('stage.practice.alone'),
      note: message('stage.practice.alone.note'),
    },
  ],
  Screen,
  Next,
  Results: TossUpResults,
  frame: ({ round, rounds }) => ({
    layout: 'tossup',
    title: tossup.title,
    rules: tossup.rules({}),
    progress: message('stage.tossup.word', { round, rounds }),
  }),

  tension: (view) => (view.phase === 'open' ? tensionOf(view) : null),
  cue,
  status: boardStatus,

  hostActions: ({ buzzed }) => (buzzed === null ? [REVEAL, PAUSE] : [REVEAL, ...verdicts(buzzed)]),
  end: () => FINISH_GAME,
};

function practiceCue(view: PracticeView): Cue | undefined {
  const { last, over } = view;
  if (last.type === 'ended') return over ? ['win'] : last.mark === 'wrong' ? ['down'] : ['found', 2];
  if (last.type === 'turned') return ['tick', tensionOf(view)];
  return last.type === 'wrong' ? ['miss'] : undefined;
}

export const practiceModule: GameModule<PracticeView, PracticeMove> = {
  Poster: Crowd,
  Screen: PracticeScreen,
  Results: PracticeResults,
  frame: ({ got, words }) => ({
    layout: 'tossup',
    title: practice.title,
    rules: practice.rules({}),
    progress: message('stage.practice.progress', { got, words }),
  }),

  cue: practiceCue,
  status: boardStatus,

  hostActions: () => [],
  giveUp: (_view, _seats, host) => quit(host),
  end: () => END_GAME,
};
