// Hi-Lo on stage: a number line that closes in, the guesses so far, and the count against par.
import './hilo.css';
import { useState } from 'preact/hooks';
import {
  FARTHEST,
  type Guess,
  HIGHEST,
  type HiLoView,
  LOWEST,
  NUMBERS,
  PAR,
  readGuess,
} from '../../../games/hilo/rules.ts';
import { againstPar, guesses, NOT_A_GUESS, shown } from '../../../games/hilo/wording.ts';
import { Podiums } from '../../screens/play/podiums.tsx';
import type { StageProps } from '../../screens/play/stage.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { primary } from '../../widgets/focus.ts';
import { Icon } from '../../widgets/icon.tsx';
import { useTyping } from '../../widgets/keys.ts';

type Props = StageProps<HiLoView>;

const MARKS = [LOWEST, 25, 50, 75, HIGHEST];
const GUESSES_SHOWN = 9;
const REPLIES: Record<Guess['type'], string> = {
  low: 'too low',
  high: 'too high',
  outside: 'out of range',
  correct: 'correct',
};

/** How far along the line a number's left edge is, from 0 to 1. */
const along = (number: number) => (number - LOWEST) / NUMBERS.sides;

function NumberLine({ view }: { view: HiLoView }) {
  const [low, high] = view.number === null ? [view.low, view.high] : [view.number, view.number];
  return (
    <section class="range marquee" aria-label="Where the number is">
      <p class="bounds">
        <b key={low}>{low}</b>
        {!view.over && (
          <>
            <span> to </span>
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

function Guesses({ view }: { view: HiLoView }) {
  const first = view.count - Number(view.last.type === 'quit') - Math.min(GUESSES_SHOWN, view.guesses.length);
  return (
    <section class="guesses" aria-label="Guesses so far">
      <p class="par">
        <b>{guesses(view.count)}</b> {view.winner === null ? `Par ${PAR}` : againstPar(view.count)}
      </p>
      <ol>
        {view.guesses.slice(-GUESSES_SHOWN).map(({ type, number, seat }, i) => (
          <li key={first + i} class={`${type} ${view.order.length > 1 ? `seat-${seat}` : ''}`}>
            <b>{Math.abs(number) > 9999 ? '…' : shown(number)}</b> {REPLIES[type]}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Guessing({ act, say, mayQuit }: Props) {
  const [typed, setTyped] = useState('');
  const submit = () => {
    const move = readGuess(typed);
    setTyped('');
    if (!move) say(NOT_A_GUESS);
    else if (move.type === 'quit' && !mayQuit) say('Only the host can end the game, from the host controls.');
    else act(move);
  };
  useTyping((character) => {
    // The character then lands in the field.
    if (/[\d-]/.test(character)) document.getElementById('guess')?.focus();
    return false;
  });
  return (
    <form class="actions guessing" onSubmit={submitting(submit)}>
      <input
        id="guess"
        aria-label="Your guess"
        placeholder="?"
        value={typed}
        inputMode="none"
        autocomplete="off"
        maxLength={`${FARTHEST}`.length}
        onInput={(event) => setTyped(event.currentTarget.value)}
        {...primary()}
      />
      <div class="digits">
        {[...'1234567890'].map((digit) => (
          <button
            key={digit}
            type="button"
            class="key"
            tabIndex={-1}
            onClick={() => setTyped((typed + digit).slice(0, 9))}
          >
            {digit}
          </button>
        ))}
        <button
          type="button"
          class="key"
          tabIndex={-1}
          aria-label="Erase a digit"
          onClick={() => setTyped(typed.slice(0, -1))}
        >
          <Icon name="erase" />
        </button>
      </div>
      <Button look="gold">Guess</Button>
      {mayQuit && (
        <Button look="quiet" onClick={() => act({ type: 'quit' })}>
          Quit
        </Button>
      )}
    </form>
  );
}

export function HiLoStage(props: Props) {
  const { view, seats, member, caption, instead } = props;
  return (
    <>
      <NumberLine view={view} />
      {caption}
      <Guesses view={view} />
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
