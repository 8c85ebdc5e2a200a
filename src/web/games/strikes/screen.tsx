// The screen of Three Strikes: the car, the bag and its chip, the strike lamps and the price panel.
import './strikes.css';
import { DIGITS, POSITIONS } from '../../../games/strikes/price.ts';
import {
  missed,
  STRIKE,
  STRIKES,
  type StrikesMove,
  type StrikesView,
  strikeChips,
  won,
} from '../../../games/strikes/rules.ts';
import { list, message } from '../../../messages/message.ts';
import { Button } from '../../widgets/button.tsx';
import { primary } from '../../widgets/focus.ts';
import { useTyping } from '../../widgets/keys.ts';
import { Rich, useWords } from '../../widgets/words.tsx';
import type { ScreenProps } from '../module.ts';
import { Parcel } from '../trophies.tsx';
import { Bag } from './bag.tsx';
import { Car } from './car.tsx';

type Props = ScreenProps<StrikesView, StrikesMove>;

function Place({ view, fresh, refusal, act, position }: Props & { position: number }) {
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
    digit ?? (tried.length > 0 ? t('stage.strikes.not', { digits: list(tried, 'or') }) : t('stage.strikes.empty'));
  return (
    <button
      type="button"
      class={`place ${lit !== null ? 'lit' : ruledOut ? 'ruled-out' : open ? 'open' : ''} ${just}`}
      aria-label={t('stage.strikes.position', { position, state })}
      aria-disabled={!open || undefined}
      aria-keyshortcuts={`${position}`}
      onClick={() => act(move)}
    >
      <span class="window">{digit ?? (ruledOut ? <s>{hand}</s> : open ? '?' : '')}</span>
      <span class="under">
        {hand !== null && lit === null && (
          <small>
            <Rich of={message('stage.strikes.place', { position })} />
          </small>
        )}
        {tried.length > 0 && <span>{t('stage.strikes.not', { digits: tried.join(' ') })}</span>}
      </span>
    </button>
  );
}

function Draw({ view, coming, fresh }: Props) {
  const t = useWords();
  const chip = coming ? null : (view.hand ?? (view.last.type === 'strike' ? STRIKE : null));
  const digits = DIGITS - view.placed - Number(view.hand !== null);
  return (
    <div class="draw">
      <div class={coming ? 'bag shaking' : 'bag'}>
        <Bag />
        {chip !== null && (
          <span
            class={`drawn ${chip === STRIKE ? 'strike' : ''} ${fresh ? 'rising' : ''}`}
            role="img"
            aria-label={chip === STRIKE ? t('stage.strikes.strikeChip') : t('stage.strikes.chip', { digit: chip })}
          >
            {chip}
          </span>
        )}
      </div>
      <p>
        <Rich of={message('stage.strikes.bag', { digits, strikes: strikeChips(view) })} />
      </p>
    </div>
  );
}

export function StrikesScreen(props: Props) {
  const { view, member, prize, caption, instead, act } = props;
  const t = useWords();
  const placing = view.hand !== null;
  const digit = view.hand ?? 0;
  const pick = () => act({ type: 'pick' });
  useTyping((character) => {
    if (character.toLowerCase() === 'p') pick();
    else if (/\d/.test(character)) act({ type: 'place', position: Number(character) });
    else return false;
    return true;
  });
  return (
    <>
      <Draw {...props} />
      <div class={won(view) ? 'prize won' : 'prize'}>
        {prize ? <Parcel /> : <Car />}
        {prize && <p>{prize}</p>}
      </div>
      <div class="lamps" role="img" aria-label={t('stage.strikes.lamps', { strikes: view.strikes, most: STRIKES })}>
        {Array.from({ length: STRIKES }, (_, lamp) => (
          <span key={lamp} class={lamp < view.strikes ? 'lamp on' : 'lamp'} />
        ))}
      </div>
      <fieldset
        class="price marquee"
        aria-label={placing ? t('stage.strikes.choose', { digit }) : t('stage.strikes.price')}
        tabIndex={-1}
        {...primary(placing && !instead)}
      >
        <span class="dollar">$</span>
        {POSITIONS.map((position) => (
          <Place key={position} {...props} position={position} />
        ))}
      </fieldset>
      {caption}
      {instead || (
        <div class="actions">
          {placing ? (
            <p class="asking">
              {member ? t('stage.strikes.whereMember', { digit, member }) : t('stage.strikes.where', { digit })}
            </p>
          ) : (
            <Button look="gold" main keys="P" onClick={pick}>
              {member ? t('stage.strikes.pickMember', { member }) : t('stage.strikes.pick')}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
