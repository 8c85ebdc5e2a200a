// The teams on the big screen. Names never shrink to fit: a crowded team shows its latest arrivals, and counts the rest.
import './teams.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { seatsFor } from '../../../core/seats.ts';
import { list } from '../../../messages/message.ts';
import type { Team } from '../../../rooms/protocol.ts';
import { useWords } from '../../widgets/words.tsx';
import type { RoomProps } from './actions.ts';
import { takesBots } from './plan.ts';
import { usePlayerDialog } from './player-dialog.tsx';

/** Beyond this many players, or this many teams, names take the smaller of their two sizes. */
const ROOMY = { players: 24, teams: 4 };

/** Gives a ref for a list, and how many of its items lie wholly inside it. */
function useFitting(items: unknown) {
  const box = useRef<HTMLUListElement>(null);
  const [fitting, setFitting] = useState(Number.POSITIVE_INFINITY);
  useLayoutEffect(() => {
    const list = box.current as HTMLUListElement;
    const children = [...list.children] as HTMLElement[];
    const measure = () =>
      setFitting(children.filter((li) => li.offsetTop + li.offsetHeight <= list.clientHeight).length);
    const observer = new ResizeObserver(measure);
    observer.observe(list);
    measure();
    document.fonts.ready.then(() => list.firstChild === children[0] && measure());
    return () => observer.disconnect();
  }, [items]);
  return [box, fitting] as const;
}

function TeamCard({ team, place, onEdit }: { team: Team; place: number; onEdit: ((id: number) => void) | null }) {
  const t = useWords();
  const members = [...team.members].sort((a, b) => Number(b.present) - Number(a.present) || b.id - a.id);
  const [box, fitting] = useFitting(team.members);
  const hidden = members.length - fitting;
  return (
    <div class={`team seat-${place}`}>
      <div class="team-head">
        <h2>{team.name}</h2>
        {team.size > 0 && (
          <b role="img" aria-label={t('lobby.phonesHere', { count: team.present })}>
            {team.present}
          </b>
        )}
      </div>
      <ul ref={box}>
        {members.map(({ id, name, present }, i) => {
          const text = present ? name : t('lobby.away', { name });
          return (
            <li key={id} class={`${present ? '' : 'away'} ${i < fitting ? '' : 'beyond'}`}>
              {onEdit ? (
                <button type="button" onClick={() => onEdit(id)}>
                  {text}
                </button>
              ) : (
                <span>{text}</span>
              )}
            </li>
          );
        })}
      </ul>
      {team.size === 0 && <p class="nobody">{t('lobby.nobodyYet')}</p>}
      <p class="rest">{hidden > 0 && t('lobby.andMore', { count: hidden })}</p>
    </div>
  );
}

export function Teams(props: RoomProps) {
  const t = useWords();
  const [dialog, edit] = usePlayerDialog(props);
  const { teams, plan, you } = props.room;
  const bots = takesBots(plan) ? seatsFor(0, plan.bots).map(({ name }) => name) : [];
  const crowded = teams.reduce((sum, { size }) => sum + size, 0) > ROOMY.players || teams.length > ROOMY.teams;
  return (
    <section class={`teams teams-${teams.length} ${crowded ? 'crowded' : ''}`} aria-label={t('lobby.teams')}>
      <div class="team-cards">
        {teams.map((team, place) => (
          <TeamCard key={place} team={team} place={place} onEdit={you.role === 'host' ? edit : null} />
        ))}
      </div>
      {bots.length > 0 && <p class="bots">{t('lobby.botNames', { names: list(bots) })}</p>}
      {dialog}
    </section>
  );
}
