// With no phones: a podium and a key for each team, and the host's verdict on what is said.
import './buzzers.css';
import { everySeat, nameOf } from '../../../core/seats.ts';
import { TRIES } from '../../../words/attempts.ts';
import { Button } from '../../widgets/button.tsx';
import { useWords } from '../../widgets/words.tsx';
import { useBuzzers } from '../buzzers.ts';
import { judging } from '../common.ts';
import { Podiums } from '../podiums.tsx';
import type { TossUpProps } from './props.ts';

export function Buzzers(props: TossUpProps) {
  const { view, seats } = props;
  const t = useWords();
  const { teams, buzzed, last, phase } = view;
  const buzzerOf = useBuzzers(props, everySeat(seats));
  return (
    <Podiums
      seats={seats}
      lit={last.type === 'solved' ? last.seat : buzzed}
      dim={(seat) => phase === 'open' && teams[seat]?.wrong === TRIES}
    >
      {(seat) => {
        const { total = 0, wrong = 0 } = teams[seat] ?? {};
        const { key, attributes } = buzzerOf(seat);
        return (
          <div class="buzzer">
            <span key={total} class="team-total">
              {total.toLocaleString(t.locale)}
            </span>
            <button type="button" {...attributes}>
              {t('stage.tossup.key', { key })}
            </button>
            {wrong > 0 && phase === 'open' && (
              <span class="crosses" role="img" aria-label={t('stage.tossup.tries', { count: TRIES - wrong })}>
                {'×'.repeat(wrong)}
              </span>
            )}
          </div>
        );
      }}
    </Podiums>
  );
}

export function Judge({ seats, act, seat }: TossUpProps & { seat: number }) {
  const t = useWords();
  const name = nameOf(seats, seat);
  return (
    <div class="actions judge">
      <Button look="gold" keys="Alt+Y" onClick={() => act(judging(seat, true))}>
        {t('stage.tossup.right', { name })}
      </Button>
      <Button keys="Alt+W" onClick={() => act(judging(seat, false))}>
        {t('stage.tossup.wrong', { name })}
      </Button>
    </div>
  );
}
