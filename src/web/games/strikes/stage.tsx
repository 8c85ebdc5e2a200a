// Three Strikes on stage: the car, the bag and its chip, the strike lamps and the price panel.
import './strikes.css';
import { count, listed } from '../../../core/text.ts';
import { DIGITS, POSITIONS } from '../../../games/strikes/price.ts';
import { missed, STRIKE, STRIKES, type StrikesView, strikeChips, won } from '../../../games/strikes/rules.ts';
import type { StageProps } from '../../screens/play/stage.ts';
import { Button } from '../../widgets/button.tsx';
import { primary } from '../../widgets/focus.ts';
import { useTyping } from '../../widgets/keys.ts';
import { Bag } from './bag.tsx';
import { Car } from './car.tsx';

type Props = StageProps<StrikesView>;

function Place({ view, fresh, refusal, act, position }: Props & { position: number }) {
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
  const state = digit ?? (tried.length > 0 ? `not ${listed(tried, 'or')}` : 'empty');
  return (
    <button
      type="button"
      class={`place ${lit !== null ? 'lit' : ruledOut ? 'ruled-out' : open ? 'open' : ''} ${just}`}
      aria-label={`Position ${position}: ${state}`}
      aria-disabled={!open || undefined}
      aria-keyshortcuts={`${position}`}
      onClick={() => act(move)}
    >
      <span class="window">{digit ?? (ruledOut ? <s>{hand}</s> : open ? '?' : '')}</span>
      <span class="under">
        <b>{position}</b>
        {tried.length > 0 && <span>not {tried.join(' ')}</span>}
      </span>
    </button>
  );
}

function Draw({ view, coming, fresh }: Props) {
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
            aria-label={`Chip: ${chip === STRIKE ? 'a strike' : chip}`}
          >
            {chip}
          </span>
        )}
      </div>
      <p>
        {count(digits, 'digit')}, {count(strikeChips(view), 'strike')} <br />
        <small>in the bag</small>
      </p>
    </div>
  );
}

export function StrikesStage(props: Props) {
  const { view, member, caption, instead, mayQuit, act } = props;
  const placing = view.hand !== null;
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
        <Car />
      </div>
      <div class="lamps" role="img" aria-label={`Strikes hit: ${view.strikes} of ${STRIKES}`}>
        {Array.from({ length: STRIKES }, (_, lamp) => (
          <span key={lamp} class={lamp < view.strikes ? 'lamp on' : 'lamp'} />
        ))}
      </div>
      <fieldset
        class="price marquee"
        aria-label={placing ? `Choose a position for the ${view.hand}` : 'The price'}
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
              Where does the {view.hand} go{member && `, ${member}`}?
            </p>
          ) : (
            <Button look="gold" main keys="P" onClick={pick}>
              Pick a chip{member && `, ${member}`}
            </Button>
          )}
          {mayQuit && (
            <Button look="quiet" onClick={() => act({ type: 'quit' })}>
              Quit
            </Button>
          )}
        </div>
      )}
    </>
  );
}
