// What a coach is. The coach and the computer players are the same code, and see only the public view.
import type { Message } from '../messages/message.ts';
import type { Chance } from './chance.ts';
import type { Move, View } from './game.ts';
import type { Level } from './seats.ts';

export interface Advice<M extends Move = Move, Text = Message> {
  /** The best move. */
  readonly move: M;
  /** Sentences that give away more at each step. Each request for a hint shows the next one. */
  readonly hints: readonly Text[];
  /** The chance, from 0 to 1, that the seat whose turn it is reaches `goal`. */
  readonly chance: number;
  /** Ends the phrase "a 42% chance of …": `winning the car`. */
  readonly goal: Text;
}

/** One decision, looked back on. It never names an answer that is still in play. */
export interface Verdict<Text = Message> {
  /** The move made, as a short phrase: `4 in position 3`. */
  readonly played: Text;
  /** The coach's move, in the same way. */
  readonly best: Text;
  /** How good the decision was, given what was known; null when there was no choice to make. */
  readonly skill: 'best' | 'fine' | 'mistake' | null;
  /** How chance treated it; null when it went about as expected. */
  readonly luck: 'good' | 'bad' | null;
  /** One sentence on why. */
  readonly why: Text;
}

/** Each method needs a view in which it is a seat's turn, and that the game's `coachRefusal` does not refuse. */
export interface Coach<V extends View = View, M extends Move = Move, Text = Message> {
  advise(view: V): Advice<M, Text>;
  /** A computer player's move. It is never one that the game refuses. */
  play(view: V, level: Level, chance: Chance): M;
  /** Judges a contestant's move, which turned `before` into `after`. */
  judge(before: V, move: M, after: V): Verdict<Text>;
}
