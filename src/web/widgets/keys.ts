// Keys pressed anywhere on a screen.
import { useLayoutEffect } from 'preact/hooks';
import { focusMain, isTextField } from './focus.ts';

/** Ctrl with Alt is how Windows reports AltGr, which types Polish letters. */
function typesCharacter({ key, metaKey, ctrlKey, altKey }: KeyboardEvent): boolean {
  const shortcut = metaKey || (ctrlKey && !altKey) || (altKey && /^[ -~]$/.test(key));
  return !shortcut && key?.length === 1;
}

/** The Latin capital of a shortcut. A Russian keyboard, or Alt on a Mac, gives none, so the key's place stands in. */
export const shortcutLetter = ({ key, code }: KeyboardEvent): string =>
  /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');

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

/** Hears one key, in a field too. */
export function useKey(key: string, action: () => void): void {
  useKeys((event) => {
    if (event.key === key) action();
    return event.key === key;
  });
}

/** Hears characters typed outside any field. */
export function useTyping(handler: (character: string) => boolean): void {
  useKeys((event) => typesCharacter(event) && !isTextField(document.activeElement) && handler(event.key));
}

/**
 * The keys belong to the game: a control that was clicked, chosen from or typed at hands the focus back to the main
 * one. Whoever moves about with Tab, Enter and the arrows stays where they are.
 */
export function useKeysForGame(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const early = { capture: true, signal: listening.signal };
    let browsing = false;
    const handBack = () => {
      if (!isTextField(document.activeElement) && !document.querySelector('dialog[open]')) focusMain();
    };
    const onClick = ({ detail, target }: MouseEvent) => {
      // On a touch screen, a focused field would bring the device's own keyboard back over the letters.
      const raisesKeyboard =
        matchMedia('(pointer: coarse)').matches && document.querySelector('input[data-primary]:not([inputmode=none])');
      if (detail > 0 && !raisesKeyboard && !(target as Element).closest('select')) handBack();
    };
    const onKey = (event: KeyboardEvent) => {
      browsing = event.type === 'keydown' && /^(Arrow|Page|Home|End)/.test(event.key);
      if (event.type === 'keydown' && typesCharacter(event) && event.key !== ' ') handBack();
    };
    // Before a click is handled, so that a dialog gives the focus back to the game; and after, in case it was moved.
    addEventListener('click', onClick, early);
    addEventListener('click', onClick, { signal: listening.signal });
    addEventListener('keydown', onKey, early);
    addEventListener('keyup', onKey, early);
    addEventListener('change', ({ target }) => target instanceof HTMLSelectElement && !browsing && handBack(), early);
    return () => listening.abort();
  }, []);
}
