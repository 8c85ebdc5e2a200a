// The host's one-press moves, and their keyboard shortcuts.
import type { Move } from '../../../core/game.ts';
import type { Snapshot } from '../../../core/snapshot.ts';
import { message } from '../../../messages/message.ts';
import type { HostAction } from '../../games/module.ts';
import { shortcutLetter, useKeys } from '../../widgets/keys.ts';
import { activeGame } from '../play/active-game.ts';

const UNDO: HostAction = { label: message('host.undo'), letter: 'U', move: { type: 'undo' } };

export function actionsFor(snapshot: Snapshot): (HostAction & { readonly off: boolean })[] {
  const { game, module } = activeGame(snapshot);
  const { view, canUndo } = snapshot;
  const own = module.hostActions(view).map((action) => ({ ...action, off: !!game.refusal(view, action.move) }));
  return [{ ...UNDO, off: !canUndo }, ...own];
}

export function useHostKeys(host: boolean, snapshot: Snapshot, act: (move: Move) => void, toggle: () => void): void {
  useKeys((event) => {
    const { altKey, shiftKey, target } = event;
    const command = event.ctrlKey || event.metaKey;
    if (!host || altKey === command) return false;
    const letter = shortcutLetter(event);
    const undoing = letter === 'Z' && !shiftKey && !(target as HTMLInputElement).value;
    const pressed = altKey ? letter : undoing && UNDO.letter;
    const action = actionsFor(snapshot).find((candidate) => candidate.letter === pressed);
    if (!action && pressed !== 'H') return false;
    if (action) act(action.move);
    else toggle();
    return true;
  });
}
