// Looks ahead through a simplified round, in which each letter makes the next call and the solution safer.

import { sum } from '../../../core/sum.ts';
import type { Economy } from './economy.ts';
import type { Insight } from './insight.ts';
import type { Stakes } from './stakes.ts';

/** A point in the rest of the round: how many more consonants and vowels are up, and the player's money. */
export interface Point {
  readonly calls: number;
  readonly buys: number;
  readonly money: number;
}

/** Worth is worked out at multiples of this many dollars, and read off a straight line between them. */
const MONEY_STEP = 10;
const MOST = { calls: 10, buys: 3 } as const;
/** The chance that a rival who gets the turn solves before losing it, with nothing known and with everything. */
const RIVAL_SOLVES = { blind: 0.25, sure: 0.85 } as const;

/** How many different letters of a kind are still to be found, at least one if any is. */
const lettersLeft = (letters: Insight['vowels']) =>
  Math.max(Math.sign(letters.length), Math.round(sum(letters.map(({ chance }) => chance))));

export class Outlook {
  readonly #insight: Insight;
  readonly #stakes: Stakes;
  readonly #economy: Economy;
  /** The tiles that each further consonant turns, if it is there. */
  readonly #tiles: readonly number[];
  /** The worth of losing the round after each number of further consonants. */
  readonly #lost: readonly number[];
  readonly #buys: number;
  /** The tiles that a vowel turns, on average. */
  readonly #vowelTiles: number;
  /** How much a vowel tells, against a consonant. */
  readonly #vowelWorth: number;
  readonly #known = new Map<number, number>();

  constructor(insight: Insight, stakes: Stakes, economy: Economy) {
    const { consonants, vowels } = insight;
    this.#insight = insight;
    this.#stakes = stakes;
    this.#economy = economy;
    this.#vowelTiles = sum(vowels.map(({ expected }) => expected)) / Math.max(1, lettersLeft(vowels));
    const likely = [...consonants].sort((a, b) => b.expected - a.expected).slice(0, lettersLeft(consonants));
    this.#tiles = likely.slice(0, MOST.calls).map(({ chance, expected }) => (chance > 0 ? expected / chance : 1));
    this.#lost = [...this.#tiles, 0].map((_, calls) =>
      stakes.lost(economy.meanWedge * sum(this.#tiles.slice(calls)), sum(this.#tiles.slice(0, calls))),
    );
    this.#buys = Math.min(MOST.buys, lettersLeft(vowels));
    const told = Math.max(0, ...vowels.map(({ information }) => information));
    this.#vowelWorth = insight.solutions.length > 0 ? Math.min(1.2, told / Math.min(2, insight.doubt + 0.01)) : 1;
  }

  /**
   * Values a turn that is still the player's.
   * Pre: none. Post: the worth of the best way on from `point`.
   */
  worth({ calls, buys, money }: Point): number {
    const below = Math.floor(money / MONEY_STEP);
    const over = money / MONEY_STEP - below;
    const at = (step: number) => this.#best(Math.min(calls, this.#tiles.length), buys, step);
    return over === 0 ? at(below) : (1 - over) * at(below) + over * at(below + 1);
  }

  /**
   * Values trying a solution.
   * Pre: `confidence` is its chance of being right. Post: a wrong one costs the turn.
   */
  solving(point: Point, confidence: number): number {
    return confidence * this.#winning(point) + (1 - confidence) * this.waiting(point);
  }

  /**
   * Values a spin.
   * Pre: a consonant is hidden. Post: it allows for going bankrupt, losing the turn, and missing.
   */
  spinning(point: Point): number {
    const chance = 1 - (1 - (this.#insight.consonants[0]?.chance ?? 0)) * this.#unknown(point);
    const tiles = this.#tiles[point.calls] ?? 1;
    const { typicalWedges, odds } = this.#economy;
    const { bankrupt, loseATurn, pays, prize = 0 } = odds;
    const paid = sum(typicalWedges.map((wedge) => this.finding(point, wedge * tiles))) / typicalWedges.length;
    const waiting = this.waiting(point);
    const found = pays * paid + prize * this.finding(point, 0);
    return (
      bankrupt * this.waiting({ ...point, money: 0 }) +
      chance * found +
      (loseATurn + (1 - chance) * (pays + prize)) * waiting
    );
  }

  /** The worth of finding a consonant that pays `prize`. */
  finding({ calls, buys, money }: Point, prize: number): number {
    return this.worth({ calls: calls + 1, buys, money: money + prize });
  }

  /** The worth of buying a vowel that the player can afford. */
  buying({ calls, buys, money }: Point): number {
    return this.worth({ calls, buys: buys + 1, money: money - this.#economy.vowelPrice });
  }

  /**
   * Values losing the turn.
   * Pre: none. Post: either a rival solves, or the turn comes back with more letters up.
   */
  waiting(point: Point): number {
    const { rivals } = this.#stakes;
    const sure = this.#confidence(point);
    const back = (1 - RIVAL_SOLVES.blind - (RIVAL_SOLVES.sure - RIVAL_SOLVES.blind) * sure) ** rivals;
    const lost = this.losing(point);
    // With no consonant left to call, a second guess is all that can come of it.
    const spent = point.calls >= this.#tiles.length;
    const later = spent
      ? (this.#winning(point) + lost) / 2
      : this.worth({ ...point, calls: point.calls + 1 + Math.sign(rivals) });
    return back * later + (1 - back) * lost;
  }

  /** The worth of leaving the round to the others. */
  losing({ calls }: Point): number {
    return this.#lost[calls] as number;
  }

  #winning({ calls, buys, money }: Point): number {
    return this.#stakes.won(money, sum(this.#tiles.slice(0, calls)) + buys * this.#vowelTiles);
  }

  #best(calls: number, buys: number, step: number): number {
    const key = (step * (MOST.calls + 1) + calls) * (MOST.buys + 2) + buys;
    const known = this.#known.get(key);
    if (known !== undefined) return known;
    const point = { calls, buys, money: step * MONEY_STEP };
    const spin = calls < this.#tiles.length ? this.spinning(point) : 0;
    const buy = buys < this.#buys && point.money >= this.#economy.vowelPrice ? this.buying(point) : 0;
    const best = Math.max(spin, buy, this.solving(point, this.#confidence(point)));
    this.#known.set(key, best);
    return best;
  }

  /** The share of today's doubt that is left at a point. The last letter leaves none. */
  #unknown({ calls, buys }: Point): number {
    if (calls >= this.#tiles.length && buys >= this.#buys) return 0;
    return Math.exp(-(((calls + buys * this.#vowelWorth) / (0.7 + 0.5 * this.#insight.doubt)) ** 2));
  }

  #confidence(point: Point): number {
    return 1 - (1 - (this.#insight.solutions[0]?.confidence ?? 0)) * this.#unknown(point);
  }
}
