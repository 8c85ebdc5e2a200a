// The scoreboard that ends a show or a game of the Wheel, with the words that were played.
import './results.css';
import { nameOf } from '../../../core/seats.ts';
import { dollars, listed } from '../../../core/text.ts';
import { wheelOf } from '../../../games/show/rules.ts';
import { showStandings, standings } from '../../../games/show/standings.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { Car } from '../../games/strikes/car.tsx';
import { Button } from '../../widgets/button.tsx';
import { download } from '../../widgets/download.ts';
import { Scroll } from '../../widgets/scroll.tsx';
import { PlayAgain, type TableProps } from '../play/between.tsx';
import { showIn } from '../play/scene.ts';
import { Afterwards } from './afterwards.tsx';

export function Results(props: TableProps & { remark: string }) {
  const { table, snapshot, host, remark, report } = props;
  const { seats } = snapshot;
  const show = showIn(snapshot);
  const wheel = show ? wheelOf(show) : (snapshot.view as WheelView);
  const rows = show ? showStandings(show, seats) : standings(wheel, seats);
  const recap = wheel?.recap ?? [];
  const winners = rows.filter(({ place }) => place === 1).map(({ seat }) => nameOf(seats, seat));
  const headline = `${listed(winners)} ${winners.length > 1 ? 'tie' : 'wins'}!`;
  const save = (what: 'scores' | 'words') =>
    import('./csv.ts').then(
      ({ scoresCsv, wordsCsv }) =>
        download(what, 'csv', what === 'scores' ? scoresCsv(rows, seats) : wordsCsv(recap, seats)),
      () => report('The file could not be made. Check the connection, and reload.'),
    );

  return (
    <>
      <h2 class={headline.length > 34 ? 'winners long marquee' : 'winners marquee'}>{headline}</h2>
      <ol class="standings" aria-label="Final scores">
        {rows.map(({ seat, place, total, car }) => (
          <li key={seat} class={`seat-${seat} ${place === 1 ? 'first' : ''}`}>
            <span class="rank">{place}</span>
            <b>
              {nameOf(seats, seat)}
              {car && <small> wins the {dollars(car)} car</small>}
            </b>
            {car && <Car />}
            <span class="total">{dollars(total)}</span>
          </li>
        ))}
      </ol>
      {recap.length > 0 && (
        <div class="recap card">
          <h3>The words</h3>
          <Scroll label="The words played">
            <ul>
              {recap.map(({ text, category, clue, winner }, i) => (
                <li key={i} class={winner === null ? '' : `seat-${winner}`}>
                  <b lang={wheel?.language}>{text}</b>
                  <span>
                    {[clue || category, winner === null ? 'not solved' : `solved by ${nameOf(seats, winner)}`]
                      .filter(Boolean)
                      .join(' · ')}
                  </span>
                </li>
              ))}
            </ul>
          </Scroll>
        </div>
      )}
      <div class="actions">
        {remark && <p class="problem">{remark}</p>}
        {host ? (
          <>
            <PlayAgain {...props} />
            <Afterwards table={table} />
            <Button look="quiet" onClick={() => save('scores')}>
              Scores as CSV
            </Button>
            <Button look="quiet" onClick={() => save('words')}>
              Words as CSV
            </Button>
          </>
        ) : (
          <p class="waiting">Thank you for playing</p>
        )}
      </div>
    </>
  );
}
