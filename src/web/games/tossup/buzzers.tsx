// With no phones: a podium and a key for each team, and the host's verdict on what is said.
import { nameOf } from '../../../core/seats.ts';
import type { TossUpMove, TossUpView } from '../../../games/tossup/types.ts';
import { TRIES } from '../../../words/attempts.ts';
import { Button } from '../../widgets/button.tsx';
import { isTextField } from '../../widgets/focus.ts';
import { useKeys } from '../../widgets/keys.ts';
import { useWording, useWords } from '../../widgets/words.tsx';
import { Podiums } from '../podiums.tsx';
import type { TossUpProps } from './props.ts';

/** Digits are in the same places on every keyboard. They are spread along their row, to keep elbows apart. */
const keyFor = (seat: number, seats: number) => '1234567890'.charAt(Math.round((9 * seat) / Math.max(1, seats - 1)));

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
  useKeys(({ code, ctrlKey, metaKey, altKey, target }) => {
    const seat = seats.findIndex((_, each) => code.replace(/^(Digit|Numpad)/, '') === keyFor(each, seats.length));
    if (seat < 0 || ctrlKey || metaKey || altKey || isTextField(target)) return false;
    buzz(seat);
    return true;
  });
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
