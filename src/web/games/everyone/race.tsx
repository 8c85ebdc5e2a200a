// A race through a list of words. Only the leaders have lanes; everyone else is in the room's total, so nobody is last.
import './race.css';
import { MAX_SEATS } from '../../../core/seats.ts';
import { sum } from '../../../core/sum.ts';
import type { PracticeView } from '../../../games/tossup/practice.ts';
import { message } from '../../../messages/message.ts';
import { Rich, useWords } from '../../widgets/words.tsx';
import { ReviseAfterPractice } from '../tossup/revise.tsx';
import type { Display } from './screen.tsx';

const percent = (part: number, whole: number) => `${whole && (100 * part) / whole}%`;

function Race({ view, tally }: Parameters<Display['Room']>[0]) {
  const t = useWords();
  const { leaders, progress, playing, finished } = tally;
  const words = view.options.rounds as number;
  const got = sum(progress);
  // The lanes keep their order in the page, so that an overtaking is seen as one.
  const lanes = leaders.map((leader, row) => ({ ...leader, row })).sort((a, b) => a.member - b.member);
  return (
    <>
      <section class="display race marquee" aria-label={t('class.race')}>
        <h2>{t('class.race')}</h2>
        {lanes.length === 0 ? (
          <p class="waiting">{t('class.race.open')}</p>
        ) : (
          <ul class="lanes">
            {lanes.map(({ member, name, score, place, row }) => (
              <li
                key={member}
                class={`seat-${member % MAX_SEATS} ${score >= words ? 'arrived' : ''}`}
                style={{ '--row': row }}
              >
                <span class="lane-place">{place}</span>
                <b>{name}</b>
                <span class="lane" role="img" aria-label={t('class.race.lane', { got: score, words })}>
                  <span style={{ width: percent(score, words) }}>
                    <i key={score}>{score}</i>
                  </span>
                </span>
              </li>
            ))}
          </ul>
        )}
        <label class="together">
          {t('class.race.together')}
          <progress max={Math.max(1, playing * words)} value={got} />
        </label>
      </section>
      <div class="figures">
        <p class="card">
          <Rich of={message(view.over ? 'class.played' : 'class.playing', { count: playing })} />
        </p>
        <p key={got} class="card">
          <Rich of={message('class.race.words', { count: got })} />
        </p>
        <p class="card">
          <Rich of={message('class.race.finished', { count: finished })} />
        </p>
      </div>
    </>
  );
}

function OwnWords({ own }: Parameters<Display['Own']>[0]) {
  const t = useWords();
  const practice = own.view as PracticeView | null;
  if (!practice) return null;
  const { got, words, total } = practice;
  return (
    <>
      <h2 class="marquee">{t('practice.over', { got, words, total })}</h2>
      <ReviseAfterPractice words={own.revise} view={practice} />
    </>
  );
}

export const RACE: Display = { Room: Race, Own: OwnWords };
