// The toss-up for who starts: how to buzz, while its letters turn.
import './buzzers.css';
import { everySeat, nameOf } from '../../../core/seats.ts';
import { Button } from '../../widgets/button.tsx';
import { seatClass } from '../../widgets/seat-colour.ts';
import { useWords } from '../../widgets/words.tsx';
import { useBuzzers } from '../buzzers.ts';
import type { WheelProps } from './props.ts';

function Keys(props: WheelProps) {
  const { seats } = props;
  const t = useWords();
  const people = everySeat(seats).filter((seat) => !seats[seat]?.bot);
  const buzzerOf = useBuzzers(props, people);
  if (people.length === 1) {
    const { key, off, buzz } = buzzerOf(people[0] as number);
    return (
      <div class="actions buzzing">
        <Button look="gold" main off={off} keys={key} onClick={buzz}>
          {t('stage.wheel.buzz')}
        </Button>
      </div>
    );
  }
  return (
    <div class="actions buzzing">
      {people.map((seat) => {
        const { key, attributes } = buzzerOf(seat);
        return (
          <button key={seat} type="button" class={`buzz-key ${seatClass(seats, seat)}`} {...attributes}>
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
