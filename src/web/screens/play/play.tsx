// A game in play, at any table: the bar, the host's strip, the game's own screen and its caption.
import './play.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Move } from '../../../core/game.ts';
import { isContestantMove, isPrivateMove } from '../../../core/moves.ts';
import { nameOf } from '../../../core/seats.ts';
import { type Message, message } from '../../../messages/message.ts';
import type { Device, Viewer } from '../../games/module.ts';
import { useServices } from '../../services.ts';
import type { Table, TableState } from '../../tables/table.ts';
import { Clock } from '../../widgets/clock.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import { useDraft } from '../../widgets/draft.ts';
import { primary } from '../../widgets/focus.ts';
import { IconButton } from '../../widgets/icon.tsx';
import { useKeysForGame } from '../../widgets/keys.ts';
import { Page } from '../../widgets/page.tsx';
import { useTheme } from '../../widgets/theme.ts';
import { ReaderContext, useWords } from '../../widgets/words.tsx';
import { useHostKeys } from '../host/actions.ts';
import { HostStrip } from '../host/strip.tsx';
import { Afterwards } from '../results/afterwards.tsx';
import { Sharing } from '../results/sharing.tsx';
import { useActing } from './acting.ts';
import { activeGame, captionOf } from './active-game.ts';
import { Between } from './between.tsx';
import { useCeremony } from './ceremony.ts';
import { Confetti } from './confetti.tsx';
import { Hints } from './hints.tsx';
import { Menu } from './menu.tsx';
import { Paused } from './paused.tsx';
import { useShowing } from './showing.ts';
import { Card, useTitleCard } from './title-card.tsx';

/** While the wheel turns, the screen keeps all of these as they were before the spin. */
interface PlayProps {
  readonly table: Table;
  readonly state: TableState;
  readonly device: Device;
  readonly host: boolean;
  /** Whether this screen may move for the seat whose turn it is. */
  readonly mayMove: boolean;
  /** A phone's own seat, unless it shares it. */
  readonly seat?: number | null | undefined;
  /** In a room, the member whose go it is. */
  readonly member?: string | undefined;
  /** In a room, how many players are there now. */
  readonly present?: number | undefined;
  /** Says whom the game is waiting for, in place of the usual line. */
  readonly waiting?: Message | null | undefined;
  readonly banner?: ComponentChildren;
  readonly detail?: ComponentChildren;
  /** More for the host's strip. */
  readonly controls?: ComponentChildren;
  /** What a screen that is not the host's offers once the game is over. */
  readonly afterwards?: ComponentChildren;
}

