// What the Wheel says, for every interface.
import type { Narration } from '../../core/game.ts';
import { nameOf, type Seat } from '../../core/seats.ts';
import { type Amount, list, type Message, message, money, type Value } from '../../messages/message.ts';
import { skippedTurn } from '../turns.ts';
import { PICKS } from './bonus.ts';
import { leaders } from './rounds.ts';
import type { Bonus, Player, WheelEvent, WheelView } from './types.ts';
import { isHazard, isNumbered, landedOn } from './wedges.ts';

type SeatEvent = Extract<WheelEvent, { seat: number }>;

/** The bonus round's clock is read out at multiples of this. */
const CALLED_SECONDS = 10;

/** An amount in the game's own unit. */
export const amountIn = ({ rules }: Pick<WheelView, 'rules'>, amount: number): Amount => money(amount, rules.unit);

/** `Toss-up`, `Bonus round`, or nothing for an ordinary round. */
export const SEGMENT_TITLES = {
  tossup: message('tossup.title'),
  round: null,
  bonus: message('wheel.bonus.title'),
} as const;

/**
 * Says who has won.
 * Pre: the game is over. Post: a tie names every winner.
 */
function winners(view: WheelView, seats: readonly Seat[]): Message {
  const [name = '', ...others] = leaders(view).map((seat) => nameOf(seats, seat));
  return others.length === 0
    ? message('wheel.winner', { name })
    : message('wheel.tie', { names: list([name, ...others]) });
}

/**
 * Tells of a spin.
 * Pre: it was the last event. Post: the classic wedges are told by their numbers; a caption names a hazard alone.
 */
function spun(view: WheelView, seat: number, name: string): Narration {
  const action = message('wheel.spins', { name });
  const wedge = landedOn(view);
  const face = typeof wedge === 'number' ? amountIn(view, wedge) : typeof wedge === 'object' && wedge?.prize;
  const told = isNumbered(view.rules) && view.rules.unit === 'USD' && !view.rules.growth ? view.wedge : face;
  const landed = told === false ? [] : [message('wheel.landed', { seat, name, wedge: told as Value })];
  if (!isHazard(wedge)) return { action, lines: landed };
  const total = message('wheel.total', { money: amountIn(view, (view.players[seat] as Player).money) });
  const hazard = [message(wedge === 'bankrupt' ? 'wheel.bankrupt' : 'wheel.loseATurn'), total];
  return { action, lines: [...landed, ...hazard], caption: [action, ...hazard] };
}

/**
 * Says so when a letter was the last of its kind.
 * Pre: it has just been found. Post: nothing about kinds where vowels are called like consonants.
 */
function lastOfKind(view: WheelView, vowel: boolean): Message[] {
  if (!view.consonantsLeft && !view.vowelsLeft) return [message('wheel.allUp')];
  if (view.rules.vowelPrice === null) return [];
  if (vowel) return view.vowelsLeft ? [] : [message('wheel.lastVowel')];
  return view.consonantsLeft ? [] : [message('wheel.lastConsonant')];
}

/**
 * Tells of a letter called or bought.
 * Pre: it was the last event. Post: how many were found, the player's money, and any prize now held.
 */
function letterResult(view: WheelView, last: Extract<WheelEvent, { found: number }>, name: string): Narration {
  const vowel = last.type === 'bought';
  const action = message(vowel ? 'wheel.buys' : 'wheel.calls', { name, letter: last.letter });
  const found = message('wheel.found', {
    count: last.found,
    money: amountIn(view, view.players[last.seat]?.money ?? 0),
  });
  const wedge = vowel ? null : landedOn(view);
  const prize = wedge && typeof wedge === 'object' ? [message('wheel.prizeHeld', { name, prize: wedge.prize })] : [];
  const lines = last.found > 0 ? [found, ...prize, ...lastOfKind(view, vowel)] : [found];
  return { action, lines, caption: [action, ...lines] };
}

/**
 * Tells what a right solution has won.
 * Pre: `bonusPrize` is what a bonus round is played for. Post: the amount is named where the rules add to it.
 */
function solved(view: WheelView, seat: number, name: string, bonusPrize: Value): Message[] {
  if (view.segment === 'tossup') return [message('wheel.tossUp.won', { name })];
  if (view.segment === 'bonus') return [message('wheel.bonus.won', { name, prize: bonusPrize })];
  const { money: banked, prizes } = view.players[seat] as Player;
  return [
    message('wheel.solved', { seat, name, round: view.round }),
    ...(view.rules.leastWin + view.rules.tileBonus > 0
      ? [message('wheel.banks', { name, money: amountIn(view, banked) })]
      : []),
    ...(prizes.length > 0 ? [message('wheel.prizesKept', { name, prizes: list(prizes) })] : []),
  ];
}

/**
 * Tells of a wrong solution.
 * Pre: `player` gave it. Post: the tries left are named only where they are counted.
 */
