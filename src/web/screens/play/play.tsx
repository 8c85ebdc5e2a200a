// A game on stage, at any table: the bar, the host's strip, the game's own screen and its caption.
import './play.css';
import './podiums.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { nameOf } from '../../../core/seats.ts';
import { gameOf } from '../../../games/show/rules.ts';
import { ACT_TITLES } from '../../../games/show/wording.ts';
import { ONE_STRIKE_RULE } from '../../../games/strikes/wording.ts';
import type { AnyMove, Table, TableState } from '../../tables/table.ts';
import { announce } from '../../widgets/announce.ts';
import { IconButton } from '../../widgets/icon.tsx';
import { lazy } from '../../widgets/lazy.tsx';
import { Page } from '../../widgets/page.tsx';
import { useHostKeys } from '../host/actions.ts';
import { Between } from './between.tsx';
import { Hints } from './hints.tsx';
import { captionOf, cueOf, gameIn, sceneOf, showIn } from './scene.ts';
import { useShowing } from './showing.ts';
import { Stage } from './stages.tsx';

const HostStrip = lazy(async () => (await import('../host/strip.tsx')).HostStrip);
const Clock = lazy(async () => (await import('./clock.tsx')).Clock);
const Confetti = lazy(async () => (await import('./confetti.tsx')).Confetti);
const Results = lazy(async () => (await import('../results/results.tsx')).Results);

/** How long the last board or the car stays up before the scoreboard. */
const CURTAIN_MS = 7000;

export interface PlayProps {
  readonly table: Table;
  readonly state: TableState;
  readonly host: boolean;
  /** Whether this screen may move for the seat whose turn it is. */
  readonly mayMove: boolean;
  /** In a room, the member whose go it is. */
  readonly member?: string | undefined;
  readonly silent?: boolean;
  readonly banner?: ComponentChildren;
  readonly detail?: ComponentChildren;
  /** More for the host's strip. */
  readonly controls?: ComponentChildren;
}

/** Whether the scoreboard is up. It follows the end of a game that has one, after a pause. */
function useCurtain(ended: boolean): [boolean, () => void] {
  const [down, setDown] = useState(ended);
  useEffect(() => {
    const timer = setTimeout(setDown, ended ? CURTAIN_MS : 0, ended);
    return () => clearTimeout(timer);
  }, [ended]);
  return [ended && down, () => setDown(true)];
}

export function Play({ table, state, host, mayMove, member, silent = false, banner, detail, controls }: PlayProps) {
  const { shown, coming, fresh } = useShowing(state.snapshot, silent);
  const [remark, setRemark] = useState({ text: '' });
  // A refusal may come together with the step that caused it, so a remark belongs to the step that it is drawn at.
  const remarkedAt = useMemo(() => state.snapshot.step, [remark]);
  const [hosting, setHosting] = useState(!!state.backstage);
  const { view, seats, step } = shown;
  const game = gameIn(shown);
  const scene = sceneOf(shown);
  const show = showIn(shown);
  const scored = !!show || scene.game === 'wheel';
  const [curtain, lowerCurtain] = useCurtain(view.over && scored);

  const say = (text: string) => {
    setRemark({ text });
    announce(text);
  };
  const report = (refusal: string | null) => refusal && say(refusal);
  const act = (move: AnyMove) => void table.send(move).then(report);
  useHostKeys(host, state.snapshot, act, () => setHosting(!hosting));

  const moving = view.turn !== null && !seats[view.turn]?.bot && mayMove;
  const player = view.turn === null ? '' : nameOf(seats, view.turn);
  const refusal = (move: AnyMove) =>
    moving ? game.refusal(view, move) : player ? `It is ${member ?? player}'s turn.` : 'Not now.';
  const remarked = remark.text && remarkedAt === step;
  const shared = { table, snapshot: shown, host, act, report };
  const variant = scene.game === 'strikes' && scene.view.oneStrike ? [ONE_STRIKE_RULE] : [];

  return (
    <Page
      title={show && !curtain ? ACT_TITLES[show.act.name] : game.title}
      kind={curtain ? 'fitted results' : `fitted stage ${scene.game}`}
      rules={[...(show && !curtain ? gameOf(show.act) : game).rules, ...variant]}
      silent={silent}
      detail={
        <>
          {detail}
          {scene.game === 'wheel' && !curtain && `Round ${scene.view.round} of ${scene.view.rounds}`}
          {state.deadline && !coming && <Clock deadline={state.deadline} seconds={shown.clock} />}
          {state.hints && view.turn !== null && !game.coachRefusal?.(view) && (
            <Hints snapshot={shown} mayAsk={moving} say={say} />
          )}
        </>
      }
      tools={
        host && <IconButton icon="host" label="Host controls" pressed={hosting} onClick={() => setHosting(!hosting)} />
      }
      aside={
        <>
          {banner}
          {hosting && <HostStrip table={table} state={state} act={act} controls={controls} />}
        </>
      }
    >
      {curtain ? (
        <Results {...shared} remark={remarked ? remark.text : ''} />
      ) : (
        <Stage
          scene={scene}
          coming={coming && sceneOf(coming)}
          {...{ fresh, seats, member, refusal, say }}
          mayQuit={host && !show}
          act={(move) => (moving ? act(move) : report(refusal(move)))}
          caption={
            <p class={remarked ? 'caption remark' : 'caption'}>
              {coming ? '' : remarked ? remark.text : captionOf(shown)}
            </p>
          }
          instead={!moving && <Between {...shared} member={member} onResults={scored ? lowerCurtain : undefined} />}
        />
      )}
      {fresh && cueOf(shown)?.[0] === 'win' && <Confetti key={step} />}
    </Page>
  );
}