function GameScreen(latest: PlayProps) {
  const t = useWords();
  const { coach } = useServices();
  const silent = latest.device === 'phone' || latest.device === 'backstage';
  const { shown, coming, fresh } = useShowing(latest, silent);
  const { table, state, device, host, mayMove, member, present, waiting, banner, detail, controls } = shown;
  const { snapshot } = state;
  const { view, seats, step } = snapshot;
  const { game, module } = activeGame(snapshot);
  const moving = view.turn !== null && !seats[view.turn]?.bot && mayMove;
  const { remark, say, act } = useActing(table, state, moving);
  const { resultsUp, celebrating, showResults } = useCeremony(view.over && !!module.Results, silent);
  const card = useTitleCard(snapshot, !silent && (fresh || step === 0));
  const [editing, setEditing] = useDraft('players');
  const [hosting, setHosting] = useState(device === 'backstage' || editing !== null);
  // Controls that were left open over the stage would hide the winner's name.
  useLayoutEffect(() => {
    if (celebrating && !state.backstage && editing === null) setHosting(false);
  }, [celebrating]);
  useKeysForGame();
  useHostKeys(host, snapshot, act, () => setHosting(!hosting));

  /** Why this screen may not make a move, whatever the rules would say of it. */
  const notHere = (move: Move): Message | null => {
    if (moving || isPrivateMove(game, move) || (host && !isContestantMove(game, move))) return null;
    if (view.turn === null) return message('play.notNow');
    return message('play.turnOf', { name: member ?? nameOf(seats, view.turn) });
  };
  const refusal = (move: Move) =>
    game.private && isPrivateMove(game, move)
      ? game.private.refusal(view, state.own?.view, move)
      : (notHere(move) ?? game.refusal(view, move));
  const viewer: Viewer = { device, host, own: state.own?.view, tally: state.tally, backstage: state.backstage };
  const frame = module.frame(view);
  const said = coming ? '' : remark ? t(remark) : captionOf(snapshot, t);
  const saving = host && !view.over;
  const progress = frame.progress ?? (frame.ownTitle ? frame.title : null);
  useTheme(frame.theme);
  const giveUp = view.over ? null : module.giveUp?.(view, seats, host);
  const afterwards = host ? (
    <Afterwards hints={state.hints} backstage={!!state.backstage} table={table} game={game.name} say={say} />
  ) : (
    shown.afterwards
  );

  return (
    <Page
      title={frame.ownTitle || t(resultsUp ? game.title : frame.title)}
      kind={resultsUp ? 'fitted results' : `fitted stage ${frame.layout}`}
      rules={frame.rules.map((rule) => t(rule))}
      silent={silent}
      detail={
        <>
          {detail}
          {progress && !resultsUp && <span class="progress">{t(progress)}</span>}
          {state.deadline && !coming && !game.timer?.(view) && (
            <Clock deadline={state.deadline} seconds={snapshot.clock} />
          )}
          {snapshot.paused && <Paused onResume={host ? () => act({ type: 'pause', on: false }) : undefined} />}
          {state.hints && view.turn !== null && !game.coachRefusal?.(view) && (
            <Hints snapshot={snapshot} mayAsk={moving} odds={!frame.blank} say={say} />
          )}
        </>
      }
      tools={
        <>
          {saving && <Sharing table={table} hints={state.hints} place="bar" />}
          {host && (
            <IconButton icon="host" label={t('host.controls')} pressed={hosting} onClick={() => setHosting(!hosting)} />
          )}
          {!resultsUp && (
            <Menu silent={silent} tiles={!!game.puzzles}>
              {(close) => (
                <>
                  {saving && <Sharing table={table} hints={state.hints} place="menu" />}
                  {giveUp && (host || device === 'phone') && (
                    // The question is put for one turn, and goes with it.
                    <Confirm
                      key={view.turn}
                      label={t(giveUp.label)}
                      question={t(giveUp.question)}
                      off={!!refusal(giveUp.move)}
                      onConfirm={() => {
                        close();
                        act(giveUp.move);
                      }}
                    />
                  )}
                </>
              )}
            </Menu>
          )}
        </>
      }
      aside={
        <>
          {banner}
          {hosting && host && (
            <HostStrip
              {...{ table, state, act, controls }}
              editing={editing !== null}
              onEditing={(on) => setEditing(on ? '' : null)}
            />
          )}
        </>
      }
    >
      {resultsUp && module.Results ? (
        <module.Results
          {...viewer}
          snapshot={snapshot}
          act={act}
          say={say}
          actions={
            <>
              {remark && <p class="problem">{t(remark)}</p>}
              {afterwards || <p class="waiting">{t('play.thanks')}</p>}
            </>
          }
        />
      ) : (
        <module.Screen
          {...viewer}
          {...{ view, fresh, seats, member, present, remark, coach, refusal, say }}
          paused={snapshot.paused}
          deadline={state.deadline}
          coming={coming?.view ?? null}
          mayQuit={!!giveUp}
          act={(move) => (notHere(move) ? say(notHere(move)) : act(move))}
          caption={
            // When a game ends here, the result takes the focus, so that a stray Enter leaves it standing.
            <p
              class={remark ? 'caption remark' : 'caption'}
              style={{ '--length': said.length || 1 }}
              tabIndex={-1}
              {...primary(view.over && !module.Results)}
            >
              {said}
            </p>
          }
          instead={
            !moving && (
              <Between
                {...{ table, snapshot, host, member, waiting, afterwards, act }}
                onResults={device === 'backstage' ? null : showResults}
              />
            )
          }
        />
      )}
      {card && !coming && !view.over && <Card card={card} ownTitle={frame.ownTitle} seats={seats} />}
      {(celebrating || (fresh && module.cue(view)?.[0] === 'win')) && <Confetti key={`${step} ${celebrating}`} />}
    </Page>
  );
}

/** The seat that narration calls "you": a phone's own, or that of the only person at a game on this device. */
function readerSeat({ device, seat, state }: PlayProps): number | null | undefined {
  const people = state.snapshot.seats.flatMap(({ bot }, place) => (bot ? [] : [place]));
  return device === 'local' && people.length === 1 ? people[0] : seat;
}

export function Play(props: PlayProps) {
  const reader = readerSeat(props);
  return (
    <ReaderContext.Provider value={(seat) => seat === reader}>
      <GameScreen {...props} />
    </ReaderContext.Provider>
  );
}
