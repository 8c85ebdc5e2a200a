// The results of Toss-up and of its practice.
import { nameOf } from '../../../core/seats.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import { tossup } from '../../../games/tossup/index.ts';
import type { PracticeView } from '../../../games/tossup/practice.ts';
import type { TossUpOwn, TossUpView } from '../../../games/tossup/types.ts';
import { type Message, message } from '../../../messages/message.ts';
import { useWords } from '../../widgets/words.tsx';
import type { ResultsProps } from '../module.ts';
import { Scoreboard, whoWon } from '../scoreboard.tsx';
import { Mistakes } from './mistakes.tsx';
import { Leaders, TeamRace } from './race.tsx';
import { Finish, Revise, ReviseAfterPractice } from './revise.tsx';

const standingsOf = ({ view, seats }: Snapshot<TossUpView>) => tossup.standings?.(view, seats) ?? [];

/** The teams in front, or the players where the whole room is one team. */
function winners(snapshot: Snapshot<TossUpView>): Message {
  const { view, seats } = snapshot;
  const teams = standingsOf(snapshot)
    .filter(({ total }) => total > 0)
    .map(({ seat, place }) => ({ name: nameOf(seats, seat), place }));
  const names = (seats.length > 1 ? teams : view.leaders).filter(({ place }) => place === 1).map(({ name }) => name);
  return names.length > 0 ? whoWon(names) : message('play.thanks');
}

export function TossUpResults(props: ResultsProps<TossUpView>) {
  const t = useWords();
  const { snapshot, tally, backstage, actions, act } = props;
  const { view, seats } = snapshot;
  const own = props.own as TossUpOwn | undefined;
  if (own) {
    return (
      <Finish headline={t('stage.tossup.youScored', { total: own.total })}>
        <Revise words={own.revise} language={view.language} />
        <p class="waiting">{t(winners(snapshot))}</p>
      </Finish>
    );
  }
  if (!tally)
    return (
      <Scoreboard {...props} rows={standingsOf(snapshot)} unit="points" played={view.recap} language={view.language} />
    );
  return (
    <Finish headline={t(winners(snapshot))}>
      <div class={backstage ? 'finishers in-columns' : 'finishers on-steps'}>
        {view.leaders.length > 0 && <Leaders view={view} seats={seats} />}
        {seats.length > 1 && <TeamRace view={view} seats={seats} />}
        {backstage?.sheet && <Mistakes view={view} sheet={backstage.sheet} act={act} />}
      </div>
      <div class="actions">{actions}</div>
    </Finish>
  );
}

export function PracticeResults({ snapshot: { view }, actions }: ResultsProps<PracticeView>) {
  const t = useWords();
  const { got, words, total } = view;
  return (
    <Finish headline={t('practice.over', { got, words, total })}>
      <ReviseAfterPractice words={view.revise} view={view} />
      <div class="actions">{actions}</div>
    </Finish>
  );
}
