// Toss-up on a player's phone.
import { useEffect } from 'preact/hooks';
import type { TossUpOwn } from '../../../games/tossup/types.ts';
import { type Message, message } from '../../../messages/message.ts';
import { announce } from '../../widgets/announce.ts';
import { useDraft } from '../../widgets/draft.ts';
import { useWords } from '../../widgets/words.tsx';
import { paragraph } from '../paragraph.ts';
import { Total, Tries, TypingScreen, Worth } from '../typing.tsx';
import { Board } from './board.tsx';
import { isLastChance, LastChance } from './dial.tsx';
import type { TossUpProps } from './props.ts';

/** The one that scored, or else the latest. */
const answerOf = ({ answers }: TossUpOwn) => answers.find(({ mark }) => mark !== 'wrong') ?? answers.at(-1);

function verdictOn(own: TossUpOwn, open: boolean): Message[] {
  const { points, triesLeft } = own;
  const answer = answerOf(own);
  if (!answer) return [];
  if (points !== null)
    return [message(answer.mark === 'nearly' ? 'stage.tossup.nearly' : 'stage.tossup.correct', { points })];
  const tries = open ? [message('stage.tossup.tries', { count: triesLeft })] : [];
  return [message('stage.tossup.notIt', { text: answer.text ?? '' }), ...tries];
}

function prompt({ view, paused }: TossUpProps): Message {
  if (view.phase === 'revealed') return message('tossup.gotIt', { count: view.right ?? 0 });
  if (paused) return message('table.paused');
  return message(isLastChance(view) ? 'stage.tossup.lastChance' : 'stage.practice.prompt');
}

export function PhoneScreen(props: TossUpProps & { own: TossUpOwn }) {
  const { view, own, remark, instead, refusal, act, say } = props;
  const t = useWords();
  const { round, clue, language, over } = view;
  const open = view.phase === 'open';
  // The text stays in the box until the room has it, so a dropped connection cannot lose it.
  const [typed, type] = useDraft('answer', `${round}:${clue}:${own.answers.length}`);
  const verdict = paragraph(verdictOn(own, open), t);
  useEffect(() => {
    if (verdict) announce(verdict);
  }, [own.answers.length, own.points]);

  const send = () => {
    const move = { type: 'answer', round, text: typed ?? '' } as const;
    const refused = refusal(move);
    if (refused) say(refused);
    else act(move);
  };
  return (
    <TypingScreen
      board={<Board key={round} {...view} solved={!open && own.points !== null} />}
      verdict={remark ? t(remark) : verdict || t(prompt(props))}
      mark={remark ? undefined : answerOf(own)?.mark}
      meters={
        <>
          {own.triesLeft > 0 ? (
            <>
              <Tries left={own.triesLeft} />
              <Worth points={view.points} />
              <LastChance {...props} />
            </>
          ) : (
            <span>{t('stage.tossup.word', { round, rounds: view.rounds })}</span>
          )}
          <Total total={own.total} />
        </>
      }
      instead={over && instead}
      language={language}
      typed={typed ?? ''}
      action={t('stage.tossup.send')}
      onType={type}
      onSubmit={send}
    />
  );
}
