// A podium for each seat, lit for the one whose turn it is.
import './podiums.css';
import type { ComponentChildren } from 'preact';
import type { Seat } from '../../core/seats.ts';
import { seatClass } from '../widgets/seat-colour.ts';
import { useWords } from '../widgets/words.tsx';

interface Props {
  seats: readonly Seat[];
  lit: number | null;
  member?: string | undefined;
  /** Seats that are out, or not in this game. */
  dim(seat: number): boolean;
  children?(seat: number): ComponentChildren;
}

export function Podiums({ seats, lit, member, dim, children }: Props) {
  const t = useWords();
  return (
    <ul class={`podiums of-${seats.length} ${member ? 'with-member' : ''}`} aria-label={t('stage.players')}>
      {seats.map(({ name }, seat) => (
        <li
          key={seat}
          class={`podium ${seatClass(seats, seat)} ${dim(seat) ? 'dim' : ''}`}
          aria-current={seat === lit || undefined}
        >
          {seat === lit && member && <span class="member">{member}</span>}
          <b class={name.length > 12 ? 'name long' : 'name'}>{name}</b>
          {children?.(seat)}
        </li>
      ))}
    </ul>
  );
}
