// Everyone plays, in the browser. Each phone shows its own game, and every other screen shows the room's.
import type { Game } from '../../../core/game.ts';
import type { EveryoneOwn, EveryoneView } from '../../../games/everyone/index.ts';
import { gameNamed } from '../../../games/index.ts';
import { message } from '../../../messages/message.ts';
import { Confirm } from '../../widgets/confirm.tsx';
import { useWords } from '../../widgets/words.tsx';
import { hiloModule } from '../hilo/index.tsx';
import type { GameModule, NextProps } from '../module.ts';
import { strikesModule } from '../strikes/index.tsx';
import { practiceModule } from '../tossup/index.tsx';
import { hiloChart, strikesChart } from './charts.ts';
import { histogramOf } from './histogram.tsx';
import { RACE } from './race.tsx';
import { BEGIN, type Display, EveryoneScreen } from './screen.tsx';

const FINISH = { label: message('class.finish'), question: message('class.finishAsk'), move: { type: 'finish' } };

function Next({ act }: NextProps) {
  const t = useWords();
  return (
    <div class="actions">
      <Confirm look="plain" label={t(FINISH.label)} question={t(FINISH.question)} onConfirm={() => act(FINISH.move)} />
    </div>
  );
}

function everyoneModule({ Poster }: Pick<GameModule, 'Poster'>, display: Display): GameModule<EveryoneView> {
  return {
    Poster,
    Screen: (props) => <EveryoneScreen {...props} display={display} />,
    Next,
    frame({ game, options }) {
      const { title, rules } = gameNamed(game) as Game;
      return { layout: 'everyone', title, rules: [message('everyone.rules'), ...rules(options)] };
    },
    ownGame({ game, over }, own) {
      const { view, outcomes } = (own ?? {}) as Partial<EveryoneOwn>;
      return view && !over ? { game, view, again: outcomes?.length ? BEGIN : null } : null;
    },
    cue: ({ over }) => (over ? ['win'] : undefined),
    status: () => [],
    hostActions: () => [],
    end: () => FINISH,
  };
}

export const everyoneHiLo = everyoneModule(hiloModule, histogramOf(hiloChart));
export const everyoneStrikes = everyoneModule(strikesModule, histogramOf(strikesChart));
export const everyonePractice = everyoneModule(practiceModule, RACE);
