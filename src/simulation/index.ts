// Computer play through the real rules, on the calling thread.
import { CoachCache } from '../games/coaches.ts';
import { planOf, type SimulationOptions } from './plan.ts';
import { playGames } from './play.ts';
import { resultOf, type Simulation } from './results.ts';

/** Gives what `primetime simulate` gives for the same seed. Rejects with a SetupError or a BotError. */
export async function simulate(options: SimulationOptions): Promise<Simulation> {
  const plan = await planOf(options);
  return resultOf(plan, playGames(plan, await new CoachCache().get(plan.game, plan.language), 0, plan.games));
}
