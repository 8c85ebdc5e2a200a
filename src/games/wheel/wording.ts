// What the Wheel says, for every interface.
import type { Narration } from '../../core/game.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { list, type Message, message, money } from '../../messages/message.ts';
import { skippedTurn } from '../turns.ts';
import { BANKRUPT, LOSE_A_TURN, VOWEL_PRICE, WRONG_SOLUTIONS } from './numbers.ts';
import { leaders } from './rounds.ts';
import type { Player, WheelEvent, WheelView } from './types.ts';

export const RULES = [
  message('wheel.rules.spin'),
  message('wheel.rules.hazards'),
  message('wheel.rules.vowel', { price: money(VOWEL_PRICE) }),
  message('wheel.rules.solve', { tries: WRONG_SOLUTIONS }),
  message('wheel.rules.win'),
];

export const ENGLISH_ONLY = message('wheel.englishOnly');

/** Who has won a game that is over. A tie names every winner. */
function winners(view: WheelView, seats: readonly Seat[]): Message {
  const [name = '', ...others] = leaders(view).map((seat) => nameOf(seats, seat));
  return others.length === 0
    ? message('wheel.winner', { name })
    : message('wheel.tie', { names: list([name, ...others]) });
}

/** A screen's wheel shows no numbers on Bankrupt and Lose a turn, so its caption names only the wedge. */
function spun(wedge: number, seat: number, name: string, player: Player): Narration {
  const action = message('wheel.spins', { name });
  const landed = message('wheel.landed', { seat, name, wedge });
  if (wedge !== BANKRUPT && wedge !== LOSE_A_TURN) return { action, lines: [landed] };
  const hazard = [
    message(wedge === BANKRUPT ? 'wheel.bankrupt' : 'wheel.loseATurn'),
    message('wheel.total', { money: money(player.money) }),
  ];
  return { action, lines: [landed, ...hazard], caption: [action, ...hazard] };
}

/** Says so when the letter just turned was the last of its kind. */
function lastOfKind(view: WheelView, vowel: boolean): Message[] {
  if (!view.consonantsLeft && !view.vowelsLeft) return [message('wheel.allUp')];
  if (vowel) return view.vowelsLeft ? [] : [message('wheel.lastVowel')];
  return view.consonantsLeft ? [] : [message('wheel.lastConsonant')];
}

function letterResult(view: WheelView, last: Extract<WheelEvent, { found: number }>, name: string): Narration {
  const vowel = last.type === 'bought';
  const action = message(vowel ? 'wheel.buys' : 'wheel.calls', { name, letter: last.letter });
  const found = message('wheel.found', { count: last.found, money: money(view.players[last.seat]?.money ?? 0) });
  const lines = last.found > 0 ? [found, ...lastOfKind(view, vowel)] : [found];
  return { action, lines, caption: [action, ...lines] };
}

function seatEvent(view: WheelView, last: Extract<WheelEvent, { seat: number }>, name: string): Narration {
  const { seat } = last;
  const player = view.players[seat] as Player;
  const action = message('wheel.triesToSolve', { name });
  if ('found' in last) return letterResult(view, last, name);
  if (last.type === 'spun') return spun(last.wedge, seat, name, player);
  if (last.type === 'skipped') return skippedTurn(name, last.late);
  if (last.type === 'solved') return { action, lines: [message('wheel.solved', { seat, name, round: view.round })] };
  if (last.type === 'wrong')
    return { action, lines: [message('wheel.wrong', { name, left: WRONG_SOLUTIONS - player.wrong })] };
  if (last.type !== 'scored')
    return { lines: [message(last.type === 'passed' ? 'wheel.passed' : 'wheel.gaveUp', { name })] };
  return { lines: [message('wheel.scored', { name, money: money(player.money), total: money(player.total) })] };
}

/** What happened, without the answer and the totals that close a round. */
function event(view: WheelView, seats: readonly Seat[]): Narration {
  const { last, round, rounds } = view;
  if ('seat' in last) return seatEvent(view, last, nameOf(seats, last.seat));
  if (last.type !== 'dealt') return { lines: [message(last.type === 'dropped' ? 'wheel.dropped' : 'wheel.finished')] };
  return { lines: [message('wheel.dealt', { round, rounds }), ...(last.again ? [message('puzzle.again')] : [])] };
}

/** The answer and the totals, when the move just made ended a round. */
function roundResult(view: WheelView, seats: readonly Seat[]): Message[] {
  if (view.phase !== 'ended' || view.last.type === 'scored') return [];
  const nobody = view.players.every(({ out }) => out) ? [message('wheel.allOut')] : [];
  const totals = view.players.map(({ total }, seat) =>
    message('wheel.banked', { name: nameOf(seats, seat), total: money(total) }),
  );
  return [...nobody, message('wheel.answer', { answer: view.board.join('') }), ...totals];
}

/** Tells of the latest move and the round that it ended, but not of the game's winner. */
export function narrateRound(view: WheelView, seats: readonly Seat[]): Narration {
  const { action, lines, caption = lines } = event(view, seats);
  return { action, lines: [...lines, ...roundResult(view, seats)], caption };
}

export function narrate(view: WheelView, seats: readonly Seat[]): Narration {
  const round = narrateRound(view, seats);
  return view.over ? { ...round, lines: [...round.lines, winners(view, seats)] } : round;
}
