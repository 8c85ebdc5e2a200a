// Saved games made through the real rules, to put a screen in a known state.
import { Session } from '../../src/core/session.ts';
import { gameNamed } from '../../src/games/index.ts';

export const people = (...names) => names.map((name) => ({ name }));

/** `moves` may hold a function of the match, for a move that depends on it. */
export function savedGame(game, setup, options = {}, moves = []) {
  const session = new Session(gameNamed(game), { seed: 'test', ...options });
  const match = session.start(setup);
  for (const move of moves) {
    const refusal = match.send(typeof move === 'function' ? move(match) : move);
    if (refusal) throw new Error(refusal);
  }
  return session.toJSON();
}

export function savedWheel(texts, { rig, moves, ...setup } = {}) {
  const puzzles = [texts].flat().map((text) => (typeof text === 'string' ? { text } : text));
  return savedGame(
    'wheel',
    { seats: people('Player 1', 'Player 2'), rounds: puzzles.length, puzzles, ...setup },
    { rig },
    moves,
  );
}

export const spinAndCall = (letters) => [...letters].flatMap((letter) => [{ type: 'spin' }, { type: 'call', letter }]);
