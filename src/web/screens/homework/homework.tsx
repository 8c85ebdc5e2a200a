// A pupil's homework: practice of one list, which ends in a file to hand in.
// It needs only a store and a list, and imports nothing of rooms, the solver or the list reader.
import '../play/play.css';
import './homework.css';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { practice } from '../../../games/tossup/index.ts';
import type { PracticeMove } from '../../../games/tossup/practice.ts';
import { reasonOf } from '../../../messages/error.ts';
import { type Message, message } from '../../../messages/message.ts';
import type { SharedList } from '../../../words/shared-list.ts';
import { paragraph } from '../../games/paragraph.ts';
import { practiceModule } from '../../games/tossup/index.tsx';
import { PracticeScreen } from '../../games/tossup/practice.tsx';
import { Finish, Revise } from '../../games/tossup/revise.tsx';
import type { BrowserStore } from '../../storage/store.ts';
import { announce } from '../../widgets/announce.ts';
import { Button } from '../../widgets/button.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { useKeysForGame } from '../../widgets/keys.ts';
import { Loading, Notice } from '../../widgets/notice.tsx';
import { Page } from '../../widgets/page.tsx';
import { useSound } from '../../widgets/sound.ts';
import { useWords } from '../../widgets/words.tsx';
import { Banner } from '../play/banner.tsx';
import { HandInForm } from './hand-in-form.tsx';
import { KeptPractice } from './kept-practice.ts';

function StartAgain({ kept }: { kept: KeptPractice }) {
  const t = useWords();
  return <Confirm label={t('homework.again')} question={t('homework.againAsk')} onConfirm={() => kept.restart()} />;
}

/** For one who has to stop before the end, or who finds somebody else's practice on a shared computer. */
function HandInEarly({ kept }: { kept: KeptPractice }) {
  const t = useWords();
  const [open, setOpen] = useState(false);
  const { got, words } = kept.view;
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t('homework.handIn')}
      </Button>
      {open && (
        <Dialog title={t('homework.handIn')} onClose={() => setOpen(false)}>
          <p>{t('homework.soFar', { got, words })}</p>
          <HandInForm kept={kept} main />
          <StartAgain kept={kept} />
        </Dialog>
      )}
    </>
  );
}

/** Sounds each move, and tells a screen reader of it. */
function useCues({ view, step }: KeptPractice): void {
  const t = useWords();
  const sound = useSound();
  const openedAt = useRef(step);
  useEffect(() => {
    const cue = step !== openedAt.current && practiceModule.cue(view);
    if (cue) sound.play(cue);
    announce(paragraph([...practice.narrate(view, []).lines, ...practiceModule.status(view, [])], t));
  }, [step]);
}

function Practice({ kept }: { kept: KeptPractice }) {
  const t = useWords();
  const { view, step, trouble, list } = kept;
  const { over, got, words, total } = view;
  const [refused, setRefused] = useState<{ why: Message; step: number } | null>(null);
  // The last word stays up until the pupil goes on.
  const [finished, setFinished] = useState(over);
  const { layout, rules } = practiceModule.frame(view);
  useCues(kept);
  useKeysForGame();

  const act = (move: PracticeMove) => {
    const why = kept.play(move);
    if (why) announce(t(why));
    setRefused(why && { why, step });
  };
  const onward = (
    <div class="actions">
      <Button look="gold" main onClick={() => setFinished(true)}>
        {t('homework.handIn')}
      </Button>
    </div>
  );
  return (
    <Page
      title={t('homework.title')}
      detail={<span class="list-name wide-only">{list.name}</span>}
      kind={finished ? 'fitted results homework' : `fitted stage ${layout} homework`}
      rules={[...rules, message('homework.forPupil')].map((rule) => t(rule))}
      tools={finished ? <StartAgain kept={kept} /> : !over && <HandInEarly kept={kept} />}
      aside={trouble && <Banner>{t('homework.notKept')}</Banner>}
    >
      {finished ? (
        <Finish headline={t('practice.over', { got, words, total })}>
          <HandInForm kept={kept} />
          <Revise words={view.revise} language={view.language} />
        </Finish>
      ) : (
        <PracticeScreen
          {...{ view, act }}
          remark={refused?.step === step ? refused.why : step === 0 ? message('homework.welcome') : null}
          refusal={(move) => practice.refusal(view, move)}
          instead={onward}
        />
      )}
    </Page>
  );
}

export function Homework({ store, list }: { store: BrowserStore; list: SharedList }) {
  const t = useWords();
  const [kept, setKept] = useState<KeptPractice | { why: Message } | null>(null);
  const [, redraw] = useState({});
  useLayoutEffect(
    () => void KeptPractice.open(store, list).then(setKept, (error) => setKept({ why: reasonOf(error) })),
    [],
  );
  useLayoutEffect(() => (kept instanceof KeptPractice ? kept.subscribe(() => redraw({})) : undefined), [kept]);
  if (!kept) return <Loading />;
  if ('why' in kept) return <Notice title={t('homework.title')}>{t(kept.why)}</Notice>;
  return <Practice key={kept.id} kept={kept} />;
}
