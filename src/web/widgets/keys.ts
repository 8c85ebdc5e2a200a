// Keys pressed anywhere on a screen.
import { useLayoutEffect } from 'preact/hooks';

export const isTyping = (event: Event) => !!(event.target as Element).closest?.('input, textarea, select');

/** Hears every key but a held one, unless a dialog is open. A handler that gives true has used the key. */
export function useKeys(handler: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (event.repeat || event.defaultPrevented || document.querySelector('dialog[open]')) return;
      if (handler(event)) event.preventDefault();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}

/** Hears characters typed outside any field. Ctrl with Alt is how Windows reports AltGr, which types Polish letters. */
export function useTyping(handler: (character: string) => boolean): void {
  useKeys((event) => {
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && /^[ -~]$/.test(event.key));
    return !shortcut && !isTyping(event) && event.key.length === 1 && handler(event.key);
  });
}
