// The podiums before a game: who stands at each, and what they are called.
import './seats.css';
import { useState } from 'preact/hooks';
import { LEVELS, MAX_NAME, type Seat } from '../../../core/seats.ts';
import { Icon, IconButton } from '../../widgets/icon.tsx';
import { UNCORRECTED } from '../../widgets/uncorrected.ts';
import { useWording, useWords } from '../../widgets/words.tsx';
import { hasDefaultName, newSeat } from './seating.ts';

/** A name with more characters is set smaller. */
const LONG_NAME = 11;

interface Props {
  seats: readonly Seat[];
  most: number;
  /** Whether the computer can take a seat. */
  bots: boolean;
  onChange(seats: readonly Seat[]): void;
}

export function Seats({ seats, most, bots, onChange }: Props) {
  const t = useWords();
  const wording = useWording();
  // A name that was typed comes back with the next seat that is added.
  const [removed, setRemoved] = useState<readonly Seat[]>([]);
  const others = (i: number) => seats.filter((_, seat) => seat !== i);
  const replace = (i: number, seat: Seat) => onChange(seats.map((old, at) => (at === i ? seat : old)));
  const recast = (seat: Seat, i: number, kind: string) => {
    const bot = LEVELS.find((level) => level === kind);
    const renamed = hasDefaultName(seat, wording) && !bot !== !seat.bot;
    replace(i, renamed ? newSeat(others(i), bot, wording) : { name: seat.name, bot });
  };
  const remove = (seat: Seat, i: number) => {
    if (seat.name && !hasDefaultName(seat, wording)) setRemoved([seat, ...removed]);
    onChange(others(i));
  };
  const add = () => {
    onChange([...seats, removed[0] ?? newSeat(seats, undefined, wording)]);
    setRemoved(removed.slice(1));
  };
  return (
    <ul class="seats" aria-label={t('setup.players')}>
      {seats.map((seat, i) => (
        <li key={i} class={`stand seat-${i}`}>
          <svg class="figure" viewBox="0 0 40 34" aria-hidden="true">
            <path
              fill-rule="evenodd"
              d={
                seat.bot
                  ? 'M19 0h2v4h7l2 2v12l-2 2H12l-2-2V6l2-2h7zM14 9v4h4V9zM22 9v4h4V9zM6 34v-8l4-4h20l4 4v8z'
                  : 'M20 2a9 9 0 1 0 .01 0zM4 34c0-16 32-16 32 0z'
              }
            />
          </svg>
          <input
            aria-label={t('setup.seatName', { number: i + 1 })}
            class={seat.name.length > LONG_NAME ? 'long' : undefined}
            value={seat.name}
            maxLength={MAX_NAME}
            {...UNCORRECTED}
            required
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => replace(i, { ...seat, name: event.currentTarget.value })}
          />
          {bots && (
            <select
              aria-label={t('setup.seatKind', { number: i + 1 })}
              value={seat.bot ?? ''}
              onChange={(event) => recast(seat, i, event.currentTarget.value)}
            >
              <option value="">{t('setup.person')}</option>
              {LEVELS.map((level) => (
                <option key={level} value={level}>
                  {t('setup.level', { level })}
                </option>
              ))}
            </select>
          )}
          {seats.length > 1 && (
            <IconButton
              icon="close"
              label={t('setup.removeSeat', { name: seat.name })}
              onClick={() => remove(seat, i)}
            />
          )}
        </li>
      ))}
      {seats.length < most && (
        <li>
          <button type="button" class="add-seat" onClick={add}>
            <Icon name="plus" />
            {t('setup.addSeat')}
          </button>
        </li>
      )}
    </ul>
  );
}
