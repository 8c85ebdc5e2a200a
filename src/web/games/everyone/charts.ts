// What the histogram of each game counts, and the exact odds that stand beside it.
import type { OptionValues } from '../../../core/options.ts';
import { halvings } from '../../../games/hilo/odds.ts';
import { NUMBERS, PAR } from '../../../games/hilo/rules.ts';
import { LAST_BAR } from '../../../games/index.ts';
import { DIGITS } from '../../../games/strikes/price.ts';
import { type Message, message } from '../../../messages/message.ts';
import type { CoachClient } from '../../tables/coach-client.ts';

export interface Chart {
  readonly axis: Message;
  /** The way to play that the odds are for, in a word or two, and in full. */
  readonly odds: Message;
  readonly note: Message;
  /** What a good game is. */
  readonly goal: Message;
  reaches(outcome: number): boolean;
  /** The outcomes that have a bar, in order. */
  readonly outcomes: readonly number[];
  label(outcome: number): Message | number;
  /** The chance of each outcome, from 0. */
  chances(options: OptionValues, coach: CoachClient): Promise<readonly number[]>;
}

const upTo = (last: number) => Array.from({ length: last + 1 }, (_, outcome) => outcome);

export const hiloChart: Chart = {
  axis: message('class.hilo.axis'),
  odds: message('class.hilo.odds'),
  note: message('class.hilo.note'),
  goal: message('class.hilo.goal', { par: PAR }),
  reaches: (guesses) => guesses <= PAR,
  outcomes: upTo(LAST_BAR).slice(1),
  label: (count) => (count === LAST_BAR ? message('class.orMore', { count }) : count),
  async chances() {
    const found = halvings(NUMBERS.sides);
    return upTo(LAST_BAR).map((count) => found.filter((guesses) => guesses === count).length / found.length);
  },
};

export const strikesChart: Chart = {
  axis: message('class.strikes.axis'),
  odds: message('class.strikes.odds'),
  note: message('class.strikes.note'),
  goal: message('class.strikes.goal'),
  reaches: (placed) => placed === DIGITS,
  outcomes: upTo(DIGITS),
  label: (placed) => placed,
  chances: ({ oneStrike }, coach) => coach.ask('digitsLitOdds', !!oneStrike),
};
