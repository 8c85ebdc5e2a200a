// What a room plays next: the game, the teams, the computer players and the puzzles.
import { useMemo, useState } from 'preact/hooks';
import { LEVELS, MAX_SEATS } from '../../../core/seats.ts';
import { count } from '../../../core/text.ts';
import { GAME_NAMES, GAMES } from '../../../games/index.ts';
import { PACKS } from '../../../packs/catalogue.ts';
import type { HostAction, Plan, PublicPlan } from '../../../rooms/protocol.ts';
import { MAX_ROUNDS } from '../../../words/setup.ts';
import { useServices } from '../../services.ts';
import { keptLists, openList } from '../../storage/lists.ts';
import { Button } from '../../widgets/button.tsx';
import { Stepper } from '../../widgets/stepper.tsx';
import { listPlan, TEAM_NAMES } from './open.ts';

interface Option {
  readonly label: string;
  readonly chosen: boolean;
  choose(): void;
}

interface Props {
  plan: PublicPlan;
  change(part: Partial<Plan>): void;
}

function Menu({ label, options }: { label: string; options: readonly Option[] }) {
  return (
    <select
      aria-label={label}
      value={options.findIndex(({ chosen }) => chosen)}
      onChange={(event) => options[event.currentTarget.selectedIndex]?.choose()}
    >
      {options.map((option, i) => (
        <option key={i} value={i}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

function Bots({ plan, change }: Props) {
  const none = { label: 'No bots', chosen: plan.bots === 0, choose: () => change({ bots: 0 }) };
  const some = Array.from({ length: MAX_SEATS - plan.teams.length }, (_, i) => i + 1).flatMap((bots) =>
    LEVELS.map((level) => ({
      label: count(bots, `${level} bot`),
      chosen: bots === plan.bots && level === plan.level,
      choose: () => change({ bots, level }),
    })),
  );
  return <Menu label="Computer players" options={[none, ...some]} />;
}

/** Of a list, the room tells only its size, so the one in use has an entry of its own. */
function Puzzles({ plan: { puzzles }, change }: Props) {
  const { store } = useServices();
  const lists = useMemo(() => keptLists(store), []);
  const [name, setName] = useState('Your list');
  const inOrder = 'size' in puzzles && puzzles.inOrder;
  const inUse = 'size' in puzzles ? [{ label: `${name} (${puzzles.size})`, chosen: true, choose() {} }] : [];
  const kept = lists.map((list) => ({
    label: list.name,
    chosen: false,
    async choose() {
      setName(list.name);
      const opened = await openList(store, list.id);
      if (opened) change(listPlan(opened, inOrder));
    },
  }));
  const builtIn = PACKS.map(({ id, title }) => ({
    label: title,
    chosen: 'pack' in puzzles && puzzles.pack === id,
    choose: () => change({ puzzles: { pack: id }, language: 'en' }),
  }));
  return <Menu label="Puzzles" options={[...inUse, ...kept, ...builtIn]} />;
}

export function Planning({ plan, act }: { plan: PublicPlan; act(action: HostAction): void }) {
  const change = (part: Partial<Plan>) => act({ type: 'lobby', plan: part });
  const teams = (wanted: number) => TEAM_NAMES.slice(0, wanted).map((name, i) => plan.teams[i] ?? name);
  const games = GAME_NAMES.map((game) => ({
    label: GAMES[game].title,
    chosen: game === plan.game,
    choose: () => change({ game }),
  }));
  return (
    <div class="planning">
      <div class="row">
        <Menu label="Game" options={games} />
        {GAMES[plan.game].puzzles && <Puzzles plan={plan} change={change} />}
        {plan.game !== 'strikes' && <Bots plan={plan} change={change} />}
      </div>
      <div class="row">
        <Stepper
          label="Teams"
          value={plan.teams.length}
          most={MAX_SEATS - plan.bots}
          onChange={(wanted) => change({ teams: teams(wanted) })}
        />
        {GAMES[plan.game].puzzles && (
          <Stepper label="Rounds" value={plan.rounds} most={MAX_ROUNDS} onChange={(rounds) => change({ rounds })} />
        )}
      </div>
      <Button look="gold" main onClick={() => act({ type: 'start' })}>
        Start
      </Button>
    </div>
  );
}
