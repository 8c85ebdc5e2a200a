// A podium for each seat, lit for the one whose turn it is.
import type { ComponentChildren } from 'preact';
import type { Seat } from '../../../core/seats.ts';

interface Props {
  seats: readonly Seat[];
  lit: number | null;
  member: string | undefined;
  /** Seats that are out, or not in this game. */
  dim(seat: number): boolean;
  children?(seat: number): ComponentChildren;
}

export function Podiums({ seats, lit, member, dim, children }: Props) {
  return (
    <ul class={`podiums of-${seats.length}`} aria-label="Players">
      {seats.map(({ name }, seat) => (
        <li key={seat} class={`podium seat-${seat} ${dim(seat) ? 'dim' : ''}`} aria-current={seat === lit || undefined}>
          {seat === lit && member && <span class="member">{member}</span>}
          <b class={name.length > 12 ? 'name long' : 'name'}>{name}</b>
          {children?.(seat)}
        </li>
      ))}
    </ul>
  );
}
