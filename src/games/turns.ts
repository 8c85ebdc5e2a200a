// The words for a skipped turn, which every game with turns shares.
import type { Narration } from '../core/game.ts';

export function skippedTurn(name: string, late: boolean): Narration {
  return { lines: [late ? `Time is up for ${name}.` : `The host skips ${name}'s turn.`] };
}
