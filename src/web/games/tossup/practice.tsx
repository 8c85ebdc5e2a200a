// Practice: type the word, turn a tile or give it up, and see how it went before the next.
import type { ComponentChildren } from 'preact';
import type { PracticeMove, PracticeView } from '../../../games/tossup/practice.ts';
import { wordEnded } from '../../../games/tossup/wording.ts';
import { type Message, message } from '../../../messages/message.ts';
import { TRIES } from '../../../words/attempts.ts';
import { characters } from '../../../words/letters.ts';
import { announce } from '../../widgets/announce.ts';
import { Button } from '../../widgets/button.tsx';
import { useDraft } from '../../widgets/draft.ts';
import { useWords } from '../../widgets/words.tsx';
import { paragraph } from '../paragraph.ts';
import { Total, Tries, TypingScreen, Worth } from '../typing.tsx';
import { Board } from './board.tsx';
import { newWord } from './speech.ts';

interface Props {
  readonly view: PracticeView;
  readonly remark: Message | null;
  /** Takes the place of the box once the practice is over. */
  readonly instead?: ComponentChildren;
  refusal(move: PracticeMove): Message | null;
  act(move: PracticeMove): void;
}

function prompt({ wrong, revision, over, board }: PracticeView): Message {
  const text = wrong.at(-1);
  if (over) return message('tossup.answer', { answer: board.join('') });
  if (text !== undefined) return message('stage.tossup.notIt', { text });
  return message(revision ? 'stage.practice.again' : 'stage.practice.prompt');
}

export function PracticeScreen({ view, remark, instead, refusal, act }: Props) {
  const t = useWords();
  const { last, goes, wrong, got, words, language, over } = view;
  const [typed, type] = useDraft('answer', `${goes}:${wrong.length}`);
  // The rules deal the next word at once. The one that ended stays up until the player goes on, or starts to type.
  const ended = last.type === 'ended' && typed === null ? last : null;
  const goOn = (text: string) => {
    if (ended) announce(paragraph(newWord(view), t));
    type(text);
  };
  const word = ended ? { ...ended.word, board: characters(ended.word.text) } : view;

  return (
    <>
      <div class="words-got" role="img" aria-label={t('stage.practice.progress', { got, words })}>
        <div style={{ width: `${(100 * got) / words}%` }} />
      </div>
      <TypingScreen
        board={<Board key={ended ? goes - 1 : goes} {...word} language={language} solved={!!ended?.points} />}
        verdict={paragraph(remark ? [remark] : ended ? wordEnded(ended) : [prompt(view)], t)}
        mark={remark ? undefined : (ended?.mark ?? (wrong.length > 0 ? 'wrong' : undefined))}
        meters={
          ended || over ? (
            <>
              <span>{t('stage.practice.progress', { got, words })}</span>
              <Total total={view.total} />
            </>
          ) : (
            <>
              <Tries left={TRIES - wrong.length} />
              {!view.revision && <Worth points={view.points} />}
              <span class="helps">
                <Button look="quiet" off={!!refusal({ type: 'turn' })} onClick={() => act({ type: 'turn' })}>
                  {t('stage.practice.turn')}
                </Button>
                <Button look="quiet" onClick={() => act({ type: 'pass' })}>
                  {t('stage.practice.pass')}
                </Button>
              </span>
            </>
          )
        }
        instead={over && instead}
        language={language}
        typed={typed ?? ''}
        action={t(ended ? 'stage.tossup.next' : 'stage.tossup.send')}
        onType={goOn}
        onSubmit={() => (ended ? goOn('') : act({ type: 'answer', text: typed ?? '' }))}
      />
    </>
  );
}
