// In a room, the secret tries of those who are waiting: a phone's box and result, and the leaders on the big screen.
import './tries.css';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { WheelOwn, WheelTally, WheelTry } from '../../../games/wheel/tries.ts';
import type { WheelMove, WheelView } from '../../../games/wheel/types.ts';
import { list, type Message, message } from '../../../messages/message.ts';
import { TRIES } from '../../../words/attempts.ts';
import { announce } from '../../widgets/announce.ts';
import { Button } from '../../widgets/button.tsx';
import { useDraft } from '../../widgets/draft.ts';
import { useKey } from '../../widgets/keys.ts';
import { seatClass } from '../../widgets/seat-colour.ts';
import { useWords } from '../../widgets/words.tsx';
import type { ScreenProps } from '../module.ts';
import { paragraph } from '../paragraph.ts';
import { Tries, TypingScreen } from '../typing.tsx';
import { Board } from './board.tsx';
import { WheelScreen } from './screen.tsx';

type Props = ScreenProps<WheelView, WheelMove | WheelTry>;

interface TryProps extends Props {
  readonly own: WheelOwn;
  readonly typed: string;
  onType(typed: string | null): void;
}

/** It stays up when the player's own turn comes, so that a letter meant for it never buys a vowel. */
function TryScreen({ view, fresh, own, instead, remark, typed, act, onType }: TryProps) {
  const t = useWords();
  const racing = view.phase === 'buzz';
  const prompt = racing ? 'tries.race' : instead ? 'tries.prompt' : 'tries.yourTurn';
  const left = TRIES - own.tries.length;
  const wrong = remark ? null : own.tries.at(-1)?.text;
  const verdict = wrong
    ? [message('stage.tossup.notIt', { text: wrong }), message('stage.tossup.tries', { count: left })]
    : [remark ?? message(prompt)];
  useEffect(() => {
    if (wrong) announce(paragraph(verdict, t));
  }, [left]);
  useKey('Escape', () => onType(null));
  return (
    <div class="secret-try" data-private>
      <TypingScreen
        board={<Board view={view} fresh={fresh} filled={null} />}
        verdict={paragraph(verdict, t)}
        mark={wrong ? 'wrong' : instead ? undefined : 'right'}
        meters={
          <>
            <Tries left={left} />
            {!racing && (
              <span class="helps">
                <Button look="quiet" keys="Escape" onClick={() => onType(null)}>
                  {t('stage.wheel.back')}
                </Button>
              </span>
            )}
          </>
        }
        language={view.language}
        typed={typed}
        action={t('stage.tossup.send')}
        onType={onType}
        onSubmit={() => act({ type: 'try', deal: view.deal, text: typed })}
      />
    </div>
  );
}

function resultOf(own: WheelOwn): [look: string, text: Message] {
  const got = (mark: string) => own.tries.some((one) => one.mark === mark);
  if (got('right')) return ['got', message('tries.right', { score: own.score })];
  if (got('nearly')) return ['got', message('tries.nearly', { score: own.score })];
  const typed = own.tries.flatMap(({ text }) => (text === null ? [] : message('tries.quoted', { text })));
  if (typed.length === own.tries.length) return ['', message('tries.wrong', { tries: list(typed) })];
  return ['', message('tries.kept', { count: own.tries.length })];
}

/** Beside whatever a waiting phone is told: what it has tried, and the way to try again. */
function Waiting({ own, onTry, children }: { own: WheelOwn; onTry: (() => void) | null; children: ComponentChildren }) {
  const t = useWords();
  const [look, result] = resultOf(own);
  return (
    <div class="own-tries">
      {children}
      <p class={look} role="status">
        {own.tries.length > 0 && t(result)}
      </p>
      {onTry && (
        <div data-private>
          <Button look="quiet" onClick={onTry}>
            {t('tries.open')}
          </Button>
        </div>
      )}
    </div>
  );
}

function PhoneScreen(props: Props & { own: WheelOwn }) {
  const { view, own, instead } = props;
  const open = view.phase !== 'ended' && own.tries.length < TRIES;
  // The box closes once its try is stored, or the round ends.
  const [typed, type] = useDraft('try', `${view.deal}:${own.tries.length}:${open}`);
  // In a toss-up, a try is how a phone buzzes.
  if (typed !== null || (open && view.phase === 'buzz'))
    return <TryScreen {...props} typed={typed ?? ''} onType={type} />;
  const waiting = instead && (
    <Waiting own={own} onTry={open ? () => type('') : null}>
      {instead}
    </Waiting>
  );
  return <WheelScreen {...props} instead={waiting} />;
}

/** A count while the round is on. Once it has ended, the leaders cover the wheel. */
function RoomTries({ tally: { tried, right, leaders }, view, seats }: Props & { tally: WheelTally }) {
  const t = useWords();
  if (view.phase !== 'ended' || right === null) {
    return tried === 0 ? null : (
      <p key={tried} class="tries-count">
        {t('tries.count', { count: tried })}
      </p>
    );
  }
  return leaders.length === 0 ? null : (
    <section class="solvers card" aria-label={t('tries.leaders')}>
      <h2>{t('tries.leaders')}</h2>
      <p>{t('tries.gotIt', { count: right })}</p>
      <ol>
        {leaders.map(({ member, name, seat, score, place }) => (
          <li key={member} class={seatClass(seats, seat)}>
            <span>{place}</span> <b>{name}</b> <span class="solved-count">{score}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function WheelScreenWithTries(props: Props) {
  const { own, tally } = props;
  if (own) return <PhoneScreen {...props} own={own as WheelOwn} />;
  return (
    <>
      <WheelScreen {...props} />
      {!!tally && <RoomTries {...props} tally={tally as WheelTally} />}
    </>
  );
}
