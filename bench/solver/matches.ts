// Two-player matches at the Wheel, through the real rules, with the seats alternated.
import { anyOf, below, type Chance, seededChance } from '../../src/core/chance.ts';
import type { Coach } from '../../src/core/coach.ts';
import { Match } from '../../src/core/match.ts';
import { type Level, seatsFor } from '../../src/core/seats.ts';
import { wheel } from '../../src/games/wheel/index.ts';
import { purchaseRefusal } from '../../src/games/wheel/refusals.ts';
import type { WheelMove, WheelView } from '../../src/games/wheel/types.ts';
import { hiddenTiles } from '../../src/words/board.ts';
import type { LanguageCode } from '../../src/words/languages.ts';

type WheelCoach = Coach<WheelView, WheelMove> & { readonly language: LanguageCode };
export type Entrant = Level | 'child';

/** A stand-in for a child, who calls any familiar letter at random and sees the answer once 80% of it is up. */
function childMove(view: WheelView, answer: string, chance: Chance): WheelMove {
  const uncalled = (letters: string) => [...letters].filter((letter) => !view.called.includes(letter));
  if (view.phase === 'call') {
    const familiar = uncalled('BCDFGHLMNPRSTWY');
    return { type: 'call', letter: anyOf(chance, familiar.length > 0 ? familiar : uncalled('JKQVXZ')) };
  }
  if (hiddenTiles(view.board) <= 0.2 * answer.replace(/\P{L}/gu, '').length) return { type: 'solve', text: answer };
  if (!purchaseRefusal(view) && (!view.consonantsLeft || below(chance, 3) === 0)) {
    return { type: 'buy', letter: anyOf(chance, uncalled('AEIOU')) };
  }
  return { type: view.consonantsLeft ? 'spin' : 'giveUp' };
}

/** Plays one match, and gives the first seat's result: 1 for a win, a half for a tie. `watch` sees each decision. */
function playMatch(
  coach: WheelCoach,
  entrants: readonly Entrant[],
  texts: readonly string[],
  { seed, rounds, watch }: { seed: string; rounds: number; watch?: (view: WheelView) => void },
): number {
  const { language } = coach;
  const own = seededChance(`${seed}/players`);
  const puzzles = Array.from({ length: rounds }, () => ({ text: anyOf(own, texts) }));
  const match = new Match(wheel, { seats: seatsFor(2), rounds, puzzles, language }, seededChance(seed));
  for (let { view } = match; !view.over; { view } = match) {
    const entrant = view.turn === null ? undefined : entrants[view.turn];
    if (entrant) watch?.(view);
    const move: WheelMove = !entrant
      ? { type: 'next' }
      : entrant === 'child'
        ? childMove(view, puzzles[view.round - 1]?.text ?? '', own)
        : coach.play(view, entrant, own);
    const refusal = match.send(move, view.turn ?? 'host');
    if (refusal) throw new Error(`The ${entrant} player's ${move.type} was refused: ${refusal}`);
  }
  const [first = 0, second = 0] = match.view.players.map(({ total }) => total);
  return (Math.sign(first - second) + 1) / 2;
}

/** For each match, 1 if `better` won it outright and otherwise 0. */
export function duel(
  coach: WheelCoach,
  [better, worse]: readonly [Entrant, Entrant],
  texts: readonly string[],
  { matches, rounds }: { matches: number; rounds: number },
): number[] {
  return Array.from({ length: matches }, (_, number) => {
    const first = number % 2 === 0;
    const result = playMatch(coach, first ? [better, worse] : [worse, better], texts, { seed: `${number}`, rounds });
    return Number(result === Number(first));
  });
}

/** How often a hard player won against another, for each fifth of the coach's stated chance of winning. */
export function calibration(coach: WheelCoach, texts: readonly string[], matches: number, rounds: number) {
  const bands = Array.from({ length: 5 }, () => ({ decisions: 0, stated: 0, won: 0 }));
  for (let number = 0; number < matches; number++) {
    const said: { seat: number | null; chance: number }[] = [];
    const watch = (view: WheelView) => void said.push({ seat: view.turn, chance: coach.advise(view).chance });
    const result = playMatch(coach, ['hard', 'hard'], texts, { seed: `${number}`, rounds, watch });
    for (const { seat, chance } of said) {
      const band = bands[Math.min(4, Math.floor(chance * 5))];
      if (!band) continue;
      band.decisions++;
      band.stated += chance;
      band.won += seat === 0 ? result : 1 - result;
    }
  }
  return bands.map(({ decisions, stated, won }) => ({ stated: stated / decisions, won: won / decisions }));
}
