// The podiums before a game: who stands at each, and what they are called.
import { LEVELS, type Level, MAX_NAME, MAX_SEATS, type Seat } from '../../../core/seats.ts';
import { Icon, IconButton } from '../../widgets/icon.tsx';
import { hasDefaultName, newSeat } from './seating.ts';

export function Seats({ seats, onChange }: { seats: readonly Seat[]; onChange(seats: Seat[]): void }) {
  const others = (i: number) => seats.filter((_, seat) => seat !== i);
  const recast = (seat: Seat, i: number, bot: Level | undefined) => {
    const renamed = hasDefaultName(seat) && !bot !== !seat.bot;
    onChange(seats.with(i, renamed ? newSeat(others(i), bot) : { name: seat.name, bot }));
  };
  return (
    <ul class="seats" aria-label="Players">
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
            aria-label={`Name, seat ${i + 1}`}
            value={seat.name}
            maxLength={MAX_NAME}
            required
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => onChange(seats.with(i, { ...seat, name: event.currentTarget.value }))}
          />
          <select
            aria-label={`Who plays seat ${i + 1}`}
            value={seat.bot ?? ''}
            onChange={(event) =>
              recast(
                seat,
                i,
                LEVELS.find((level) => level === event.currentTarget.value),
              )
            }
          >
            <option value="">Person</option>
            {LEVELS.map((level) => (
              <option key={level} value={level}>
                Bot: {level}
              </option>
            ))}
          </select>
          {seats.length > 1 && (
            <IconButton icon="close" label={`Remove ${seat.name}`} onClick={() => onChange(others(i))} />
          )}
        </li>
      ))}
      {seats.length < MAX_SEATS && (
        <li>
          <button type="button" class="add-seat" onClick={() => onChange([...seats, newSeat(seats)])}>
            <Icon name="plus" />
            Add a player or team
          </button>
        </li>
      )}
    </ul>
  );
}
