// The price panel, whose windows are the buttons that place a digit.
import './panel.css';
import { DIGITS, POSITIONS } from '../../../games/strikes/price.ts';
import { missed } from '../../../games/strikes/rules.ts';
import { message } from '../../../messages/message.ts';
import { primary } from '../../widgets/focus.ts';
import { Rich, useWords } from '../../widgets/words.tsx';
import type { StrikesProps } from './props.ts';

function Place({ view, fresh, refusal, act, position }: StrikesProps & { position: number }) {
  const t = useWords();
  const { hand, last, price } = view;
  const lit = view.panel[position] ?? null;
  const move = { type: 'place', position } as const;
  const open = !refusal(move);
  const ruledOut = lit === null && hand !== null && missed(view, hand, position);
  const tried =
    lit === null && !view.over
      ? view.misses.filter((miss) => miss.position === position).map(({ digit }) => digit)
      : [];
  const just = fresh && 'position' in last && last.position === position ? last.type : '';
  const digit = lit ?? (price === null ? null : String(price)[DIGITS - 1 - position]);
  const state =
    digit ?? (tried.length > 0 ? t('stage.strikes.not', { digits: tried.join(', ') }) : t('stage.strikes.empty'));
  return (
    <button
      type="button"
      class={`place ${lit !== null ? 'lit' : ruledOut ? 'ruled-out' : open ? 'open' : ''} ${just}`}
      aria-label={t('stage.strikes.position', { position, state })}
      aria-disabled={!open || undefined}
      aria-keyshortcuts={`${position}`}
      onClick={() => act(move)}
    >
      <span class="window">{digit ?? (ruledOut ? <s data-digit={hand} /> : open ? '?' : '')}</span>
      <span class="under">
        {hand !== null && lit === null && (
          <small>
            <Rich of={message('stage.strikes.place', { position })} />
          </small>
        )}{' '}
        {tried.length > 0 && <span>{t('stage.strikes.not', { digits: tried.join(' ') })}</span>}
      </span>
    </button>
  );
}

export function Panel(props: StrikesProps) {
  const t = useWords();
  const digit = props.view.hand;
  return (
    <fieldset
      class="price marquee"
      aria-label={digit !== null ? t('stage.strikes.choose', { digit }) : t('stage.strikes.price')}
      tabIndex={-1}
      {...primary(digit !== null && !props.instead)}
    >
      <span class="dollar">$</span>
      {POSITIONS.map((position) => (
        <Place key={position} {...props} position={position} />
      ))}
    </fieldset>
  );
}
