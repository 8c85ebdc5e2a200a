// The Wheel on the screen: the board, the letters still to call, the wheel and everyone's money.
import { nameOf } from '../../../core/seats.ts';
import { languageOf } from '../../../games/wheel/board.ts';
import { BONUS_SECONDS, picksLeft } from '../../../games/wheel/bonus.ts';
import { wheel } from '../../../games/wheel/index.ts';
import { leaders, winnings } from '../../../games/wheel/rounds.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { amountIn, SEGMENT_TITLES } from '../../../games/wheel/wording.ts';
import { keyOf } from '../../../words/letters.ts';
import { board, heading, keepsWordsWhole, TILES, type TileSize, type Tiles } from '../../board.ts';
import { flow, padEnd, padStart, widthOf } from '../../layout.ts';
import { beside, block, clip, flushLeft, gauge } from '../../pieces.ts';
import { bestFit, type Canvas, type Scene } from '../../scene.ts';
import type { Tone } from '../../terminal.ts';
import { grouped } from '../../text.ts';
import type { Position } from '../terminal-game.ts';
import { rim, rimOf } from './rim.ts';

const SPIN_MS = 850;
const TURNING_MS = 500;

/** What one player's podium shows. */
interface Podium {
  readonly name: string;
  readonly money: string;
  readonly bank: string;
  readonly lit: boolean;
}

/** An amount as short as a podium or a wedge needs it. */
function shortAmount({ view, t }: Position<WheelView>, amount: number): string {
  const { unit } = view.rules;
  if (unit === 'points') return grouped(amount);
  return unit === 'stars' ? `${grouped(amount)}★` : t(amountIn(view, amount));
}

function tilesOf(view: WheelView): Tiles {
  const { last, board: tiles, bonus, phase } = view;
  const latest = 'letter' in last ? last.letter : '';
  const letters = last.type === 'picked' && phase === 'answer' ? (bonus?.picks ?? '') : latest;
  const isNew = (place: number) => letters.includes(keyOf(tiles[place] ?? '', languageOf(view)) ?? ' ');
  return { board: tiles, solved: last.type === 'solved', isNew };
}

/** In the bonus round, the letters picked and then the clock take the wheel's place. */
function bonusLine({ style, width }: Canvas, view: WheelView): string[] {
  if (!view.bonus) return [];
  const { picks, seconds } = view.bonus;
  const { consonants, vowels } = picksLeft(view);
  if (view.phase === 'pick')
    return [`Picks: ${style.paint([...picks, ...'_'.repeat(consonants + vowels)].join(' '), 'bold', 'gold')}`];
  const room = Math.max(1, Math.min(BONUS_SECONDS, width - 8));
  return [gauge(style, seconds / BONUS_SECONDS, room, seconds > 10 ? 'green' : 'red') + padStart(`${seconds} s`, 5)];
}

/** What else is at stake for the player in turn: the bonus for solving now, and any prizes held. */
function stakes({ style, width }: Canvas, { view, t }: Position<WheelView>): string[] {
  if (view.turn === null || view.segment !== 'round') return [];
  const solving = view.rules.tileBonus > 0 ? [`Solve now for ${t(amountIn(view, winnings(view, view.turn)))}`] : [];
  const all = [...solving, ...(view.players[view.turn]?.prizes ?? []).map((prize) => `★ ${prize}`)];
  return all.length > 0 ? [style.paint(clip(all.join('  '), width), 'bold', 'green')] : [];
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

function podiumsOf({ progress }: Canvas, position: Position<WheelView>): Podium[] {
  const { view, seats } = position;
  const spinner = view.last.type === 'spun' && progress < 1 ? view.last.seat : null;
  const winners = view.over ? leaders(view) : view.last.type === 'solved' ? [view.last.seat] : [];
  return view.players.map(({ money, total, out, wrong }, seat) => ({
    name: nameOf(seats, seat),
    // The money is covered while the wheel turns, or it would give a bankruptcy away.
    money:
      seat === spinner ? '…' : out ? 'out' : `${shortAmount(position, money)}${wrong ? ` ${'×'.repeat(wrong)}` : ''}`,
    bank: `bank ${shortAmount(position, total)}`,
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

type Room = 'tall' | 'middling' | 'short' | 'bare';

/** From the most generous layout to the barest: the tiles, and how much room the rest takes. */
const LAYOUTS: readonly (readonly [TileSize, Room])[] = [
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

function draw(canvas: Canvas, position: Position<WheelView>): string[] {
  const { view } = position;
  const spun = view.last.type === 'spun';
  const turned = spun ? canvas.progress : 1;
  const [tiles, podiums] = [tilesOf(view), podiumsOf(canvas, position)];
  const cells = rimOf(view, (amount) => shortAmount(position, amount), spun && turned === 1);
  const centrepiece = (room: Room) => {
    if (view.segment !== 'round') return bonusLine(canvas, view);
    return room === 'bare'
      ? []
      : [
          ...rim(canvas, cells, view.wedge, turned, room !== 'short'),
          ...stakes(canvas, position).map((line) => (turned === 1 ? line : '')),
        ];
  };
  const whole = LAYOUTS.filter(([size]) => keepsWordsWhole(canvas, tiles, size));
  const layouts = (whole.length > 0 ? whole : LAYOUTS).map(([size, room]) => () => [
    [...heading(canvas, view), ...board(canvas, tiles, size, !size.tall && room !== 'bare')],
    ...(view.phase === 'ended'
      ? []
      : [letters(canvas, view).slice(0, room === 'bare' ? -1 : undefined), centrepiece(room)]),
    room === 'tall' ? tallPodiums(canvas, podiums) : shortPodiums(canvas, podiums),
  ]);
  return bestFit(canvas, ...layouts);
}

function toneOf({ last, phase }: WheelView): Tone | undefined {
  if (last.type === 'spun') return phase === 'call' ? undefined : 'bad';
  if ('found' in last) return last.found > 0 ? 'good' : 'bad';
  return last.type === 'solved' ? 'good' : last.type === 'wrong' || last.type === 'timeUp' ? 'bad' : undefined;
}

export function wheelScene(position: Position<WheelView>): Scene {
  const { view, seats, t } = position;
  const { last } = view;
  const tone = toneOf(view);
  const ms = last.type === 'spun' ? SPIN_MS : tone === 'good' ? TURNING_MS : 0;
  return {
    title: t(wheel.title),
    corner: t(SEGMENT_TITLES[view.segment] ?? `Round ${view.round} of ${view.rounds}`),
    cue: view.turn === null ? undefined : nameOf(seats, view.turn),
    tone,
    duration: 'seat' in last && seats[last.seat]?.bot ? ms / 2 : ms,
    draw: (canvas) => draw(canvas, position),
  };
}
