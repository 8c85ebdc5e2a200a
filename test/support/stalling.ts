// A player at the Wheel who knows the answer, and spins for a while before saying it.
import { seededChance } from '../../src/core/chance.ts';
import { Match } from '../../src/core/match.ts';
import { seatsFor } from '../../src/core/seats.ts';
import { wheel } from '../../src/games/wheel/index.ts';
import { canSpin } from '../../src/games/wheel/refusals.ts';
import type { RuleSetInput } from '../../src/games/wheel/rule-sets.ts';
import type { Puzzle } from '../../src/words/puzzle.ts';

/** Alone, so that stalling risks no turn, and always calling the letter with the most tiles. */
export function bankedAfter(rules: RuleSetInput, puzzle: Puzzle, spins: number, seed: string): number {
  const match = new Match(wheel, { seats: seatsFor(1), rounds: 1, rules, puzzles: [puzzle] }, seededChance(seed));
  const letters = [...puzzle.text.toUpperCase()];
  const tiles = (letter: string) => letters.filter((other) => other === letter).length;
  const commonestFirst = [...new Set(letters)].sort((a, b) => tiles(b) - tiles(a));
  for (let spun = 0; spun < spins && canSpin(match.view); spun++) {
    match.play({ type: 'spin' });
    commonestFirst.some((letter) => match.play({ type: 'call', letter }) === null);
  }
  match.play({ type: 'solve', text: puzzle.text });
  return match.view.players[0]?.total ?? 0;
}

export function averageBanked(rules: RuleSetInput, puzzles: readonly Puzzle[], spins: number): number {
  return puzzles.reduce((sum, puzzle) => sum + bankedAfter(rules, puzzle, spins, puzzle.text), 0) / puzzles.length;
}
