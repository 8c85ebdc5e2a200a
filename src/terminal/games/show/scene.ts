// The show on the stage: each act's own scene, and the scoreboard at the end.
import { nameOf, type Seat } from '../../../core/seats.ts';
import { dollars } from '../../../core/text.ts';
import { show } from '../../../games/show/index.ts';
import type { Act, ShowView } from '../../../games/show/rules.ts';
import { showStandings } from '../../../games/show/standings.ts';
import { ACT_TITLES } from '../../../games/show/wording.ts';
import { padEnd } from '../../layout.ts';
import { clip } from '../../pieces.ts';
import { bestFit, type Canvas, type Scene } from '../../scene.ts';
import { hiloScene } from '../hilo/scene.ts';
import { strikesScene } from '../strikes/scene.ts';
import { wheelScene } from '../wheel/scene.ts';

function actScene(act: Act, seats: readonly Seat[]): Scene {
  if (act.name === 'wheel') return wheelScene(act.view, seats);
  return act.name === 'finale' ? strikesScene(act.view, seats) : hiloScene(act.view, seats);
}

function scoreboard({ style, width }: Canvas, view: ShowView, seats: readonly Seat[]): string[] {
  const room = Math.min(width, 48);
  return showStandings(view, seats).map(({ seat, place, total, car }) => {
    const prize = `${car ? 'the car + ' : ''}${dollars(total)} `;
    const name = clip(` ${place === 1 ? '★' : place}  ${nameOf(seats, seat)}`, room - prize.length - 1);
    return style.paint(padEnd(name, room - prize.length) + prize, 'bold', place === 1 ? 'onGold' : 'onNavy');
  });
}

export function showScene(view: ShowView, seats: readonly Seat[]): Scene {
  const act = { ...actScene(view.act, seats), title: ACT_TITLES[view.act.name] };
  if (!view.over) return act;
  const draw = (canvas: Canvas) => {
    if (canvas.progress < 1) return act.draw(canvas);
    const scores = scoreboard(canvas, view, seats);
    const above = () => act.draw({ ...canvas, height: canvas.height - scores.length - 2 });
    return bestFit(
      canvas,
      () => [above(), scores],
      () => [scores],
    );
  };
  return { title: show.title, duration: view.last.type === 'left' ? 0 : act.duration, draw };
}
