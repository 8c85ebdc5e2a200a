// The Wheel on the screen: the board, the letters still to call, the wheel and everyone's money.
import { nameOf, type Seat } from '../../../core/seats.ts';
import { dollars } from '../../../core/text.ts';
import { languageOf } from '../../../games/wheel/board.ts';
import { wheel } from '../../../games/wheel/index.ts';
import { leaders } from '../../../games/wheel/rounds.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { board, keepsWordsWhole, TILES, type TileSize } from '../../board.ts';
import { flow, padEnd, padStart, widthOf, wrap } from '../../layout.ts';
import { beside, block, clip, flushLeft } from '../../pieces.ts';
import { bestFit, type Canvas, type Scene } from '../../scene.ts';
import type { Tone } from '../../terminal.ts';
import type { Position } from '../terminal-game.ts';
import { rim } from './rim.ts';

const SPIN_MS = 850;
const TURNING_MS = 500;

/** What the podiums show: the players, and who stands out. */
interface Podium {
  readonly name: string;
  readonly money: string;
  readonly bank: string;
  readonly lit: boolean;
}

function heading({ style, width }: Canvas, { category, clue }: WheelView): string[] {
  const lines = (text: string) => (text ? wrap(text, Math.min(width, 78)) : []);
  return [
    ...lines(category).map((line) => style.paint(line, 'bold', 'gold')),
    ...lines(clue).map((line) => style.paint(line, 'cyan')),
  ];
}

function letters({ style, width }: Canvas, view: WheelView): string[] {
  const { keys, vowels } = languageOf(view);
  const key = (letter: string) =>
    view.called.includes(letter)
      ? style.paint('·', 'dim')
      : style.paint(letter, vowels.includes(letter) ? 'gold' : 'bold');
  const called = view.called ? `Called: ${[...view.called].join(width < 60 ? '' : ' ')}` : '';
  return [
    ...flow([...keys].map(key), width, keys.length * 2 > width ? '' : ' '),
    style.paint(clip(called, width), 'dim'),
  ];
}

function podiumsOf({ progress }: Canvas, view: WheelView, seats: readonly Seat[]): Podium[] {
  const spinner = view.last.type === 'spun' && progress < 1 ? view.last.seat : null;
  const winners = view.over ? leaders(view) : view.last.type === 'solved' ? [view.last.seat] : [];
  return view.players.map(({ money, total, out, wrong }, seat) => ({
    name: nameOf(seats, seat),
    // The money is covered while the wheel turns, or it would give a bankruptcy away.
    money: seat === spinner ? '…' : out ? 'out' : `${dollars(money)}${wrong ? ` ${'×'.repeat(wrong)}` : ''}`,
    bank: `bank ${dollars(total)}`,
    lit: seat === (spinner ?? view.turn) || winners.includes(seat),
  }));
}

function tallPodiums(canvas: Canvas, podiums: readonly Podium[]): string[] {
  const width = Math.min(18, Math.floor((canvas.width + 1) / podiums.length) - 1);
  if (podiums.some(({ bank }) => bank.length + 2 > width)) return shortPodiums(canvas, podiums);
  const podium = ({ name, money, bank, lit }: Podium) =>
    block(canvas.style, [clip(name, width - 2), money, bank], width, lit ? 'onGold' : 'onNavy', lit);
  return beside(podiums.map(podium));
}

function shortPodiums({ style, width }: Canvas, podiums: readonly Podium[]): string[] {
  const widest = (part: 'name' | 'money' | 'bank') => Math.max(...podiums.map((podium) => widthOf(podium[part])));
  const [moneyRoom, bankRoom] = [Math.max(4, widest('money')), widest('bank')];
  const nameRoom = Math.max(4, Math.min(widest('name'), width - moneyRoom - bankRoom - 6));
  const rows = podiums.map(({ name, money, bank, lit }) => {
    const text = `${lit ? '►' : ' '} ${padEnd(clip(name, nameRoom), nameRoom)} ${padStart(money, moneyRoom)}  ${padEnd(bank, bankRoom)} `;
    return style.paint(text, 'bold', lit ? 'onGold' : 'onNavy');
  });
  return flushLeft(flow(rows, width));
}

/** From the most generous layout to the barest: the tiles, and how much room the rest takes. */
const LAYOUTS: readonly (readonly [TileSize, 'tall' | 'middling' | 'short' | 'bare'])[] = [
  [TILES.large, 'tall'],
  [TILES.medium, 'tall'],
  [TILES.medium, 'middling'],
  [TILES.medium, 'short'],
  [TILES.small, 'middling'],
  [TILES.small, 'short'],
  [TILES.tiny, 'middling'],
  [TILES.tiny, 'short'],
  [TILES.tiny, 'bare'],
];

function draw(canvas: Canvas, view: WheelView, seats: readonly Seat[]): string[] {
  const spun = view.last.type === 'spun';
  const turned = spun ? canvas.progress : 1;
  const podiums = podiumsOf(canvas, view, seats);
  const whole = LAYOUTS.filter(([size]) => keepsWordsWhole(canvas, view, size));
  const layouts = (whole.length > 0 ? whole : LAYOUTS).map(([size, rest]) => () => [
    [...heading(canvas, view), ...board(canvas, view, size, !size.tall && rest !== 'bare')],
    ...(view.phase === 'ended' ? [] : [rest === 'bare' ? letters(canvas, view).slice(0, -1) : letters(canvas, view)]),
    view.phase === 'ended' || rest === 'bare'
      ? []
      : rim(canvas, view.wedge, turned, spun && turned === 1, rest !== 'short'),
    rest === 'tall' ? tallPodiums(canvas, podiums) : shortPodiums(canvas, podiums),
  ]);
  return bestFit(canvas, ...layouts);
}

function toneOf({ last, phase }: WheelView): Tone | undefined {
  if (last.type === 'spun') return phase === 'call' ? undefined : 'bad';
  if ('found' in last) return last.found > 0 ? 'good' : 'bad';
  return last.type === 'solved' ? 'good' : last.type === 'wrong' ? 'bad' : undefined;
}

export function wheelScene({ view, seats, t }: Position<WheelView>): Scene {
  const tone = toneOf(view);
  return {
    title: t(wheel.title),
    corner: `Round ${view.round} of ${view.rounds}`,
    cue: view.turn === null ? undefined : nameOf(seats, view.turn),
    tone,
    duration: view.last.type === 'spun' ? SPIN_MS : tone === 'good' ? TURNING_MS : 0,
    draw: (canvas) => draw(canvas, view, seats),
  };
}
