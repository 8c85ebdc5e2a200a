// What is on stage for a snapshot: which game's screen, with what caption, sound and suspense.
import type { Game } from '../../../core/game.ts';
import { nameOf } from '../../../core/seats.ts';
import { describe, type Snapshot } from '../../../core/snapshot.ts';
import { dollars } from '../../../core/text.ts';
import type { HiLoView } from '../../../games/hilo/rules.ts';
import { gameNamed } from '../../../games/index.ts';
import { gameOf, type ShowView } from '../../../games/show/rules.ts';
import { conclusion, introduction } from '../../../games/show/wording.ts';
import { type StrikesView, won } from '../../../games/strikes/rules.ts';
import { BANKRUPT, LOSE_A_TURN } from '../../../games/wheel/numbers.ts';
import type { WheelView } from '../../../games/wheel/types.ts';
import { event } from '../../../games/wheel/wording.ts';
import type { Cue } from '../../widgets/synthesiser.ts';

export type Scene =
  | { readonly game: 'hilo'; readonly view: HiLoView }
  | { readonly game: 'wheel'; readonly view: WheelView }
  | { readonly game: 'strikes'; readonly view: StrikesView };

export const gameIn = (snapshot: Snapshot) => gameNamed(snapshot.game) as Game;

export const showIn = ({ game, view }: Snapshot) => (game === 'show' ? (view as ShowView) : null);

export function sceneOf(snapshot: Snapshot): Scene {
  const act = showIn(snapshot)?.act;
  return (act ? { game: gameOf(act).name, view: act.view } : snapshot) as Scene;
}

/** The latest step in few words: the board and the podiums show the rest. */
export function captionOf(snapshot: Snapshot): string {
  const { seats, notice } = snapshot;
  if (notice) return describe(gameIn(snapshot), snapshot).lines.join(' ');
  const { game, view } = sceneOf(snapshot);
  const act = showIn(snapshot)?.act;
  const { action, lines } = game === 'wheel' ? event(view, seats) : (gameNamed(game) as Game).narrate(view, seats);
  const own = game === 'wheel' && action && view.last.type !== 'solved' ? [action, ...lines] : lines;
  return sentences(act ? [...introduction(act, seats), ...own, ...conclusion(act, seats)] : own);
}

/** The latest step in full, and whose turn it is, for a screen reader. */
export function speechOf(snapshot: Snapshot): string {
  const { action, lines } = describe(gameIn(snapshot), snapshot);
  const { game, view } = sceneOf(snapshot);
  const said = action ? [action, ...lines] : [...lines];
  if (game === 'wheel' && view.last.type === 'dealt') said.push(view.category, view.clue);
  if (game === 'strikes') said.push(`Strikes hit: ${view.strikes}`, `Digits placed: ${view.placed}`);
  if (view.turn === null || game === 'strikes') return sentences(said);
  const money = game === 'wheel' ? `, with ${dollars(view.players[view.turn]?.money ?? 0)}` : '';
  return sentences([...said, `${nameOf(snapshot.seats, view.turn)} to play${money}`]);
}

function sentences(lines: readonly string[]): string {
  return lines
    .filter(Boolean)
    .map((line) => (/[.!?]$/.test(line) ? line : `${line}.`))
    .join(' ');
}

/** How long the stage holds back the latest step's result, while the wheel turns or the bag shakes. */
export function suspenseOf(snapshot: Snapshot): { ms: number; cue: Cue } | null {
  const { type } = snapshot.view.last;
  const ms = gameIn(snapshot).showTime(snapshot.view);
  if (type === 'spun') return { ms, cue: ['spin', ms / 1000] };
  return type === 'digit' || type === 'strike' ? { ms: ms * 0.6, cue: ['shake'] } : null;
}

const CUES: Partial<Record<string, Cue>> = {
  low: ['up'],
  high: ['down'],
  outside: ['miss'],
  correct: ['win'],
  digit: ['land'],
  placed: ['found', 2],
  missed: ['miss'],
  strike: ['bust'],
  dealt: ['up'],
  solved: ['win'],
  wrong: ['miss'],
  skipped: ['down'],
};

export function cueOf(snapshot: Snapshot): Cue | undefined {
  const { game, view } = sceneOf(snapshot);
  const { last } = view;
  if (game === 'strikes' && won(view)) return ['win'];
  if ('found' in last) return last.found > 0 ? ['found', last.found] : ['miss'];
  if (last.type === 'spun') return [last.wedge === BANKRUPT ? 'bust' : last.wedge === LOSE_A_TURN ? 'miss' : 'land'];
  return CUES[last.type];
}
