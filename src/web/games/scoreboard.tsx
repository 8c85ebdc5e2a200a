// The results of a game with scores: its winners, the standings, and the words that were played.
import './scoreboard.css';
import type { ComponentChildren } from 'preact';
import type { Played } from '../../core/game.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { list, type Message, message, money, type Unit } from '../../messages/message.ts';
import { Button } from '../widgets/button.tsx';
import { download } from '../widgets/download.ts';
import { primary } from '../widgets/focus.ts';
import { Scroll } from '../widgets/scroll.tsx';
import { seatClass } from '../widgets/seat-colour.ts';
import { useWords } from '../widgets/words.tsx';
import type { ResultsProps, ScoreRow } from './module.ts';
import { Cup } from './trophies.tsx';

interface Props extends ResultsProps {
  readonly rows: readonly ScoreRow[];
  readonly played: readonly Played[];
  /** The language of the words. */
  readonly language: string | undefined;
  /** What the totals count; dollars if left out. */
  readonly unit?: Unit;
  /** In place of the names of those who came first. */
  readonly headline?: Message;
  /** Drawn beside whoever won the car. */
  readonly prize?: ComponentChildren;
}

export const whoWon = (winners: readonly string[]): Message =>
  winners.length > 1
    ? message('scoreboard.tie', { names: list(winners) })
    : message('scoreboard.wins', { name: list(winners) });

function outcomeOf({ winner, skipped }: Played, seats: readonly Seat[]) {
  if (winner !== null) return message('scoreboard.solvedBy', { name: nameOf(seats, winner) });
  return message(skipped ? 'scoreboard.skipped' : 'scoreboard.unsolved');
}

function Recap({ played, snapshot: { seats }, language }: Props) {
  const t = useWords();
  return (
    <div class="recap card">
      <h3>{t('scoreboard.words')}</h3>
      <Scroll label={t('scoreboard.words')}>
        <ul>
          {played.map((word, i) => (
            <li key={i} class={seatClass(seats, word.winner)}>
              <b lang={language}>{word.text}</b>
              <span>{[word.clue || word.category, t(outcomeOf(word, seats))].filter(Boolean).join(' · ')}</span>
            </li>
          ))}
        </ul>
      </Scroll>
    </div>
  );
}

export function Scoreboard(props: Props) {
  const { rows, played, snapshot, host, unit, prize, actions, say } = props;
  const t = useWords();
  const { seats } = snapshot;
  const winners = rows.filter(({ place }) => place === 1).map(({ seat }) => nameOf(seats, seat));
  const headline = t(props.headline ?? whoWon(winners));
  const save = (what: 'scores' | 'words') =>
    import('./csv.ts').then(
      ({ scoresCsv, wordsCsv }) =>
        download(what, 'csv', what === 'scores' ? scoresCsv(rows, seats, t) : wordsCsv(played, seats, t)),
      () => say(message('scoreboard.noFile')),
    );

  return (
    <>
      <h2 class={headline.length > 60 ? 'winners long marquee' : 'winners marquee'} tabIndex={-1} {...primary()}>
        <Cup />
        <span>{headline}</span>
      </h2>
      <ol
        class={played.length > 0 ? `standings of-${rows.length}` : 'standings alone'}
        aria-label={t('scoreboard.scores')}
      >
        {rows.map(({ seat, place, total, car, prizes = [] }, i) => (
          <li
            key={seat}
            class={`${seatClass(seats, seat)} ${place === 1 ? 'first' : ''}`}
            style={{ '--below': rows.length - 1 - i }}
          >
            <span>{place}</span>
            <b>
              {nameOf(seats, seat)}
              {prizes.length > 0 && <small> {t('scoreboard.prizes', { prizes: list(prizes) })}</small>}
            </b>
            {car && prize}
            <span class="total">{t(money(total, unit))}</span>
          </li>
        ))}
      </ol>
      {played.length > 0 && <Recap {...props} />}
      <div class="actions">
        {actions}
        {host && (
          <>
            <Button look="quiet" onClick={() => save('scores')}>
              {t('scoreboard.scoresCsv')}
            </Button>
            <Button look="quiet" onClick={() => save('words')}>
              {t('scoreboard.wordsCsv')}
            </Button>
          </>
        )}
      </div>
    </>
  );
}
