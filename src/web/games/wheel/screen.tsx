// The Wheel's screen: board, wheel, controls, keyboard and podiums.
import { showTime } from '../../../games/wheel/timing.ts';
import './wheel.css';
import { languageOf } from '../../../games/wheel/board.ts';
import type { Player, WheelMove, WheelView } from '../../../games/wheel/types.ts';
import { money } from '../../../messages/message.ts';
import { hiddenTiles, spokenBoard } from '../../../words/board.ts';
import { keyOf } from '../../../words/letters.ts';
import { announce } from '../../widgets/announce.ts';
import { useDraft } from '../../widgets/draft.ts';
import { useTyping } from '../../widgets/keys.ts';
import { seatClass } from '../../widgets/seat-colour.ts';
import { useWords } from '../../widgets/words.tsx';
import type { ScreenProps } from '../module.ts';
import { Podiums } from '../podiums.tsx';
import { Board } from './board.tsx';
import { Choices, Solving } from './controls.tsx';
import { Disc } from './disc.tsx';
import { fillers } from './filling.ts';
import { Keyboard } from './keyboard.tsx';

function Money({ player }: { player: Player }) {
  const t = useWords();
  const { wrong, out } = player;
  return (
    <>
      <span key={player.money} class="money">
        {t(money(player.money))}
      </span>
      <span class="banked">
        {wrong > 0 && !out && (
          <span role="img" aria-label={t('stage.wheel.wrong', { wrong })}>
            {'×'.repeat(wrong)}{' '}
          </span>
        )}
        {t(out ? 'stage.wheel.out' : 'stage.wheel.banked', { amount: money(player.total) })}
      </span>
    </>
  );
}

/** A solution in the making lasts as long as this does. A corrected name or score leaves it alone. */
const momentOf = ({ round, turn, phase, board, called, players }: WheelView) =>
  JSON.stringify([round, turn, phase, board, called, players.map(({ wrong }) => wrong)]);

export function WheelScreen(props: ScreenProps<WheelView, WheelMove>) {
  const { view, coming, fresh, seats, member, caption, instead, refusal, act } = props;
  const t = useWords();
  const language = languageOf(view);
  const [draft, type] = useDraft('solution', momentOf(view));
  const typed = instead ? null : draft;

  const moveFor = (letter: string): WheelMove => {
    const vowel = language.vowels.includes(keyOf(letter, language) ?? '?');
    return { type: vowel && view.phase === 'choose' ? 'buy' : 'call', letter };
  };
  const press = (letter: string) => (typed === null ? act(moveFor(letter)) : type(typed + letter));
  const readBoard = () => announce(spokenBoard(view.board, t));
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
        {t('stage.wheel.readBoard')}
      </button>
      <Disc
        ms={showTime(coming ?? view)}
        wedge={view.wedge}
        toward={coming?.wedge ?? null}
        onPush={() => act({ type: 'spin' })}
      />
      {caption}
      {instead ||
        (calling ? (
          <p class={`actions waiting calling ${seatClass(seats, view.turn)}`}>
            {t('stage.wheel.call', { amount: money(view.wedge ?? 0) })}
          </p>
        ) : typed === null ? (
          <Choices {...props} onSolve={solve} />
        ) : (
          <Solving {...props} typed={typed} onType={type} />
        ))}
      <Keyboard
        view={view}
        main={calling}
        typing={typed !== null}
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
