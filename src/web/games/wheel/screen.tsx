// The Wheel's screen: board, wheel, controls, keyboard and podiums.
import './wheel.css';
import { languageOf } from '../../../games/wheel/board.ts';
import type { WheelMove, WheelView } from '../../../games/wheel/types.ts';
import { hiddenTiles, spokenBoard } from '../../../words/board.ts';
import { keyOf } from '../../../words/letters.ts';
import { announce } from '../../widgets/announce.ts';
import { useDraft } from '../../widgets/draft.ts';
import { useTyping } from '../../widgets/keys.ts';
import { useWords } from '../../widgets/words.tsx';
import { Podiums } from '../podiums.tsx';
import { Board } from './board.tsx';
import { Buzzers } from './buzzers.tsx';
import { Answering, Calling, Choices, Solving } from './controls.tsx';
import { Disc } from './disc.tsx';
import { fillers } from './filling.ts';
import { Keyboard } from './keyboard.tsx';
import type { WheelProps } from './props.ts';
import { Purse } from './purse.tsx';
import { Stakes } from './stakes.tsx';

/** A solution in the making lasts as long as this does. A corrected name or score leaves it alone. */
const momentOf = ({ round, turn, phase, board, called, players }: WheelView) =>
  JSON.stringify([round, turn, phase, board, called, players.map(({ wrong }) => wrong)]);

export function WheelScreen(props: WheelProps) {
  const { view, coming, fresh, seats, member, caption, instead, refusal, act } = props;
  const t = useWords();
  const { phase, segment } = view;
  const language = languageOf(view);
  const hidden = hiddenTiles(view.board) > 0;
  const [draft, type] = useDraft('solution', momentOf(view));
  // While the bonus round's clock runs there is nothing to do but solve, so the box is open from the start.
  const typed = instead ? null : (draft ?? (phase === 'answer' && view.bonus && hidden ? '' : null));

  const moveFor = (letter: string): WheelMove => {
    const vowel = language.vowels.includes(keyOf(letter, language) ?? '?');
    return { type: vowel && phase === 'choose' ? 'buy' : 'call', letter };
  };
  const press = (letter: string) => {
    if (typed !== null || (phase === 'answer' && !instead)) type((typed ?? '') + letter);
    else act(moveFor(letter));
  };
  const readBoard = () => announce(spokenBoard(view.board, t));
  useTyping((character) => {
    if (character === '0') readBoard();
    else if (keyOf(character, language)) press(character);
    else return false;
    return true;
  });
  const solve = () => (hidden ? type('') : act({ type: 'solve', text: view.board.join('') }));
  const calling = (phase === 'call' || phase === 'pick') && !instead;

  const controls = () => {
    if (phase === 'buzz') return <Buzzers {...props} />;
    if (instead) return instead;
    if (calling) return <Calling {...props} />;
    if (typed !== null) return <Solving {...props} typed={typed} onType={type} />;
    return phase === 'answer' ? <Answering {...props} onSolve={solve} /> : <Choices {...props} onSolve={solve} />;
  };

  return (
    <>
      <Board view={view} fresh={fresh} filled={typed === null ? null : fillers(view, typed)} />
      <button type="button" class="button unseen read-board" aria-keyshortcuts="0" onClick={readBoard}>
        {t('stage.wheel.readBoard')}
      </button>
      {segment === 'round' ? (
        <Disc view={view} coming={coming} onPush={() => act({ type: 'spin' })} />
      ) : (
        <Stakes {...props} />
      )}
      {caption}
      {controls()}
      {phase !== 'buzz' && (
        <Keyboard
          view={view}
          main={calling}
          typing={typed !== null}
          open={(key) => (typed === null ? !refusal(moveFor(key)) : !view.called.includes(key))}
          onPress={press}
        />
      )}
      <Podiums
        seats={seats}
        lit={view.last.type === 'solved' ? view.last.seat : view.turn}
        member={member}
        dim={(seat) => (view.bonus ? view.bonus.seat !== seat : !!view.players[seat]?.out)}
      >
        {(seat) => <Purse view={view} seat={seat} />}
      </Podiums>
    </>
  );
}
