// The moves open to a player, each with its worth, by the money at stake and the score.
import type { LetterOdds } from '../../../solver/index.ts';
import { canSpin, current, purchaseRefusal } from '../refusals.ts';
import type { WheelPlay, WheelView } from '../types.ts';
import { landedOn } from '../wedges.ts';
import { type Economy, economyOf } from './economy.ts';
import type { Insight } from './insight.ts';
import { Outlook, type Point } from './outlook.ts';
import { stakesOf } from './stakes.ts';

export interface Choice {
  readonly move: WheelPlay;
  /** The chance of winning the game after it; for a lone player, the dollars to be expected. */
  readonly worth: number;
}

/** A decision in front of a player. */
export interface Decision {
  readonly view: WheelView;
  readonly insight: Insight;
  readonly economy: Economy;
  readonly outlook: Outlook;
  readonly now: Point;
  /** How much the round can still change: the gap between solving with plenty and losing it. */
  readonly swing: number;
}

/** What one bit of information is worth, as a share of the swing. It settles the choice between like letters. */
const BIT = 0.015;

export function decisionOf(view: WheelView, insight: Insight): Decision {
  const economy = economyOf(view);
  const stakes = stakesOf(view, economy);
  const outlook = new Outlook(insight, stakes, economy);
  const now = { calls: 0, buys: 0, money: current(view).money / economy.unit };
  const swing = Math.max(stakes.won(now.money + 50, 0), outlook.worth(now)) - outlook.losing(now);
  return { view, insight, economy, outlook, now, swing };
}

/** The worth lost by choosing a letter that tells less than another of its kind would. */
function untold({ swing }: Decision, odds: LetterOdds, kind: readonly LetterOdds[]): number {
  return BIT * swing * (Math.max(...kind.map(({ information }) => information)) - odds.information);
}

/**
 * Values a consonant.
 * Pre: a spin is waiting. Post: it allows for the letter's chance, its pay and what it tells.
 */
function calling(decision: Decision, odds: LetterOdds): Choice {
  const { view, insight, outlook, now } = decision;
  const wedge = landedOn(view);
  const pay = typeof wedge === 'number' ? wedge / decision.economy.unit : 0;
  const found = odds.chance > 0 ? outlook.finding(now, (pay * odds.expected) / odds.chance) : 0;
  const worth = odds.chance * found + (1 - odds.chance) * outlook.waiting(now);
  return { move: { type: 'call', letter: odds.letter }, worth: worth - untold(decision, odds, insight.consonants) };
}

/**
 * Values a vowel.
 * Pre: the player can buy one. Post: the vowels differ by what they tell, and hardly at all by being there.
 */
function buying(decision: Decision, odds: LetterOdds): Choice {
  const { insight, outlook, now, swing } = decision;
  const loss = 3 * untold(decision, odds, insight.vowels) + 0.001 * swing * (1 - odds.chance);
  return { move: { type: 'buy', letter: odds.letter }, worth: outlook.buying(now) - loss };
}

/**
 * Values trying a solution.
 * Pre: the player is choosing what to do. Post: a wrong one costs the turn, or the round if it is the last allowed.
 */
export function solving({ view, outlook, now, swing }: Decision, text: string, confidence: number): Choice {
  const left = (view.rules.tries ?? Number.POSITIVE_INFINITY) - current(view).wrong;
  const forfeit = left === 1 ? outlook.waiting(now) - outlook.losing(now) : 0.1 * swing;
  return { move: { type: 'solve', text }, worth: outlook.solving(now, confidence) - (1 - confidence) * forfeit };
}

/**
 * Lists the moves that bring the round nearer its end.
 * Pre: a round is in play. Post: at least one, the best first, none refused; giving up only when there is no other.
 */
export function choicesOf(decision: Decision): [Choice, ...Choice[]] {
  const { view, insight, outlook, now } = decision;
  const choices: Choice[] = [];
  if (view.phase === 'call') choices.push(...insight.consonants.map((odds) => calling(decision, odds)));
  else {
    choices.push(...insight.solutions.slice(0, 1).map(({ text, confidence }) => solving(decision, text, confidence)));
    if (canSpin(view)) choices.push({ move: { type: 'spin' }, worth: outlook.spinning(now) });
    if (!purchaseRefusal(view)) choices.push(...insight.vowels.map((odds) => buying(decision, odds)));
  }
  const [best, ...others] = choices.sort((a, b) => b.worth - a.worth);
  return [best ?? { move: { type: 'giveUp' }, worth: outlook.losing(now) }, ...others];
}
