// The card that opens a game or announces a part of it. It lies over the board alone, and any key or tap clears it.
import './title-card.css';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Seat } from '../../../core/seats.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import type { TitleCard } from '../../games/module.ts';
import { seatClass } from '../../widgets/seat-colour.ts';
import { useSound } from '../../widgets/sound.ts';
import { useWords } from '../../widgets/words.tsx';
import { activeGame } from './active-game.ts';

const SHOWN_MS = { opening: 3600, other: 2000 };

const timeOf = ({ opening }: TitleCard) => (opening ? SHOWN_MS.opening : SHOWN_MS.other);

/** `begun` is whether the step on screen has only just happened. */
export function useTitleCard(snapshot: Snapshot, begun: boolean): TitleCard | null {
  const sound = useSound();
  const [card, setCard] = useState<TitleCard | null>(null);
  useLayoutEffect(() => {
    const next = begun && activeGame(snapshot).module.titleCard?.(snapshot.view, snapshot.seats);
    if (next) setCard(next);
  }, [snapshot.step]);
  useLayoutEffect(() => {
    if (!card) return;
    const clear = () => setCard(null);
    const timer = setTimeout(clear, timeOf(card));
    for (const type of ['keydown', 'click']) addEventListener(type, clear, true);
    return () => {
      clearTimeout(timer);
      for (const type of ['keydown', 'click']) removeEventListener(type, clear, true);
    };
  }, [card]);
  useEffect(() => {
    if (card?.opening) sound.playTheme();
  }, [card]);
  return card;
}

interface Props {
  card: TitleCard;
  ownTitle: string | undefined;
  seats: readonly Seat[];
}

/** A screen reader has all this from the caption and the podiums. */
export function Card({ card, ownTitle, seats }: Props) {
  const t = useWords();
  const title = (card.opening && ownTitle) || t(card.title);
  const style = { '--letters': Math.max(12, title.length), '--shown': `${timeOf(card)}ms` };
  return (
    <div key={title} class={`title-card marquee ${card.opening ? 'opening' : ''}`} style={style} aria-hidden="true">
      <p class="card-title">{title}</p>
      {card.opening && (
        <ul>
          {seats.map(({ name }, seat) => (
            <li key={seat} class={seatClass(seats, seat)} style={{ '--share': seat / seats.length }}>
              {name}
            </li>
          ))}
        </ul>
      )}
      {card.note && <p class="card-note">{t(card.note)}</p>}
    </div>
  );
}
