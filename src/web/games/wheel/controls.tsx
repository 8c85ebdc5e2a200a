// What a contestant at the Wheel presses: the choices of a turn, and the box for a solution.

import { picksLeft } from '../../../games/wheel/bonus.ts';
import { callable, purchaseRefusal } from '../../../games/wheel/refusals.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { landedOn } from '../../../games/wheel/wedges.ts';
import { amountIn } from '../../../games/wheel/wording.ts';
import { message, money } from '../../../messages/message.ts';
import { MAX_SOLUTION } from '../../../words/judge.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { primary } from '../../widgets/focus.ts';
import { IconButton } from '../../widgets/icon.tsx';
import { useKey, useTyping } from '../../widgets/keys.ts';
import { seatClass } from '../../widgets/seat-colour.ts';
import { useWords } from '../../widgets/words.tsx';
import { NO_HELP } from '../typing.tsx';
import type { WheelProps } from './props.ts';

export function Choices({ view, refusal, act, say, onSolve }: WheelProps & { onSolve(): void }) {
  const t = useWords();
  const cannotSpin = !!refusal({ type: 'spin' });
  const cannotBuy = purchaseRefusal(view);
  const spin = () => act({ type: 'spin' });
  const buy = () => {
    say(cannotBuy ?? message('stage.wheel.chooseVowel', { price: money(view.rules.vowelPrice ?? 0, view.rules.unit) }));
    if (!cannotBuy) document.querySelector<HTMLElement>('.keyboard .open')?.focus();
  };
  useTyping((character) => {
    const choice = [spin, onSolve, buy]['123'.indexOf(character)];
    choice?.();
    return !!choice;
  });
  return (
    <div class="actions choices">
      <Button look="gold" main off={cannotSpin} keys="1" onClick={spin}>
        {t('stage.wheel.spin')}
      </Button>
      <Button main={cannotSpin} keys="2" onClick={onSolve}>
        {t('stage.wheel.solve')}
      </Button>
      {view.rules.vowelPrice !== null && (
        <Button look="quiet" off={!!cannotBuy} keys="3" onClick={buy}>
          {t('stage.wheel.buy')}
        </Button>
      )}
      <Button look="quiet" onClick={() => act({ type: 'pass' })}>
        {t('stage.wheel.pass')}
      </Button>
    </div>
  );
}

/** For a team that has buzzed. The box waits to be asked for, so that a rival's late buzz is not typed into it. */
export function Answering({ act, onSolve }: WheelProps & { onSolve(): void }) {
  const t = useWords();
  return (
    <div class="actions choices">
      <Button look="gold" main onClick={onSolve}>
        {t('stage.wheel.solve')}
      </Button>
      <Button onClick={() => act({ type: 'pass' })}>{t('stage.wheel.pass')}</Button>
    </div>
  );
}

function promptOf(view: WheelView) {
  if (view.bonus) return message('stage.wheel.pick', picksLeft(view));
  const [wedge, kind] = [landedOn(view), callable(view)];
  if (typeof wedge === 'number') return message('stage.wheel.call', { kind, amount: amountIn(view, wedge) });
  return message('stage.wheel.callForPrize', { kind, prize: (wedge as { prize: string }).prize });
}

export function Calling({ view, seats }: WheelProps) {
  const t = useWords();
  return <p class={`actions waiting calling ${seatClass(seats, view.turn)}`}>{t(promptOf(view))}</p>;
}

interface SolvingProps extends WheelProps {
  readonly typed: string;
  onType(typed: string | null): void;
}

export function Solving({ view, act, typed, onType }: SolvingProps) {
  const t = useWords();
  const submit = () => act({ type: 'solve', text: typed, blanks: true });
  useKey('Escape', () => onType(null));
  return (
    <form class="actions" onSubmit={submitting(submit)}>
      <div class="with-button">
        <input
          aria-label={t('stage.wheel.solution')}
          placeholder={t('stage.wheel.fill')}
          value={typed}
          maxLength={MAX_SOLUTION}
          onInput={(event) => onType(event.currentTarget.value)}
          {...NO_HELP}
          {...primary()}
        />
        <IconButton icon="erase" label={t('stage.erase')} repeats onClick={() => onType(typed.slice(0, -1))} />
      </div>
      <Button look="gold">{t('stage.wheel.lockIn')}</Button>
      {!view.bonus && (
        <Button look="quiet" keys="Escape" onClick={() => onType(null)}>
          {t('stage.wheel.back')}
        </Button>
      )}
    </form>
  );
}
