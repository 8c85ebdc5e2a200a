// Moves per CPU-second through the built library's `Match.send`, against boardgame.io's headless client.
// Both sides play the same rules with the same policy from a seed, and both start a new game as each one ends.

import { createRequire } from 'node:module';
import type { HiLoView, StrikesView } from '../src/index.ts';
import { median } from './common/median.ts';

// The peer skips its development checks in production, which is its fastest setting.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const { INVALID_MOVE } = require('boardgame.io/core');

// Node loads the built library itself, so that it runs as it is shipped.
const library: typeof import('../src/index.ts') = await import(new URL('../dist/lib/index.js', import.meta.url).href);
const { Match, hilo, strikes, seatsFor, seededChance } = library;

const ROUNDS = 5;
const ROUND_SECONDS = 0.6;
const POSITIONS = [4, 3, 2, 1, 0];

const halve = ({ low, high }: Pick<HiLoView, 'low' | 'high'>) => (low + high) >> 1;

/** The leftmost unlit position where the digit in hand has not missed. */
function untried({ panel, misses, hand }: Pick<StrikesView, 'panel' | 'misses' | 'hand'>): number {
  search: for (const position of POSITIONS) {
    if (panel[position] !== null) continue;
    for (const miss of misses) if (miss.digit === hand && miss.position === position) continue search;
    return position;
  }
  throw new Error('The digit has no position left.');
}

function accepted(refusal: string | null): void {
  if (refusal !== null) throw new Error(refusal);
}

const setup = { seats: seatsFor(1) };
const chance = seededChance('moves');

function ourHiLo(): number {
  const match = new Match(hilo, setup, chance);
  while (!match.view.over) accepted(match.send({ type: 'guess', number: halve(match.view) }, 0));
  return match.step;
}

function ourStrikes(): number {
  const match = new Match(strikes, setup, chance);
  for (let { view } = match; !view.over; view = match.view) {
    accepted(match.send(view.hand === null ? { type: 'pick' } : { type: 'place', position: untried(view) }, 0));
  }
  return match.step;
}

interface Context<G> {
  G: G;
  random: { Die(sides: number): number };
}
type PeerHiLo = { secret: number; low: number; high: number; count: number; found: boolean };
type PeerStrikes = {
  secret: number[];
  panel: (number | null)[];
  misses: { digit: number; position: number }[];
  hand: number | null;
  placed: number;
  strikes: number;
};

const peerHiLo = {
  setup: ({ random }: Context<never>) => ({ secret: random.Die(100), low: 1, high: 100, count: 0, found: false }),
  moves: {
    guess({ G }: Context<PeerHiLo>, number: number) {
      if (!Number.isInteger(number)) return INVALID_MOVE;
      G.count++;
      if (number < G.secret) G.low = Math.max(G.low, number + 1);
      else if (number > G.secret) G.high = Math.min(G.high, number - 1);
      else G.found = true;
    },
  },
  endIf: ({ G }: Context<PeerHiLo>) => G.found || undefined,
};

const peerStrikes = {
  setup({ random }: Context<never>): PeerStrikes {
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    const secret = digits.splice(random.Die(9) - 1, 1);
    digits.push(0);
    while (secret.length < 5) secret.unshift(...digits.splice(random.Die(digits.length) - 1, 1));
    return { secret, panel: secret.map(() => null), misses: [], hand: null, placed: 0, strikes: 0 };
  },
  moves: {
    pick({ G, random }: Context<PeerStrikes>) {
      if (G.hand !== null) return INVALID_MOVE;
      const unlit = G.secret.filter((_, position) => G.panel[position] === null);
      G.hand = unlit[random.Die(unlit.length + 3 - G.strikes) - 1] ?? null;
      if (G.hand === null) G.strikes++;
    },
    place({ G }: Context<PeerStrikes>, position: number) {
      if (G.hand === null || G.panel[position] !== null) return INVALID_MOVE;
      if (G.secret[position] === G.hand) {
        G.panel[position] = G.hand;
        G.placed++;
      } else G.misses.push({ digit: G.hand, position });
      G.hand = null;
    },
  },
  endIf: ({ G }: Context<PeerStrikes>) => G.placed === 5 || G.strikes === 3 || undefined,
};

type Moves = Record<'guess' | 'pick' | 'place', (argument?: number) => void>;

/** A client's `reset` would deal the same secret again, so each game has a new client and a new seed. */
function peer<G>(game: object, move: (G: G, moves: Moves) => void): () => number {
  let seed = 0;
  return () => {
    const client = Client({ game: { ...game, seed: ++seed }, numPlayers: 1, debug: false });
    let moves = 0;
    for (let state = client.getState(); !state.ctx.gameover; state = client.getState(), moves++) {
      move(state.G, client.moves);
    }
    return moves;
  };
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function measure(playGame: () => number, batch: number) {
  const started = cpuSeconds();
  let [games, moves] = [0, 0];
  while (cpuSeconds() - started < ROUND_SECONDS) for (let i = 0; i < batch; i++, games++) moves += playGame();
  return { rate: moves / (cpuSeconds() - started), length: moves / games };
}

const CONTESTS = [
  { name: 'Hi-Lo', target: 100, ours: ourHiLo, theirs: peer<PeerHiLo>(peerHiLo, (G, moves) => moves.guess(halve(G))) },
  {
    name: 'Three Strikes',
    target: 100,
    ours: ourStrikes,
    theirs: peer<PeerStrikes>(peerStrikes, (G, moves) => (G.hand === null ? moves.pick() : moves.place(untried(G)))),
  },
];

console.log(`Moves per CPU-second: the median of ${ROUNDS} alternating rounds, after one to warm up.`);
for (const { name, target, ours, theirs } of CONTESTS) {
  const rounds = Array.from({ length: ROUNDS + 1 }, () => [measure(ours, 2000), measure(theirs, 10)]).slice(1);
  const side = (i: number, figure: 'rate' | 'length') => median(rounds.map((round) => round[i]?.[figure] ?? 0));
  const shown = (i: number) =>
    `${Math.round(side(i, 'rate')).toLocaleString('en')} (${side(i, 'length').toFixed(1)} moves a game)`;
  const ratio = side(0, 'rate') / side(1, 'rate');
  console.log(`${name}: Primetime ${shown(0)}, boardgame.io ${shown(1)}: ${ratio.toFixed(0)} times (target ${target})`);
}
