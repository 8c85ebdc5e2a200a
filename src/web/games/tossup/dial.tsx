// How a word stands while it is open: what it is worth, how long is left, and how many have answered.
import './dial.css';
import { timer } from '../../../games/tossup/rules.ts';
import { MOST_POINTS, type Tiles } from '../../../games/tossup/tiles.ts';
import type { TossUpTally, TossUpView } from '../../../games/tossup/types.ts';
import { message } from '../../../messages/message.ts';
import { Clock } from '../../widgets/clock.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { Rich } from '../../widgets/words.tsx';
import type { TossUpProps } from './props.ts';

/** In a larger room, each lamp stands for a share of the players. */
const MOST_LAMPS = 40;

/** From 0 on a blank board to 1 when no more tiles can turn. */
export const tensionOf = ({ turned, turnable }: Tiles) => (turnable > 0 ? turned / turnable : 0);

export const isLastChance = (view: TossUpView) => timer(view)?.move.type === 'reveal';

/** The seconds until the word is shown, once its last tile has turned. */
export function LastChance({ view, deadline }: TossUpProps) {
  if (!deadline || !isLastChance(view)) return null;
  return (
    <span class="last-chance">
      <Icon name="timer" />
      <Clock deadline={deadline} seconds={Math.ceil((timer(view)?.after ?? 0) / 1000)} />
    </span>
  );
}

export function Dial({ points }: { points: number }) {
  return (
    <div class="dial">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="45" />
        <circle r="45" pathLength={MOST_POINTS} style={{ strokeDasharray: `${points} ${MOST_POINTS}` }} />
      </svg>
      <p key={points}>
        <Rich of={message('stage.tossup.points', { points })} />
      </p>
    </div>
  );
}

/** The lamps light in order, so none of them is anybody's. */
export function Count({ tally: { answered, right }, present = 0 }: { tally: TossUpTally; present?: number }) {
  const players = Math.max(present, answered);
  const lamps = Math.min(players, MOST_LAMPS);
  const lit = (lamp: number, count: number) => lamp * players < count * lamps;
  return (
    <div class="count-in">
      <p>
        <Rich of={message('stage.tossup.in', { count: answered, present: players })} />
      </p>
      <div>
        {Array.from({ length: lamps }, (_, lamp) => (
          <i key={lamp} class={lit(lamp, right) ? 'got' : lit(lamp, answered) ? 'in' : undefined} />
        ))}
      </div>
      <p class="got">
        <Rich of={message('stage.tossup.got', { count: right })} />
      </p>
    </div>
  );
}
