// What a room plays next, built from each game's declaration: the game, its puzzles, the teams and the options.
import { useRef, useState } from 'preact/hooks';
import { LEVELS, MAX_SEATS } from '../../../core/seats.ts';
import { hasCoach } from '../../../games/coached.ts';
import { GAME_NAMES, GAMES, variantsOf } from '../../../games/index.ts';
import type { Message } from '../../../messages/message.ts';
import { gameOf } from '../../../rooms/plan.ts';
import type { Plan, PublicPlan } from '../../../rooms/protocol.ts';
import { useServices } from '../../services.ts';
import { Button } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Problem } from '../../widgets/problem.tsx';
import { Stepper } from '../../widgets/stepper.tsx';
import { useWording, useWords } from '../../widgets/words.tsx';
import { lastDraft } from '../setup/draft.ts';
import { hasControls, OptionControls, OwnControls } from '../setup/option-controls.tsx';
import type { Act } from './actions.ts';
import { familyOf, takesBots } from './plan.ts';
import { PuzzleMenu } from './puzzle-menu.tsx';
import { defaultTeamNames } from './roster.ts';

type Changes = Partial<Omit<Plan, 'puzzles'>>;

interface Props {
  plan: PublicPlan;
  change(part: Changes): void;
}

/** Each game, followed by the other ways to play it. */
const ROOM_GAMES = GAME_NAMES.flatMap((name) => [GAMES[name], ...variantsOf(name)]).filter(
  ({ only }) => only !== 'device',
);

const BOTS = { easy: 'lobby.easyBots', medium: 'lobby.mediumBots', hard: 'lobby.hardBots' } as const;

function BotMenu({ plan, change }: Props) {
  const t = useWords();
  const counts = Array.from({ length: MAX_SEATS - plan.teams.length }, (_, i) => i + 1);
  const some = counts.flatMap((bots) => LEVELS.map((level) => ({ bots, level })));
  return (
    <select
      aria-label={t('lobby.bots')}
      value={some.findIndex(({ bots, level }) => bots === plan.bots && level === plan.level)}
      onChange={(event) => change(some[Number(event.currentTarget.value)] ?? { bots: 0 })}
    >
      <option value={-1}>{t('lobby.noBots')}</option>
      {some.map(({ bots, level }, i) => (
        <option key={i} value={i}>
          {t(BOTS[level], { count: bots })}
        </option>
      ))}
    </select>
  );
}

function Options({ plan, change, problem }: Props & { problem: Message | null }) {
  const t = useWords();
  const [open, setOpen] = useState(false);
  const choosing = {
    game: gameOf(plan),
    options: plan.options,
    onChange: (options: Plan['options']) => change({ options }),
  };
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t('lobby.options')}
      </Button>
      {open && (
        <Dialog title={t('lobby.options')} wide={hasControls(choosing.game, 'card')} onClose={() => setOpen(false)}>
          <OwnControls {...choosing} place="card" />
          <div class="row">
            <OptionControls {...choosing}>
              {hasCoach(familyOf(plan)) && (
                <Chip on={plan.hints} onChange={(hints) => change({ hints })}>
                  {t('setup.hints')}
                </Chip>
              )}
            </OptionControls>
            {takesBots(plan) && <BotMenu plan={plan} change={change} />}
          </div>
          <Problem of={problem} />
          <div class="row">
            <Button main onClick={() => setOpen(false)}>
              {t('lobby.done')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Shows changes at once, until the room has answered them all. Otherwise two quick taps on a stepper would count as one. */
function usePlan(stored: PublicPlan, act: Act): Props {
  const [unanswered, setUnanswered] = useState<Changes>({});
  const asked = useRef(0);
  const change = async (part: Changes) => {
    asked.current++;
    setUnanswered({ ...unanswered, ...part });
    await act({ type: 'lobby', plan: part });
    if (--asked.current === 0) setUnanswered({});
  };
  return { plan: { ...stored, ...unanswered }, change };
}

export function Planning({ plan: stored, act, problem }: { plan: PublicPlan; act: Act; problem: Message | null }) {
  const t = useWords();
  const { plan, change } = usePlan(stored, act);
  const named = [...stored.teams, ...stored.spareTeams];
  const wording = useWording();
  const { store } = useServices();
  const names = defaultTeamNames(wording).map((name, place) => named[place] ?? name);
  // Another game comes with the options that its set-up screen has.
  const switchTo = (game: string) => change({ game, options: lastDraft(store, familyOf({ game }), wording).options });
  return (
    <>
      <div class="row planning">
        <select
          aria-label={t('lobby.game')}
          value={plan.game}
          onChange={(event) => switchTo(event.currentTarget.value)}
        >
          {ROOM_GAMES.map(({ name, title }) => (
            <option key={name} value={name}>
              {t(title)}
            </option>
          ))}
        </select>
        {gameOf(plan).puzzles && <PuzzleMenu plan={plan} onChange={(part) => act({ type: 'lobby', plan: part })} />}
        <Stepper
          label={t('lobby.teams')}
          value={plan.teams.length}
          most={MAX_SEATS - (takesBots(plan) ? plan.bots : 0)}
          onChange={(wanted) => change({ teams: names.slice(0, wanted) })}
        />
        <Options plan={plan} change={change} problem={problem} />
      </div>
      <Button look="gold" main onClick={() => act({ type: 'start' })}>
        {t('setup.start')}
      </Button>
    </>
  );
}
