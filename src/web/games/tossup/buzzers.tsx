// With no phones: a podium and a key for each team, and the host's verdict on what is said.
import { nameOf } from '../../../core/seats.ts';
import type { TossUpMove, TossUpView } from '../../../games/tossup/types.ts';
import { TRIES } from '../../../words/attempts.ts';
import { Button } from '../../widgets/button.tsx';
import { useWording, useWords } from '../../widgets/words.tsx';
import { keyFor, useBuzzKeys } from '../buzz-keys.ts';
import { Podiums } from '../podiums.tsx';
import type { TossUpProps } from './props.ts';

export const judging = ({ buzzed }: TossUpView, right: boolean): TossUpMove => ({
  type: 'judge',
  right,
  ...(buzzed !== null && { seat: buzzed }),
});

export function Buzzers({ view, seats, refusal, act }: TossUpProps) {
  const t = useWords();
  const { locale } = useWording();
  const { teams, buzzed, last, phase } = view;
  const off = (seat: number) => !!refusal({ type: 'buzz', seat });
  // A buzz that comes second says nothing, so the caption goes on naming the team that came first.
  const buzz = (seat: number) => off(seat) || act({ type: 'buzz', seat });
  useBuzzKeys(seats, buzz);
  return (
    <Podiums
      seats={seats}
      lit={last.type === 'solved' ? last.seat : buzzed}
      member={undefined}
      dim={(seat) => phase === 'open' && teams[seat]?.wrong === TRIES}
    >
      {(seat) => {
        const { total = 0, wrong = 0 } = teams[seat] ?? {};
        const key = keyFor(seat, seats.length);
        return (
          <div class="buzzer">
            <span key={total} class="team-total">
              {total.toLocaleString(locale)}
            </span>
            <button
              type="button"
              aria-label={t('stage.tossup.buzz', { name: nameOf(seats, seat), key })}
              aria-keyshortcuts={key}
              aria-disabled={off(seat) || undefined}
              onClick={() => buzz(seat)}
            >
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

export function Judge({ view, seats, act, seat }: TossUpProps & { seat: number }) {
  const t = useWords();
  const name = nameOf(seats, seat);
  return (
    <div class="actions judge">
      <Button look="gold" keys="Alt+Y" onClick={() => act(judging(view, true))}>
        {t('stage.tossup.right', { name })}
      </Button>
      <Button keys="Alt+W" onClick={() => act(judging(view, false))}>
        {t('stage.tossup.wrong', { name })}
      </Button>
    </div>
  );
}
