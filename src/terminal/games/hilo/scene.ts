// Hi-Lo on the screen: the range closing in, the guesses so far, and par.
import { nameOf } from '../../../core/seats.ts';
import { hilo } from '../../../games/hilo/index.ts';
import { type Guess, HIGHEST, type HiLoView, LOWEST, NUMBERS, PAR } from '../../../games/hilo/rules.ts';
import { againstPar } from '../../../games/hilo/wording.ts';
import { flow } from '../../layout.ts';
import { beside, block, clip, large } from '../../pieces.ts';
import { bestFit, type Canvas, type Scene } from '../../scene.ts';
import { count } from '../../text.ts';
import type { Words } from '../../wording.ts';
import type { Position } from '../terminal-game.ts';

const MARKS = { low: '▲', high: '▼', outside: '×', correct: '★' } as const;
const COLOURS = { low: 'onTeal', high: 'onPurple', outside: 'onGrey', correct: 'onGold' } as const;

function range({ style }: Canvas, { low, high, number, winner }: HiLoView): string[] {
  if (number !== null) return block(style, large(number), 17, winner === null ? 'onGrey' : 'onGold', true);
  const end = (bound: number, colour: 'onTeal' | 'onPurple') => block(style, large(bound), 15, colour);
  return beside([end(low, 'onTeal'), ['', '', 'to'], end(high, 'onPurple')], 2);
}

function smallRange({ style }: Canvas, { low, high, number }: HiLoView): string[] {
  return [style.paint(` ${number ?? `${low} to ${high}`} `, 'bold', 'onGold')];
}

function numberLine({ style, width }: Canvas, { low, high }: HiLoView): string[] {
  const cells = Math.max(1, Math.min(NUMBERS.sides, width - 8));
  const from = Math.floor(((low - LOWEST) * cells) / NUMBERS.sides);
  const to = Math.ceil(((high - LOWEST + 1) * cells) / NUMBERS.sides);
  const before = style.paint(`  ${LOWEST} ${'─'.repeat(from)}`, 'dim');
  const after = style.paint(`${'─'.repeat(cells - to)} ${HIGHEST}`, 'dim');
  return [before + style.paint('█'.repeat(to - from), 'gold') + after];
}

/** As many of the latest guesses as fit on one line. */
function history({ style, width }: Canvas, view: HiLoView): string[] {
  const chip = ({ type, number }: Guess) =>
    style.paint(` ${clip(String(number), 5)}${MARKS[type]} `, 'bold', COLOURS[type]);
  const fitting = flow(view.guesses.map(chip).reverse(), width, '\n')[0]?.split('\n') ?? [];
  return [fitting.reverse().join(' ')];
}

function tally({ style }: Canvas, view: HiLoView, t: Words): string[] {
  const pips = style.paint('●'.repeat(Math.min(view.count, PAR)), view.count > PAR ? 'red' : 'gold');
  const left = view.over ? count(view.count, 'guess', 'guesses') : `${count(view.high - view.low + 1, 'number')} left`;
  const par = view.winner === null ? `par ${PAR}` : t(againstPar(view.count)).toLowerCase();
  return [`${left}  ${pips}${style.paint('○'.repeat(Math.max(0, PAR - view.count)), 'dim')} ${par}`];
}

export function hiloScene({ view, seats, t }: Position<HiLoView>): Scene {
  return {
    title: t(hilo.title),
    corner: view.over ? '' : `Guess ${view.count + 1}`,
    cue: view.turn === null || seats.length === 1 ? undefined : nameOf(seats, view.turn),
    tone: view.winner === null ? undefined : 'good',
    draw(canvas) {
      const rest = [numberLine(canvas, view), history(canvas, view), tally(canvas, view, t)];
      const small = () => [smallRange(canvas, view), ...rest];
      return bestFit(canvas, canvas.width < 36 ? small : () => [range(canvas, view), ...rest], small);
    },
  };
}
