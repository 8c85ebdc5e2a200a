// Hi-Lo's screen: a number line that closes in, the guesses so far, and the count against par.
import './hilo.css';
import {
  FARTHEST,
  type Guess,
  HIGHEST,
  type HiLoMove,
  type HiLoView,
  LOWEST,
  NUMBERS,
  PAR,
  readGuess,
} from '../../../games/hilo/rules.ts';
import { againstPar } from '../../../games/hilo/wording.ts';
import { type MessageId, message } from '../../../messages/message.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { useDraft } from '../../widgets/draft.ts';
import { primary } from '../../widgets/focus.ts';
import { Icon } from '../../widgets/icon.tsx';
import { repeating } from '../../widgets/input-guard.ts';
import { seatClass } from '../../widgets/seat-colour.ts';
import { useWords } from '../../widgets/words.tsx';
import type { ScreenProps } from '../module.ts';
import { Podiums } from '../podiums.tsx';

type Props = ScreenProps<HiLoView, HiLoMove>;

const MARKS = [LOWEST, 25, 50, 75, HIGHEST];
const GUESSES_SHOWN = 9;
const LONGEST = `${FARTHEST}`.length;
const REPLIES = {
  low: 'stage.hilo.low',
  high: 'stage.hilo.high',
  outside: 'stage.hilo.outside',
  correct: 'stage.hilo.correct',
} as const satisfies Record<Guess['type'], MessageId>;

/** How far along the line a number's left edge is, from 0 to 1. */
const along = (number: number) => (number - LOWEST) / NUMBERS.sides;

function NumberLine({ view }: { view: HiLoView }) {
  const t = useWords();
  const [low, high] = view.number === null ? [view.low, view.high] : [view.number, view.number];
  return (
    <section class="range marquee" aria-label={t('stage.hilo.range')}>
      <p class="bounds">
        <b key={low}>{low}</b>
        {!view.over && (
          <>
            <span> {t('stage.hilo.to')} </span>
            <b key={-high}>{high}</b>
          </>
        )}
      </p>
      <div class="number-line" aria-hidden="true">
        <div class="track">
          <i style={{ transform: `translateX(${along(low) * 100 - 100}%)` }} />
          <i style={{ transform: `translateX(${along(high + 1) * 100}%)` }} />
        </div>
        {MARKS.map((mark) => (
          <span key={mark} style={{ left: `${along(mark + 0.5) * 100}%` }}>
            {mark}
          </span>
        ))}
      </div>
    </section>
  );
}

const parNote = ({ winner, count }: HiLoView) =>
  winner === null ? message('stage.hilo.par', { par: PAR }) : againstPar(count);

function Guesses({ view, seats }: Props) {
  const t = useWords();
  const first = view.count - Number(view.last.type === 'quit') - Math.min(GUESSES_SHOWN, view.guesses.length);
  return (
    <section class="guesses" aria-label={t('stage.hilo.guesses')}>
      <p class="par">
        <b>{t('hilo.guesses', { count: view.count })}</b> {t(parNote(view))}
      </p>
      <ol>
        {view.guesses.slice(-GUESSES_SHOWN).map(({ type, number, seat }, i) => (
          <li key={first + i} class={`${type} ${view.order.length > 1 ? seatClass(seats, seat) : ''}`}>
            <b>{Math.abs(number) > 9999 ? '…' : number}</b> {t(REPLIES[type])}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Guessing({ view, mayQuit, act, say }: Props) {
  const t = useWords();
  const [draft, type] = useDraft('guess', `${view.turn} ${view.count}`);
  const typed = draft ?? '';
  const submit = () => {
    const move = readGuess(typed);
    type(null);
    if (!move) say(message('hilo.notAGuess', { least: LOWEST, most: HIGHEST }));
    else if (move.type === 'quit' && !mayQuit) say(message('stage.hilo.hostEnds'));
    else act(move);
  };
  const key = (text: string) => ({
    class: 'key',
    tabIndex: -1,
    onClick: () => type(text.slice(0, LONGEST)),
    ...repeating(),
  });
  return (
    <form class="actions guessing" onSubmit={submitting(submit)}>
      <input
        aria-label={t('stage.hilo.yourGuess')}
        placeholder="?"
        value={typed}
        inputMode="none"
        autocomplete="off"
        maxLength={LONGEST}
        onInput={(event) => type(event.currentTarget.value)}
        {...primary()}
      />
      <div class="digits">
        {[...'1234567890'].map((digit) => (
          <button key={digit} type="button" {...key(typed + digit)}>
            {digit}
          </button>
        ))}
        <button type="button" aria-label={t('stage.erase')} {...key(typed.slice(0, -1))}>
          <Icon name="erase" />
        </button>
      </div>
      <Button look="gold">{t('stage.hilo.guess')}</Button>
    </form>
  );
}

export function HiLoScreen(props: Props) {
  const { view, seats, member, caption, instead } = props;
  return (
    <>
      <NumberLine view={view} />
      {caption}
      <Guesses {...props} />
      {instead || <Guessing {...props} />}
      {(seats.length > 1 || member) && (
        <Podiums
          seats={seats}
          lit={view.turn ?? view.winner}
          member={member}
          dim={(seat) => !view.order.includes(seat)}
        />
      )}
    </>
  );
}
