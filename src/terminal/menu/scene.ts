// The screen before a game: the program's name in lights, and the menu.
import { padEnd, padStart, widthOf } from '../layout.ts';
import { large } from '../pieces.ts';
import { bestFit, type Canvas, type Scene } from '../scene.ts';

export interface MenuItem {
  readonly label: string;
  readonly about: string;
  /** What can be typed to choose it, besides its number. */
  readonly names: readonly string[];
}

const NAME = 'Primetime';

function sign({ style, width }: Canvas, bulbs: boolean): string[] {
  const letters = large(NAME.toUpperCase());
  if (widthOf(letters[0] ?? '') > width) return [];
  const lights = bulbs ? [style.paint('• '.repeat(Math.min(21, (width + 1) >> 1)).trimEnd(), 'red')] : [];
  return [...lights, ...letters.map((line) => style.paint(line, 'gold')), ...lights];
}

export function titleScene(title: string): Scene {
  return {
    title,
    fleeting: true,
    draw: (canvas) =>
      bestFit(
        canvas,
        () => [sign(canvas, true), ['']],
        () => [],
      ),
  };
}

/** The items, scrolled if need be to keep the chosen one in sight. */
function list({ style, width, height, typed }: Canvas, items: readonly MenuItem[]): string[] {
  const chosen = typed === '' ? 0 : Number(typed) - 1;
  const labelRoom = Math.max(...items.map(({ label }) => label.length)) + 2;
  const aboutRoom = Math.max(...items.map(({ about }) => about.length)) + 1;
  const rows = items.map(({ label, about }, at) => {
    const text = `${at === chosen ? '►' : ' '}${padStart(String(at + 1), 3)}  ${padEnd(label, labelRoom)}`;
    const more = widthOf(text) + aboutRoom > width ? '' : padEnd(about, aboutRoom);
    return at === chosen
      ? style.paint(text, 'bold', 'onGold') + style.paint(more, 'onGold')
      : text + style.paint(more, 'dim');
  });
  return rows.slice(Math.max(0, Math.min(chosen + 1 || 0, rows.length) - height)).slice(0, height);
}

export function menuScene(items: readonly MenuItem[]): Scene {
  return {
    title: NAME,
    quiet: true,
    fleeting: true,
    draw: (canvas) =>
      bestFit(
        canvas,
        () => [sign(canvas, true), list(canvas, items)],
        () => [sign(canvas, false), list(canvas, items)],
        () => [list(canvas, items)],
      ),
  };
}
