// The show on the screen: each act's own scene, and the scoreboard at the end.
import { nameOf } from '../../../core/seats.ts';
import { show } from '../../../games/show/index.ts';
import type { ShowView } from '../../../games/show/rules.ts';
import { showStandings } from '../../../games/show/standings.ts';
import { ACT_TITLES } from '../../../games/show/wording.ts';
import { money } from '../../../messages/message.ts';
import { padEnd } from '../../layout.ts';
import { clip } from '../../pieces.ts';
import { bestFit, type Canvas, type Scene } from '../../scene.ts';
import type { Position } from '../terminal-game.ts';

function scoreboard({ style, width }: Canvas, { view, seats, t }: Position<ShowView>): string[] {
  const room = Math.min(width, 48);
  return showStandings(view, seats).map(({ seat, place, total, car }) => {
    const prize = `${car ? 'the car + ' : ''}${t(money(total))} `;
    const name = clip(` ${place === 1 ? '★' : place}  ${nameOf(seats, seat)}`, room - prize.length - 1);
    return style.paint(padEnd(name, room - prize.length) + prize, 'bold', place === 1 ? 'onGold' : 'onNavy');
  });
}

/** An act's scene under the act's title, and above the scoreboard once the show is over. */
export function withScoreboard(act: Scene, position: Position<ShowView>): Scene {
  const { view, t } = position;
  if (!view.over) return { ...act, title: t(ACT_TITLES[view.act.name]) };
  const draw = (canvas: Canvas) => {
    if (canvas.progress < 1) return act.draw(canvas);
    const scores = scoreboard(canvas, position);
    const above = () => act.draw({ ...canvas, height: canvas.height - scores.length - 2 });
    return bestFit(
      canvas,
      () => [above(), scores],
      () => [scores],
    );
  };
  return { title: t(show.title), duration: view.last.type === 'left' ? 0 : act.duration, draw };
}
