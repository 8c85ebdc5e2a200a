// Each game's coach, loaded when it is asked for, so that only the Wheel and the show ever load the solver.
import type { Coach } from '../core/coach.ts';
import type { HiLoMove, HiLoView } from './hilo/rules.ts';
import type { ShowMove, ShowView } from './show/rules.ts';
import type { StrikesCoach } from './strikes/coach.ts';
import type { WheelMove, WheelView } from './wheel/types.ts';

/** The coach of each game, by its name. */
export interface Coaches {
  readonly show: Coach<ShowView, ShowMove>;
  readonly wheel: Coach<WheelView, WheelMove>;
  readonly strikes: StrikesCoach;
  readonly hilo: Coach<HiLoView, HiLoMove>;
}

const hilo = async (): Promise<Coach> => (await import('./hilo/coach.ts')).hiloCoach();
const strikes = async (): Promise<Coach> => (await import('./strikes/coach.ts')).strikesCoach();

async function wheel(): Promise<Coach> {
  const [{ wheelCoach }, { loadSolver }] = await Promise.all([
    import('./wheel/coach/index.ts'),
    import('../solver/index.ts'),
  ]);
  return wheelCoach(await loadSolver());
}

async function show(): Promise<Coach> {
  const [{ showCoach }, ...coaches] = await Promise.all([import('./show/coach.ts'), hilo(), wheel(), strikes()]);
  return showCoach(...coaches);
}

const LOADERS = new Map(Object.entries({ show, wheel, strikes, hilo }));

/** A new coach for the game of that name. Keep it: it remembers what it has worked out. */
export async function loadCoach<Name extends keyof Coaches>(game: Name): Promise<Coaches[Name]>;
export async function loadCoach(game: string): Promise<Coach>;
export async function loadCoach(game: string): Promise<Coach> {
  const load = LOADERS.get(game);
  if (!load) throw new RangeError(`There is no game called "${game}".`);
  return load();
}
