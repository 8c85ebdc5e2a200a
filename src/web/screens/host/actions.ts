// The host's one-press moves, and their keyboard shortcuts.
import type { Move } from '../../../core/game.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import { message } from '../../../messages/message.ts';
import type { HostAction } from '../../games/module.ts';
import { useKeys } from '../../widgets/keys.ts';
import { activeGame } from '../play/active-game.ts';

const UNDO: HostAction = { label: message('host.undo'), letter: 'U', move: { type: 'undo' } };

export function actionsFor(snapshot: Snapshot): (HostAction & { readonly off: boolean })[] {
  const { game, module } = activeGame(snapshot);
  const { view, canUndo } = snapshot;
  const own = module.hostActions(view).map((action) => ({ ...action, off: !!game.refusal(view, action.move) }));
  return [{ ...UNDO, off: !canUndo }, ...own];
}

export function useHostKeys(host: boolean, snapshot: Snapshot, act: (move: Move) => void, toggle: () => void): void {
  useKeys(({ altKey, ctrlKey, metaKey, code, key, target }) => {
    const undoing = (ctrlKey || metaKey) && !altKey && key === 'z' && !(target as HTMLInputElement).value;
    // With Alt, a Mac reports another character, so the key's place stands in for it.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
    const pressed = undoing ? UNDO.letter : altKey && !ctrlKey && !metaKey ? letter : '';
    const action = actionsFor(snapshot).find((candidate) => candidate.letter === pressed);
    if (!host || (!action && pressed !== 'H')) return false;
    if (action) act(action.move);
    else toggle();
    return true;
  });
}
