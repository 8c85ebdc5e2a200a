// The toss-up for who starts: how to buzz, while its letters turn.
import { everySeat, nameOf } from '../../../core/seats.ts';
import { Button } from '../../widgets/button.tsx';
import { seatClass } from '../../widgets/seat-colour.ts';
import { useWords } from '../../widgets/words.tsx';
import { keyFor, useBuzzKeys } from '../buzz-keys.ts';
import type { WheelProps } from './props.ts';

function Keys({ seats, refusal, act }: WheelProps) {
  const t = useWords();
  const people = everySeat(seats).filter((seat) => !seats[seat]?.bot);
  const off = (seat: number) => !!refusal({ type: 'buzz', seat });
  const buzz = (seat: number) => off(seat) || act({ type: 'buzz', seat });
  useBuzzKeys(people, (place) => buzz(people[place] as number));
  if (people.length === 1) {
    const seat = people[0] as number;
    return (
      <div class="actions buzzing">
        <Button look="gold" main off={off(seat)} keys="1" onClick={() => buzz(seat)}>
          {t('stage.wheel.buzz')}
        </Button>
      </div>
    );
  }
  return (
    <div class="actions buzzing">
      {people.map((seat, place) => {
        const key = keyFor(place, people.length);
        return (
          <button
            key={seat}
            type="button"
            class={`buzz-key ${seatClass(seats, seat)}`}
            aria-label={t('stage.tossup.buzz', { name: nameOf(seats, seat), key })}
            aria-keyshortcuts={key}
            aria-disabled={off(seat) || undefined}
            onClick={() => buzz(seat)}
          >
            <b>{nameOf(seats, seat)}</b> <span class="wide-only">{t('stage.tossup.key', { key })}</span>
          </button>
        );
      })}
    </div>
  );
}

/** Only a room has a tally, and there the phones type instead. */
export function Buzzers(props: WheelProps) {
  const t = useWords();
  if (!props.tally && props.host) return <Keys {...props} />;
  return (
    <p class="actions waiting buzzing">
      {props.own ? t('stage.tossup.tries', { count: 0 }) : t('stage.tossup.howToAnswer')}
    </p>
  );
}
