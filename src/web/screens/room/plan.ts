// A room's plan, as its screens read it and choose its puzzles.
import { below, secureChance } from '../../../core/chance.ts';
import { hasCoach } from '../../../games/coached.ts';
import type { GameName } from '../../../games/index.ts';
import { findPack, type PackId } from '../../../packs/catalogue.ts';
import { dealPuzzles } from '../../../packs/deal.ts';
import { gameOf, sharesOneSeat } from '../../../rooms/plan.ts';
import { MAX_LIST, type Plan, type PublicPlan } from '../../../rooms/protocol.ts';
import type { KeptList } from '../../storage/lists.ts';
import type { Words } from '../../widgets/words.tsx';

export type PuzzlePlan = Pick<Plan, 'puzzles' | 'language'>;

/** The game itself, or the one that it is a way to play. */
export const familyOf = (plan: Pick<Plan, 'game'>) => (gameOf(plan).variantOf ?? plan.game) as GameName;

export const rulesOf = (plan: PublicPlan, t: Words) =>
  gameOf(plan)
    .rules(plan.options)
    .map((rule) => t(rule));

export const takesBots = (plan: PublicPlan) => !sharesOneSeat(plan) && hasCoach(plan.game);

export const packPlan = (pack: PackId): PuzzlePlan => ({
  puzzles: { pack },
  language: findPack(pack)?.language ?? 'en',
});

/** As much of a kept list as a room takes, chosen by chance unless the host wants it in order. */
export function listPlan({ puzzles, language }: KeptList, inOrder: boolean): PuzzlePlan {
  const chance = secureChance();
  const list = dealPuzzles(puzzles, { count: MAX_LIST, inOrder, below: (n) => below(chance, n) });
  return { puzzles: { list, inOrder }, language };
}
