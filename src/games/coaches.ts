// Each game's coach, loaded when it is asked for, so that only the Wheel and the show ever load the solver.
import type { Coach } from '../core/coach.ts';
import type { LanguageCode } from '../words/languages.ts';
import { type CoachedGame, hasCoach } from './coached.ts';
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

async function wheel(language: string): Promise<Coach> {
  const [{ wheelCoach }, { loadSolver }] = await Promise.all([
    import('./wheel/coach/index.ts'),
    import('../solver/index.ts'),
  ]);
  return wheelCoach(await loadSolver(language as LanguageCode));
}

async function show(language: string): Promise<Coach> {
  const [{ showCoach }, ...coaches] = await Promise.all([
    import('./show/coach.ts'),
    hilo(),
    wheel(language),
    strikes(),
  ]);
  return showCoach(...coaches);
}

const LOADERS: Record<CoachedGame, (language: string) => Promise<Coach>> = { show, wheel, strikes, hilo };

/** A new coach for the game of that name, and the language of its puzzles. Keep it: it remembers what it has worked out. */
export async function loadCoach<Name extends keyof Coaches>(game: Name, language?: string): Promise<Coaches[Name]>;
export async function loadCoach(game: string, language?: string): Promise<Coach>;
export async function loadCoach(game: string, language = 'en'): Promise<Coach> {
  if (!hasCoach(game)) throw new RangeError(`There is no game called "${game}" that has a coach.`);
  return LOADERS[game](language);
}

/** One coach for each game and language, loaded when it is first asked for. One that fails to load is tried again next time. */
export class CoachCache {
  readonly #coaches = new Map<string, Promise<Coach>>();

  /** `language` is that of the game's view or setup. */
  get(game: string, language = 'en'): Promise<Coach> {
    const key = `${game}/${language}`;
    const coach = this.#coaches.get(key) ?? loadCoach(game, language);
    this.#coaches.set(key, coach);
    coach.catch(() => this.#coaches.delete(key));
    return coach;
  }
}
