// The Wheel's rule sets by simulation: what stalling pays, how the levels rank, and how long a computer player is watched.
import { below, seededChance } from '../src/core/chance.ts';
import { Match } from '../src/core/match.ts';
import { due } from '../src/core/pace.ts';
import { seatsFor } from '../src/core/seats.ts';
import { loadCoach } from '../src/games/coaches.ts';
import { wheel } from '../src/games/wheel/index.ts';
import { RULE_SET_NAMES, type RuleSetName } from '../src/games/wheel/rule-sets.ts';
import { DEFAULT_PACK, loadPack } from '../src/packs/catalogue.ts';
import { dealPuzzles } from '../src/packs/deal.ts';
import { simulate } from '../src/simulation/index.ts';
import { percent } from '../src/terminal/text.ts';
import { averageBanked } from '../test/support/stalling.ts';

const MATCHES = 300;
const PACED_GAMES = 100;
/** How long a brisk person takes over each decision. */
const THINKING_MS = 1500;

const puzzles = await loadPack(DEFAULT_PACK);
const coach = await loadCoach('wheel');

console.log(
  `What a lone player who knows the answer banks on average, over ${puzzles.length} puzzles, by spins taken first:`,
);
const stalling = (rules: RuleSetName) =>
  Object.fromEntries(
    [0, 1, 2, 4, 100].map((spins) => [spins === 100 ? 'all' : spins, Math.round(averageBanked(rules, puzzles, spins))]),
  );
console.table(Object.fromEntries(RULE_SET_NAMES.map((rules) => [rules, stalling(rules)])));

for (const rules of RULE_SET_NAMES) {
  for (const players of [
    ['hard', 'medium'],
    ['medium', 'easy'],
  ] as const) {
    const result = await simulate({ game: 'wheel', rules, players, games: MATCHES, seed: 'bench' });
    const { rate = 0, interval = [] } = result.players[0]?.wins ?? {};
    const range = interval.map((end) => percent(end)).join(' to ');
    console.log(
      `${rules}: ${players.join(' beats ')} in ${percent(rate)} of ${MATCHES} matches (${range}; target 65%)`,
    );
  }
}

/** The share of a game's time that goes on the easy computer player, against a person who plays as the medium one does. */
function shareWatched(rules: RuleSetName): number {
  const ms = { bot: 0, person: 0 };
  for (let game = 0; game < PACED_GAMES; game++) {
    const chance = seededChance(`pace/${game}`);
    const dealt = dealPuzzles(puzzles, { count: 5, below: (n) => below(chance, n) });
    const match = new Match(wheel, { seats: seatsFor(1, 1, 'easy'), rounds: 3, rules, puzzles: dealt }, chance);
    for (let { view } = match; !view.over; { view } = match) {
      const [shown, next] = [wheel.showTime(view), due(match)];
      ms['seat' in view.last && view.bots[view.last.seat] ? 'bot' : 'person'] += shown;
      if (next?.by === 'bot') ms.bot += next.after - shown;
      else ms.person += THINKING_MS;
      const level = next?.by === 'bot' ? next.level : 'medium';
      match.play(
        view.turn === null ? (wheel.timer?.(view)?.move ?? { type: 'next' }) : coach.play(view, level, chance),
      );
    }
  }
  return ms.bot / (ms.bot + ms.person);
}

for (const rules of RULE_SET_NAMES) {
  console.log(
    `${rules}: ${percent(shareWatched(rules))} of the time is spent watching the computer (target under a third)`,
  );
}
