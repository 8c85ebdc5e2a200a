// Who is ahead: the teams on their tracks, and the few players who lead.
import './race.css';
import { nameOf, type Seat } from '../../../core/seats.ts';
import type { TossUpView } from '../../../games/tossup/types.ts';
import { seatClass } from '../../widgets/seat-colour.ts';
import { useWords } from '../../widgets/words.tsx';

interface Props {
  view: TossUpView;
  seats: readonly Seat[];
}

/** The team in front is as far along as the game is, so it meets the flag with the last word. */
export function TeamRace({ view: { teams, round, rounds, phase, over }, seats }: Props) {
  const t = useWords();
  const shown = phase === 'revealed';
  const along = over ? 1 : 0.2 + (0.8 * (shown ? round : round - 1)) / rounds;
  const best = Math.max(1, ...teams.map(({ total }) => total));
  return (
    <ul class={`team-race of-${teams.length}`} aria-label={t('stage.tossup.teams')}>
      {teams.map(({ total, gained }, seat) => (
        <li key={seat} class={seatClass(seats, seat)}>
          <b>{nameOf(seats, seat)}</b>
          <span class="team-lane">
            <span style={{ width: `${(100 * along * total) / best}%` }}>{total.toLocaleString(t.locale)}</span>
          </span>
          <span class="gained">
            {shown && !over && gained > 0 && <span>{t('stage.tossup.gained', { points: gained })}</span>}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Each slides in from the place that they had before this word. */
export function Leaders({ view: { leaders, round, over }, seats }: Props) {
  const t = useWords();
  return (
    <section class="tossup-leaders" aria-label={t('stage.tossup.leaders')}>
      <h2>{t('stage.tossup.leaders')}</h2>
      <ol>
        {leaders.map(({ member, name, seat, score, place, was }) => {
          const climb = (was ?? leaders.length + 1) - place;
          return (
            <li
              key={member}
              class={`${seatClass(seats, seat)} ${place === 1 ? 'first' : ''}`}
              style={{ '--climb': climb, '--place': place }}
            >
              <span>{place}</span>
              <b>{name}</b>
              {climb > 0 && round > 1 && !over && <i role="img" aria-label={t('stage.tossup.movedUp')} />}
              <span>{score.toLocaleString(t.locale)}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
