// The show in the browser: each act is shown by the module of its own game.
import type { Seat } from '../../../core/seats.ts';
import { show } from '../../../games/show/index.ts';
import { type Act, isWheel, type ShowView, wheelOf } from '../../../games/show/rules.ts';
import { showStandings } from '../../../games/show/standings.ts';
import { actTitle, celebration, forPrize } from '../../../games/show/wording.ts';
import { strikes } from '../../../games/strikes/index.ts';
import { DIGITS } from '../../../games/strikes/price.ts';
import { message } from '../../../messages/message.ts';
import { useWords } from '../../widgets/words.tsx';
import { END_GAME, finalistNote } from '../common.ts';
import { hiloModule } from '../hilo/index.tsx';
import type { Frame, GameModule, NextProps, ResultsProps, ScreenProps, TitleCard } from '../module.ts';
import { NextButton } from '../next-button.tsx';
import { Scoreboard } from '../scoreboard.tsx';
import { strikesModule } from '../strikes/index.tsx';
import { wheelModule } from '../wheel/index.tsx';
import { SHOW_CHOICES } from './choices/index.ts';

const MODULES: Record<Act['name'], GameModule> = {
  opener: hiloModule,
  wheel: wheelModule,
  tiebreak: hiloModule,
  finale: strikesModule,
  bonus: wheelModule,
};

const moduleOf = (act: Act) => MODULES[act.name];

/** The latest step was the show's own, so the act's is old news. */
const ended = ({ last }: ShowView) => last.type === 'left' || last.type === 'closed';

function Screen({ view: { act, programme }, coming, ...props }: ScreenProps<ShowView>) {
  const { Screen: ActScreen } = moduleOf(act);
  return (
    <ActScreen
      key={act.name}
      {...props}
      prize={programme.prize}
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
      rows={showStandings(view, seats).map((row) => (view.programme.prize ? { ...row, car: null } : row))}
      played={wheel?.recap ?? []}
      language={wheel?.language}
      unit={view.unit}
      headline={celebration(view, seats) ?? message('scoreboard.scores')}
      prize={<strikesModule.Poster />}
    />
  );
}

function frame(view: ShowView): Frame {
  const { act, programme } = view;
  const { progress, ...own } = moduleOf(act).frame(act.view);
  // The act's title already names a toss-up or the bonus round.
  const inRound = isWheel(act) && act.view.segment === 'round';
  return {
    ...own,
    ...(inRound && { progress }),
    rules: own.rules.map((rule) => forPrize(rule, programme)),
    title: actTitle(view),
    ownTitle: programme.title,
    theme: programme.theme,
  };
}

function titleCard(view: ShowView, seats: readonly Seat[]): TitleCard | null {
  const { act, programme, last } = view;
  if (last.type !== 'started' && last.type !== 'dealt') return null;
  const first = programme.opener === 'hilo' ? act.name === 'opener' : isWheel(act) && act.view.deal === 1;
  if (first) return { title: show.title, note: actTitle(view), opening: true };
  if (act.name === 'finale') {
    const note = finalistNote(seats, act.view.seat, programme.prize || message('show.theCar'));
    return { title: strikes.title, note, opening: false };
  }
  const card = moduleOf(act).titleCard?.(act.view, seats) ?? { title: actTitle(view) };
  const billed = act.name === 'bonus' && act.view.bonus && programme.prize;
  return { ...card, ...(billed && { note: finalistNote(seats, act.view.turn ?? 0, billed) }), opening: false };
}

export const showModule: GameModule<ShowView> = {
  Poster: () => [hiloModule, wheelModule, strikesModule].map(({ Poster }, i) => <Poster key={i} />),
  featured: true,
  lineUp: ['person', 'person'],
  choices: SHOW_CHOICES,
  Screen,
  Next,
  Results,
  frame,

  suspense: (view) => (ended(view) ? null : (moduleOf(view.act).suspense?.(view.act.view) ?? null)),
  titleCard,
  tension: ({ act, over }) => {
    if (over) return null;
    return act.name === 'finale' ? act.view.placed / DIGITS : (moduleOf(act).tension?.(act.view) ?? null);
  },
  cue: (view) => (ended(view) ? undefined : moduleOf(view.act).cue(view.act.view)),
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
