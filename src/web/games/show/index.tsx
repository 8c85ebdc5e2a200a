// The show in the browser: each act is shown by the module of its own game.
import { type Act, type ShowView, wheelOf } from '../../../games/show/rules.ts';
import { showStandings } from '../../../games/show/standings.ts';
import { actTitle } from '../../../games/show/wording.ts';
import { message } from '../../../messages/message.ts';
import { useWords } from '../../widgets/words.tsx';
import { END_GAME } from '../common.ts';
import { hiloModule } from '../hilo/index.tsx';
import type { GameModule, NextProps, ResultsProps, ScreenProps } from '../module.ts';
import { NextButton } from '../next-button.tsx';
import { Scoreboard } from '../scoreboard.tsx';
import { strikesModule } from '../strikes/index.tsx';
import { wheelModule } from '../wheel/index.tsx';

const MODULES: Record<Act['name'], GameModule> = {
  opener: hiloModule,
  wheel: wheelModule,
  tiebreak: hiloModule,
  finale: strikesModule,
  bonus: wheelModule,
};

const moduleOf = (act: Act) => MODULES[act.name];

function Screen({ view: { act }, coming, ...props }: ScreenProps<ShowView>) {
  const { Screen: ActScreen } = moduleOf(act);
  return (
    <ActScreen
      key={act.name}
      {...props}
      view={act.view}
      coming={coming?.act.name === act.name ? coming.act.view : null}
    />
  );
}

function Next({ view: { act }, act: send }: NextProps<ShowView>) {
  const t = useWords();
  const { Next: ActNext } = moduleOf(act);
  if (ActNext && !act.view.over) return <ActNext view={act.view} act={send} />;
  return <NextButton label={t(act.name === 'opener' ? 'stage.show.toWheel' : 'stage.show.next')} act={send} />;
}

function Results(props: ResultsProps<ShowView>) {
  const { view, seats } = props.snapshot;
  const wheel = wheelOf(view);
  return (
    <Scoreboard
      {...props}
      rows={showStandings(view, seats)}
      played={wheel?.recap ?? []}
      language={wheel?.language}
      prize={<strikesModule.Poster />}
    />
  );
}

export const showModule: GameModule<ShowView> = {
  Poster: () => [hiloModule, wheelModule, strikesModule].map(({ Poster }, i) => <Poster key={i} />),
  featured: true,
  lineUp: ['person', 'person'],
  Screen,
  Next,
  Results,
  frame: (view) => ({ ...moduleOf(view.act).frame(view.act.view), title: actTitle(view) }),

  suspense: ({ act, last }) =>
    last.type === 'left' || last.type === 'closed' ? null : (moduleOf(act).suspense?.(act.view) ?? null),
  cue: ({ act, last }) => (last.type === 'left' || last.type === 'closed' ? undefined : moduleOf(act).cue(act.view)),
  status: ({ act }, seats) => moduleOf(act).status(act.view, seats),

  hostActions: ({ act }) => moduleOf(act).hostActions(act.view),
  attempt: ({ act }, backstage) => moduleOf(act).attempt?.(act.view, backstage) ?? null,
  scores: ({ act }) => moduleOf(act).scores?.(act.view) ?? null,
  // Nobody quits an act: only the host ends the show.
  giveUp: ({ act }, seats) => moduleOf(act).giveUp?.(act.view, seats, false) ?? null,
  end: ({ act }) =>
    act.name === 'wheel' && !act.view.over
      ? {
          ...wheelModule.end(act.view),
          label: message('stage.show.endWheel'),
          question: message('stage.show.endWheel.question'),
        }
      : END_GAME,
};