function wrong({ segment, rules }: WheelView, name: string, player: Player): Message {
  if (segment === 'tossup') return message('wheel.wrong', { name, left: 0 });
  if (segment === 'bonus' || rules.tries === null) return message('wheel.wrongFreely');
  return message('wheel.wrong', { name, left: rules.tries - player.wrong });
}

/**
 * Tells of a pick in the bonus round.
 * Pre: it was the last event. Post: the last pick starts the clock.
 */
function picked({ phase, bonus }: WheelView, name: string, letter: string): Narration {
  const { picks, seconds } = bonus as Bonus;
  const action = message('wheel.bonus.picks', { name, letter });
  const lines = phase === 'answer' ? [message('wheel.bonus.go', { letters: list([...picks]), seconds })] : [];
  return { action, lines, caption: [action, ...lines] };
}

/**
 * Tells of what one seat did.
 * Pre: it was the last event. Post: a move that others could not see being made has an action.
 */
function seatEvent(view: WheelView, last: SeatEvent, name: string, bonusPrize: Value): Narration {
  const player = view.players[last.seat] as Player;
  const action = message('wheel.triesToSolve', { name });
  if ('found' in last) return letterResult(view, last, name);
  if (last.type === 'spun') return spun(view, last.seat, name);
  if (last.type === 'picked') return picked(view, name, last.letter);
  if (last.type === 'skipped') return skippedTurn(name, last.late);
  if (last.type === 'solved') return { action, lines: solved(view, last.seat, name, bonusPrize) };
  if (last.type === 'wrong') return { action, lines: [wrong(view, name, player)] };
  if (last.type === 'buzzed') return { lines: [message('tossup.buzzed', { name })] };
  if (last.type !== 'scored')
    return { lines: [message(last.type === 'passed' ? 'wheel.passed' : 'wheel.gaveUp', { name })] };
  return {
    lines: [
      message('wheel.scored', { name, money: amountIn(view, player.money), total: amountIn(view, player.total) }),
    ],
  };
}

/**
 * Introduces a puzzle.
 * Pre: it has just been put up. Post: the bonus round names its player, its prize and the letters given.
 */
function dealt({ segment, round, rounds, bonus, called }: WheelView, seats: readonly Seat[], prize: Value): Message[] {
  if (!bonus) return [segment === 'tossup' ? message('wheel.tossUp.dealt') : message('wheel.dealt', { round, rounds })];
  return [
    message('wheel.bonus.dealt', { name: nameOf(seats, bonus.seat), prize }),
    message('wheel.bonus.given', { letters: list([...called]), count: PICKS.consonants }),
  ];
}

/**
 * Tells of the last event.
 * Pre: none. Post: without the answer and the totals that close a round; most ticks have only a caption.
 */
function event(view: WheelView, seats: readonly Seat[], bonusPrize: Value): Narration {
  const { last } = view;
  const seconds = view.bonus?.seconds ?? 0;
  if ('seat' in last) return seatEvent(view, last, nameOf(seats, last.seat), bonusPrize);
  if (last.type === 'dealt')
    return { lines: [...dealt(view, seats, bonusPrize), ...(last.again ? [message('puzzle.again')] : [])] };
  if (last.type === 'turned') return { lines: [message('wheel.tossUp.turned', { letter: last.letter })] };
  if (last.type === 'ticked' && seconds % CALLED_SECONDS)
    return { lines: [], caption: [message('wheel.bonus.running')] };
  if (last.type === 'ticked') return { lines: [message('wheel.bonus.seconds', { seconds })] };
  if (last.type === 'timeUp') return { lines: [message('wheel.timeUp')] };
  return { lines: [message(last.type === 'dropped' ? 'wheel.dropped' : 'wheel.finished')] };
}

/**
 * Closes a puzzle.
 * Pre: none. Post: the answer, and after a round the totals, if the move just made ended it; otherwise nothing.
 */
function roundResult(view: WheelView, seats: readonly Seat[]): Message[] {
  if (view.phase !== 'ended' || view.last.type === 'scored') return [];
  const answer = message('wheel.answer', { answer: view.board.join('') });
  if (view.segment !== 'round') return [answer];
  const nobody = view.players.every(({ out }) => out) ? [message('wheel.allOut')] : [];
  const totals = view.players.map(({ total }, seat) =>
    message('wheel.banked', { name: nameOf(seats, seat), total: amountIn(view, total) }),
  );
  return [...nobody, answer, ...totals];
}

/**
 * Tells of the latest move and the round that it ended.
 * Pre: `prize` is a show's own for the bonus round, or empty. Post: nothing about the game's winner.
 */
export function narrateRound(view: WheelView, seats: readonly Seat[], prize = ''): Narration {
  const { action, lines, caption = lines } = event(view, seats, prize || amountIn(view, view.rules.bonusPrize));
  return { action, lines: [...lines, ...roundResult(view, seats)], caption };
}

/**
 * Tells of the latest move.
 * Pre: none. Post: the last line of a game that is over names its winner.
 */
export function narrate(view: WheelView, seats: readonly Seat[]): Narration {
  const round = narrateRound(view, seats);
  return view.over ? { ...round, lines: [...round.lines, winners(view, seats)] } : round;
}
