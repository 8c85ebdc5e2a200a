// The rim of the wheel, seen edge on, as it turns under the pointer.
import type { Wedge } from '../../../games/wheel/rule-sets.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { isHazard, rimOrder, wedgesOf } from '../../../games/wheel/wedges.ts';
import { widthOf } from '../../layout.ts';
import { middle } from '../../pieces.ts';
import type { Canvas } from '../../scene.ts';
import type { Fill } from '../../style.ts';

const COLOURS = ['onBlue', 'onTeal', 'onPurple', 'onGreen'] as const;
const WIDEST = 77;
/** How many columns go by in a spin. */
const TRAVEL = 110;

/** One character on the rim. */
interface Cell {
  readonly place: number;
  readonly character: string;
  readonly colour: Fill;
}

function faceOf(wedge: Wedge, at: number, amount: (value: number) => string): { face: string; colour: Fill } {
  if (wedge === 'bankrupt') return { face: ' BANKRUPT  ', colour: 'onRed' };
  if (wedge === 'loseTurn') return { face: ' LOSE TURN ', colour: 'onGrey' };
  const text = typeof wedge === 'number' ? amount(wedge) : wedge.prize;
  // The rim moves a column at a time, so it shows only characters that take exactly one.
  const narrow = [...text].filter((character) => widthOf(character) === 1).join('') || 'PRIZE';
  const colour = typeof wedge === 'number' ? (COLOURS[at % COLOURS.length] as Fill) : 'onWhite';
  return { face: middle(narrow, Math.max(7, widthOf(narrow) + 3)), colour };
}

/** The rim laid flat. With `lit`, the wedge that the wheel rests on stands out. */
export function rimOf(view: WheelView, amount: (value: number) => string, lit: boolean): Cell[] {
  const wedges = wedgesOf(view);
  return rimOrder(view.rules).flatMap((place, at) => {
    const wedge = wedges[place] as Wedge;
    const { face, colour } = faceOf(wedge, at, amount);
    const winning = lit && place === view.wedge && !isHazard(wedge);
    return [...face].map((character) => ({ place, character, colour: winning ? 'onGold' : colour }));
  });
}

/** The part of a rim that is in sight, which comes to rest on the place `rest` as `turned` goes from 0 to 1. */
export function rim(
  { style, width }: Canvas,
  cells: readonly Cell[],
  rest: number | null,
  turned: number,
  tall: boolean,
) {
  const on = ({ place }: Cell) => place === (rest ?? cells[0]?.place);
  const pointer = ((cells.findIndex(on) + cells.findLastIndex(on)) >> 1) - Math.round(TRAVEL * (1 - turned) ** 3);
  const half = (Math.min(width, WIDEST) - 1) >> 1;
  const cellAt = (column: number) => cells.at((pointer - half + column) % cells.length) as Cell;
  const seen = Array.from({ length: 2 * half + 1 }, (_, column) => cellAt(column));
  const faces = seen.map(({ place, character, colour }, column) =>
    style.paint(style.colour || place === cellAt(column - 1).place ? character : '│', 'bold', colour),
  );
  const edge = (shade: string, mark: string) =>
    seen
      .map(({ colour }, at) =>
        at === half ? style.paint(mark, 'bold') : style.edge(style.colour ? shade : '─', colour),
      )
      .join('');
  return tall ? [edge('▄', '▼'), faces.join(''), edge('▀', '▲')] : [style.paint('▼', 'bold'), faces.join('')];
}
