// What the host can do with any finished game: review it with the coach, save it or share it.
import './results.css';
import { useEffect, useState } from 'preact/hooks';
import type { Verdict } from '../../../core/coach.ts';
import type { StoredRecord } from '../../../core/record.ts';
import type { Review, ReviewedStep } from '../../../core/review.ts';
import { useServices } from '../../services.ts';
import type { Table } from '../../tables/table.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Scroll } from '../../widgets/scroll.tsx';
import { Sharing } from './sharing.tsx';

const SKILLS = { best: 'Best', fine: 'Fine', mistake: 'Mistake' };
const LUCKS = { good: 'Lucky', bad: 'Unlucky' };

function Judged({ verdict: { skill, luck, why } }: { verdict: Verdict }) {
  return (
    <>
      {skill && <b class={`mark ${skill}`}>{SKILLS[skill]}</b>} {luck && <b class={`mark ${luck}`}>{LUCKS[luck]}</b>}{' '}
      {why}
    </>
  );
}

function Row({ step: { seat, narration, verdict }, review }: { step: ReviewedStep; review: Review }) {
  return (
    <tr>
      <th scope="row" class={seat === null ? '' : `seat-${seat}`}>
        {seat === null ? 'Host' : review.seats[seat]?.name}
      </th>
      {verdict ? (
        <>
          <td>{verdict.played}</td>
          <td data-label="Coach: ">{verdict.best}</td>
          <td>
            <Judged verdict={verdict} />
          </td>
        </>
      ) : (
        <td colSpan={3}>{[narration.action, narration.lines[0]].join(' ')}</td>
      )}
    </tr>
  );
}

function Reviewed({ table }: { table: Table }) {
  const { coach } = useServices();
  const [review, setReview] = useState<Review | string>('The coach is going over the game…');
  useEffect(() => {
    table
      .saved()
      .then(({ game, records }) => coach.ask('review', game, records.at(-1) as StoredRecord))
      .then(setReview, () => setReview('The review could not be loaded. Check the connection, and try again.'));
  }, []);
  if (typeof review === 'string') return <p role="status">{review}</p>;
  return (
    <Scroll label="Each move">
      <ul class="summaries">
        {review.seats.map(({ seat, name, summary }) => (
          <li key={seat} class={`seat-${seat}`}>
            <b>{name}</b> {summary}
          </li>
        ))}
        {review.note && <li>{review.note}</li>}
      </ul>
      <table class="review">
        <thead>
          <tr>
            {['Who', 'Played', 'Coach', 'Skill and luck'].map((heading) => (
              <th key={heading}>{heading}</th>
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

export function Afterwards({ table }: { table: Table }) {
  const [reviewing, setReviewing] = useState(false);
  return (
    <>
      <Button onClick={() => setReviewing(true)}>Review</Button>
      <Sharing table={table} />
      {reviewing && (
        <Dialog title="Review" wide onClose={() => setReviewing(false)}>
          <Reviewed table={table} />
        </Dialog>
      )}
    </>
  );
}
