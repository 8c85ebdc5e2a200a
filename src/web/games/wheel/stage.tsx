// The Wheel on stage: board, wheel, controls, keyboard and podiums.
import './wheel.css';
import { useState } from 'preact/hooks';
import { count, dollars } from '../../../core/text.ts';
import { hiddenTiles, languageOf } from '../../../games/wheel/board.ts';
import { MAX_SOLUTION, VOWEL_PRICE } from '../../../games/wheel/numbers.ts';
import { purchaseRefusal } from '../../../games/wheel/refusals.ts';
import type { Player, WheelMove, WheelView } from '../../../games/wheel/types.ts';
import { spokenBoard } from '../../../games/wheel/wording.ts';
import { keyOf } from '../../../words/letters.ts';
import { Podiums } from '../../screens/play/podiums.tsx';
import type { StageProps } from '../../screens/play/stage.ts';
import { announce } from '../../widgets/announce.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { primary } from '../../widgets/focus.ts';
import { IconButton } from '../../widgets/icon.tsx';
import { useKeys, useTyping } from '../../widgets/keys.ts';
import { Board } from './board.tsx';
import { Disc } from './disc.tsx';
import { filledIn, fillers } from './filling.ts';
import { Keyboard } from './keyboard.tsx';

type Props = StageProps<WheelView>;

function Choices({ view, refusal, act, say, onSolve }: Props & { onSolve(): void }) {
  const cannotSpin = !!refusal({ type: 'spin' });
  const cannotBuy = purchaseRefusal(view);
  const spin = () => act({ type: 'spin' });
  const buy = () => {
    say(cannotBuy ?? `Choose a vowel, for ${dollars(VOWEL_PRICE)}.`);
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
        Spin
      </Button>
      <Button main={cannotSpin} keys="2" onClick={onSolve}>
        Solve
      </Button>
      <Button look="quiet" off={!!cannotBuy} keys="3" onClick={buy}>
        Buy vowel
      </Button>
      <Button look="quiet" onClick={() => act({ type: 'pass' })}>
        Pass
      </Button>
      <Button look="quiet" onClick={() => act({ type: 'giveUp' })}>
        Give up
      </Button>
    </div>
  );
}

function Solving({ view, act, say, typed, onType }: Props & { typed: string; onType(typed: string | null): void }) {
  const submit = () => {
    const letters = fillers(view, typed);
    const short = hiddenTiles(view.board) - letters.length;
    if (short === 0) act({ type: 'solve', text: filledIn(view, letters) });
    else
      say(
        short > 0
          ? `${count(short, 'blank')} still to fill.`
          : `That is ${count(-short, 'letter')} too many for the blanks.`,
      );
  };
  useKeys(({ key }) => {
    if (key === 'Escape') onType(null);
    return key === 'Escape';
  });
  return (
    <form class="actions solving" onSubmit={submitting(submit)}>
      <div class="with-button">
        <input
          aria-label="Solution: the missing letters, or the whole phrase"
          placeholder="Fill the blanks"
          value={typed}
          maxLength={MAX_SOLUTION}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          onInput={(event) => onType(event.currentTarget.value)}
          {...primary()}
        />
        <IconButton icon="erase" label="Erase a letter" onClick={() => onType(typed.slice(0, -1))} />
      </div>
      <Button look="gold">Lock it in</Button>
      <Button look="quiet" keys="Escape" onClick={() => onType(null)}>
        Back
      </Button>
    </form>
  );
}

function Money({ player: { money, total, wrong, out } }: { player: Player }) {
  return (
    <>
      <span key={money} class="money">
        {dollars(money)}
      </span>
      <span class="banked">
        {out ? 'Out · ' : ''}
        {wrong > 0 && !out && (
          <span role="img" aria-label={count(wrong, 'wrong solution')}>
            {'×'.repeat(wrong)}{' '}
          </span>
        )}
        Bank {dollars(total)}
      </span>
    </>
  );
}

export function WheelStage(props: Props) {
  const { view, coming, fresh, seats, member, caption, instead, refusal, act } = props;
  const language = languageOf(view);
  // A solution in the making belongs to one moment of the game.
  const moment = JSON.stringify([view.round, view.turn, view.called, view.last, view.players]);
  const [solution, setSolution] = useState<{ moment: string; typed: string } | null>(null);
  const typed = solution?.moment === moment && !instead ? solution.typed : null;
  const type = (text: string | null) => setSolution(text === null ? null : { moment, typed: text });

  const moveFor = (letter: string): WheelMove => {
    const vowel = language.vowels.includes(keyOf(letter, language) ?? '?');
    return { type: vowel && view.phase === 'choose' ? 'buy' : 'call', letter };
  };
  const press = (letter: string) => (typed === null ? act(moveFor(letter)) : type(typed + letter));
  const readBoard = () => announce(spokenBoard(view.board));
  useTyping((character) => {
    if (character === '0') readBoard();
    else if (keyOf(character, language)) press(character);
    else return false;
    return true;
  });
  const solve = () => (hiddenTiles(view.board) > 0 ? type('') : act({ type: 'solve', text: view.board.join('') }));
  const calling = view.phase === 'call' && !instead;

  return (
    <>
      <Board view={view} fresh={fresh} filled={typed === null ? null : fillers(view, typed)} />
      <button type="button" class="button unseen read-board" aria-keyshortcuts="0" onClick={readBoard}>
        Read the board
      </button>
      <Disc wedge={view.wedge} toward={coming?.wedge ?? null} onPush={() => act({ type: 'spin' })} />
      {caption}
      {instead ||
        (calling ? (
          <p class={`actions waiting seat-${view.turn}`}>
            Call a consonant <br />
            for {dollars(view.wedge ?? 0)} each
          </p>
        ) : typed === null ? (
          <Choices {...props} onSolve={solve} />
        ) : (
          <Solving {...props} typed={typed} onType={type} />
        ))}
      <Keyboard
        view={view}
        main={calling}
        open={(key) => (typed === null ? !refusal(moveFor(key)) : !view.called.includes(key))}
        onPress={press}
      />
      <Podiums
        seats={seats}
        lit={view.last.type === 'solved' ? view.last.seat : view.turn}
        member={member}
        dim={(seat) => !!view.players[seat]?.out}
      >
        {(seat) => <Money player={view.players[seat] as Player} />}
      </Podiums>
    </>
  );
}
