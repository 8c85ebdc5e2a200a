// Three Strikes on the screen: the car, the price panel, the chip in hand and the strike lamps.
import { nameOf } from '../../../core/seats.ts';
import { strikes } from '../../../games/strikes/index.ts';
import { DIGITS, digitAt, POSITIONS } from '../../../games/strikes/price.ts';
import { missed, STRIKE, STRIKES, type StrikesView, strikeChips, won } from '../../../games/strikes/rules.ts';
import { flow } from '../../layout.ts';
import { beside, block, flushLeft, large, middle } from '../../pieces.ts';
import { bestFit, type Canvas, type Scene } from '../../scene.ts';
import type { Fill } from '../../style.ts';
import type { Position } from '../terminal-game.ts';

const DRAW_MS = 450;
const TUMBLING = '◐◓◑◒';

const CAR = ['      ▄▄█▀▀▀█▀▀▀█▄▄', '▄▄▄████████████████████▄▄', '▀██▀▄▄▀███████████▀▄▄▀██▀', '    ▀▀             ▀▀'];

const PARCEL = ['   ▀▄ ▄▀', '█████ █████', '▄▄▄▄▄ ▄▄▄▄▄', '█████ █████'];

function stake({ style }: Canvas, view: StrikesView, prize?: string): string[] {
  return flushLeft(prize ? PARCEL : CAR).map((line) =>
    style.paint(line, won(view) ? 'gold' : view.over ? 'dim' : 'red'),
  );
}

/** Under each position: its number, and whether the digit in hand has been wrong there. */
function label({ style }: Canvas, view: StrikesView, position: number): string {
  if (view.hand === null || view.panel[position] !== null) return style.paint(String(position), 'dim');
  return missed(view, view.hand, position)
    ? style.paint(`×${position}×`, 'red')
    : style.paint(`${position}`, 'bold', 'gold');
}

function panel(canvas: Canvas, view: StrikesView, tall: boolean): string[] {
  const { last, price } = view;
  const windows = POSITIONS.map((position) => {
    const lit = view.panel[position] ?? null;
    const digit = lit ?? (price === null ? null : digitAt(price, position));
    const wrong = last.type === 'missed' && last.position === position;
    const colour: Fill = lit !== null ? 'onGold' : wrong ? 'onRed' : digit === null ? 'onBlue' : 'onGrey';
    const face = !tall ? [String(digit ?? '_')] : digit === null ? ['', '?', ''] : large(digit);
    const width = tall && canvas.width >= 50 ? 7 : 5;
    return [...block(canvas.style, face, width, colour, lit !== null), label(canvas, view, position)];
  });
  return beside([[...(tall ? ['', ''] : ['']), canvas.style.paint('$', 'bold', 'gold')], ...windows, [' ']]);
}

function chip({ style, progress }: Canvas, { hand, last }: StrikesView): string[] {
  if (progress < 1) return block(style, [TUMBLING.charAt(Math.floor(progress * 10) % TUMBLING.length)], 5, 'onPurple');
  if (hand !== null) return block(style, [String(hand)], 5, 'onWhite', true);
  return last.type === 'strike' ? block(style, [STRIKE], 5, 'onRed', true) : block(style, [''], 5, 'onGrey');
}

function lamps({ style }: Canvas, view: StrikesView): string[] {
  const lamp = (lit: boolean) => block(style, [lit ? STRIKE : ''], 5, lit ? 'onRed' : 'onGrey', lit);
  return beside(Array.from({ length: STRIKES }, (_, at) => lamp(at < view.strikes)));
}

function bag({ style }: Canvas, view: StrikesView): string {
  const digits = style.paint('●'.repeat(DIGITS - view.placed - Number(view.hand !== null)), 'gold');
  return middle(digits + style.paint(STRIKE.repeat(strikeChips(view)), 'bold', 'red'), DIGITS + STRIKES);
}

function table(canvas: Canvas, view: StrikesView): string[] {
  const captioned = (picture: string[], caption: string) => [...picture, canvas.style.paint(caption, 'dim')];
  const parts = [
    captioned(['', bag(canvas, view), ''], 'Bag'),
    captioned(chip(canvas, view), 'Chip'),
    captioned(lamps(canvas, view), `Strikes hit: ${view.strikes}`),
  ];
  return beside(parts, canvas.width >= 50 ? 5 : 3);
}

function counters({ width }: Canvas, view: StrikesView): string[] {
  return flow([`Strikes hit: ${view.strikes}`, `Digits placed: ${view.placed}`], width, '   ');
}

/** The view while the chip just picked is still on its way out of the bag. */
function beforeTheDraw(view: StrikesView): StrikesView {
  return { ...view, over: false, price: null, hand: null, strikes: view.strikes - Number(view.last.type === 'strike') };
}

export function strikesScene({ view: now, seats, prize, t }: Position<StrikesView>): Scene {
  const { type } = now.last;
  return {
    title: t(strikes.title),
    corner: `Digits placed: ${now.placed}`,
    cue: seats.length > 1 || seats[0]?.bot ? nameOf(seats, now.seat) : undefined,
    tone: type === 'placed' ? 'good' : type === 'digit' || type === 'started' ? undefined : 'bad',
    duration: type === 'digit' || type === 'strike' ? DRAW_MS : 0,
    draw(canvas) {
      const view = canvas.progress < 1 ? beforeTheDraw(now) : now;
      return bestFit(
        canvas,
        () => [stake(canvas, view, prize), panel(canvas, view, true), table(canvas, view)],
        () => [panel(canvas, view, true), table(canvas, view)],
        () => [panel(canvas, view, false), table(canvas, view)],
        () => [panel(canvas, view, false), counters(canvas, view)],
      );
    },
  };
}
