// The screen of Three Strikes: the car, the bag and its chip, the strike lamps and the price panel.
import './strikes.css';
import { DIGITS } from '../../../games/strikes/price.ts';
import { STRIKE, STRIKES, strikeChips, won } from '../../../games/strikes/rules.ts';
import { message } from '../../../messages/message.ts';
import { Button } from '../../widgets/button.tsx';
import { useTyping } from '../../widgets/keys.ts';
import { Rich, useWords } from '../../widgets/words.tsx';
import { Parcel } from '../trophies.tsx';
import { Bag } from './bag.tsx';
import { Car } from './car.tsx';
import { Panel } from './panel.tsx';
import type { StrikesProps } from './props.ts';

function Draw({ view, coming, fresh }: StrikesProps) {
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

export function StrikesScreen(props: StrikesProps) {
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
      <Panel {...props} />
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
