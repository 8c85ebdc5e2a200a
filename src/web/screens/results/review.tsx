// A finished game, move by move: what the player saw and did, beside what the coach would have done.
import './review.css';
import { useEffect, useState } from 'preact/hooks';
import type { Verdict } from '../../../core/coach.ts';
import type { StoredRecord } from '../../../core/record.ts';
import type { Review, ReviewedStep } from '../../../core/review.ts';
import { isMessage, type Message, message } from '../../../messages/message.ts';
import { useServices } from '../../services.ts';
import { missingModel } from '../../tables/coach-client.ts';
import type { Table } from '../../tables/table.ts';
import { Scroll } from '../../widgets/scroll.tsx';
import { seatClass } from '../../widgets/seat-colour.ts';
import { useWords } from '../../widgets/words.tsx';

const MARKS = {
  best: 'results.best',
  fine: 'results.fine',
  mistake: 'results.mistake',
  good: 'results.lucky',
  bad: 'results.unlucky',
} as const;

const HEADINGS = ['results.who', 'results.played', 'results.coach', 'results.verdict'] as const;

function Judged({ verdict: { skill, luck, why } }: { verdict: Verdict }) {
  const t = useWords();
  const mark = (kind: keyof typeof MARKS | null) => kind && <b class={`mark ${kind}`}>{t(MARKS[kind])}</b>;
  return (
    <>
      {mark(skill)} {mark(luck)} {t(why)}
    </>
  );
}

function Row({ step: { seat, board, narration, verdict }, review }: { step: ReviewedStep; review: Review }) {
  const t = useWords();
  const position = board && <span class="position">{board}</span>;
  return (
    <tr>
      <th scope="row" class={seatClass(review.seats, seat)}>
        {seat === null ? t('results.host') : review.seats[seat]?.name}
      </th>
      {verdict ? (
        <>
          <td>
            {position} {t(verdict.played)}
          </td>
          <td data-label={t('results.coach')}>{t(verdict.best)}</td>
          <td>
            <Judged verdict={verdict} />
          </td>
        </>
      ) : (
        <td colSpan={3}>
          {position} {[narration.action, narration.lines[0]].map((line) => line && t(line)).join(' ')}
        </td>
      )}
    </tr>
  );
}

export function GameReview({ table }: { table: Table }) {
  const t = useWords();
  const { coach } = useServices();
  const [review, setReview] = useState<Review | Message>(message('results.reviewing'));
  useEffect(() => {
    table
      .saved()
      .then<Review | Message>(({ game, records }) => {
        const record = records.at(-1) as StoredRecord;
        return missingModel((record.setup as { language?: string }).language) ?? coach.ask('review', game, record);
      })
      .then(setReview, () => setReview(message('results.noReview')));
  }, []);
  if (isMessage(review)) return <p role="status">{t(review)}</p>;
  return (
    <Scroll label={t('results.moves')}>
      <ul class="summaries">
        {review.seats.map(({ seat, name, summary }) => (
          <li key={seat} class={seatClass(review.seats, seat)}>
            <b>{name}</b> {t(summary)}
          </li>
        ))}
        {review.note && <li>{t(review.note)}</li>}
      </ul>
      <table class="review">
        <thead>
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading}>{t(heading)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {review.steps.map((step) => (
            <Row key={step.step} step={step} review={review} />
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}
