// The host's one-press moves, and their keyboard shortcuts. None is a letter that Alt types on a Polish keyboard.
import type { Snapshot } from '../../../core/snapshot.ts';
import type { AnyMove } from '../../tables/table.ts';
import { useKeys } from '../../widgets/keys.ts';
import { gameIn } from '../play/scene.ts';

export interface HostAction {
  readonly label: string;
  /** Pressed with Alt. */
  readonly letter: string;
  readonly move: AnyMove;
}

const ACTIONS: readonly HostAction[] = [
  { label: 'Undo', letter: 'U', move: { type: 'undo' } },
  { label: 'Accept solution', letter: 'Y', move: { type: 'judge', right: true } },
  { label: 'Reject solution', letter: 'W', move: { type: 'judge', right: false } },
  { label: 'Skip turn', letter: 'T', move: { type: 'skip' } },
  { label: 'Skip puzzle', letter: 'P', move: { type: 'drop' } },
];

export function actionsFor(snapshot: Snapshot): HostAction[] {
  return ACTIONS.filter(({ move }) => move.type === 'undo' || move.type in gameIn(snapshot).hostMoves);
}

export function useHostKeys(host: boolean, snapshot: Snapshot, act: (move: AnyMove) => void, toggle: () => void): void {
  useKeys(({ altKey, ctrlKey, metaKey, code, key, target }) => {
    const undoing = (ctrlKey || metaKey) && !altKey && key === 'z' && !(target as HTMLInputElement).value;
    // With Alt, a Mac reports another character, so the key's place stands in for it.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
    const pressed = undoing ? 'U' : altKey && !ctrlKey && !metaKey ? letter : '';
    const action = actionsFor(snapshot).find((candidate) => candidate.letter === pressed);
    if (!host || (!action && pressed !== 'H')) return false;
    if (action) act(action.move);
    else toggle();
    return true;
  });
}
