// The show on the screen: each act's own scene, and the scoreboard at the end.
import { nameOf } from '../../../core/seats.ts';
import { show } from '../../../games/show/index.ts';
import type { Programme } from '../../../games/show/options.ts';
import type { ShowView } from '../../../games/show/rules.ts';
import { showStandings } from '../../../games/show/standings.ts';
import { actTitle } from '../../../games/show/wording.ts';
import { money } from '../../../messages/message.ts';
import { padEnd } from '../../layout.ts';
import { clip } from '../../pieces.ts';
import { bestFit, type Canvas, type Scene } from '../../scene.ts';
import type { Fill } from '../../style.ts';
import type { Position } from '../terminal-game.ts';

const BANNERS: Readonly<Record<Programme['theme'], Fill>> = {
  studio: 'onNavy',
  winter: 'onTeal',
  autumn: 'onRed',
  candy: 'onPurple',
  forest: 'onGreen',
};

function scoreboard({ style, width }: Canvas, { view, seats, t }: Position<ShowView>): string[] {
  const room = Math.min(width, 64);
  return showStandings(view, seats).map(({ seat, place, total, prizes }) => {
    const prize = `${clip([...prizes, money(total, view.unit)].map(t).join(' + '), Math.ceil(room * 0.6))} `;
    const name = clip(` ${place === 1 ? '★' : place}  ${nameOf(seats, seat)}`, room - prize.length - 1);
    return style.paint(padEnd(name, room - prize.length) + prize, 'bold', place === 1 ? 'onGold' : 'onNavy');
  });
}

/** An act's scene under the act's title, and above the scoreboard once the show is over. */
export function withScoreboard(act: Scene, position: Position<ShowView>): Scene {
  const { view, t } = position;
  const { title, theme } = view.programme;
  const banner = BANNERS[theme];
  if (!view.over) return { ...act, banner, title: title || t(actTitle(view)) };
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
  return {
    title: title || t(show.title),
    banner,
    tone: 'good',
    duration: view.last === view.act.view.last ? act.duration : 0,
    draw,
  };
}
