// The rim of the wheel, seen edge on, as it turns under the pointer.
import { dollars } from '../../../core/text.ts';
import { BANKRUPT, LOSE_A_TURN } from '../../../games/wheel/numbers.ts';
import { WEDGE_ORDER } from '../../../games/wheel/wedges.ts';
import { middle } from '../../pieces.ts';
import type { Canvas } from '../../scene.ts';
import type { Block } from '../../style.ts';

const COLOURS = ['onBlue', 'onTeal', 'onPurple', 'onGreen'] as const;
const WIDEST = 77;
/** How many columns go by in a spin. */
const TRAVEL = 110;

function wedgeOf(value: number, at: number): { value: number; face: string; colour: Block } {
  if (value === BANKRUPT) return { value, face: ' BANKRUPT  ', colour: 'onRed' };
  if (value === LOSE_A_TURN) return { value, face: ' LOSE TURN ', colour: 'onGrey' };
  return { value, face: middle(dollars(value), 7), colour: COLOURS[at % COLOURS.length] as Block };
}

/** The rim, which comes to rest on `rest` as `turned` goes from 0 to 1. With `lit`, that wedge stands out. */
export function rim({ style, width }: Canvas, rest: number | null, turned: number, lit: boolean, tall: boolean) {
  const columns = WEDGE_ORDER.map(wedgeOf).flatMap(({ value, face, colour }) => {
    const winning = lit && value === rest && value !== BANKRUPT && value !== LOSE_A_TURN;
    const faces = [...(style.colour ? face : `│${face.slice(1)}`)];
    return faces.map((character) => ({ value, character, colour: winning ? 'onGold' : colour }) as const);
  });
  const on = ({ value }: { value: number }) => value === (rest ?? 10);
  const pointer = ((columns.findIndex(on) + columns.findLastIndex(on)) >> 1) - Math.round(TRAVEL * (1 - turned) ** 3);
  const half = (Math.min(width, WIDEST) - 1) >> 1;
  const start = (pointer - half + 2 * columns.length) % columns.length;
  const seen = [...columns, ...columns].slice(start, start + 2 * half + 1);
  const faces = seen.map(({ character, colour }) => style.paint(character, 'bold', colour)).join('');
  const edge = (shade: string, mark: string) =>
    seen.map(({ colour }, at) =>
      at === half ? style.paint(mark, 'bold') : style.edge(style.colour ? shade : '─', colour),
    );
  return tall ? [edge('▄', '▼').join(''), faces, edge('▀', '▲').join('')] : [style.paint('▼', 'bold'), faces];
}
