// Focus is never lost: when the control that had it goes away or stops working, it moves to the screen's main one.

/** Marks the control that takes the focus. */
export const primary = (on = true) => ({ 'data-primary': on ? '' : undefined });

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=file])';

export const isTextField = (target: EventTarget | null) => target instanceof Element && target.matches(TEXT_FIELD);

/** Gives the focus to the main control of the open dialog, or else of the screen. */
export function focusMain(): void {
  const dialog = document.querySelector('dialog[open]');
  const find = (selector: string) => (dialog ?? document).querySelector<HTMLElement>(selector);
  (find('[data-primary]') ?? find(dialog ? 'button' : 'main'))?.focus({ preventScroll: true });
}

function stranded(focused: Element | null, changes: readonly MutationRecord[]): boolean {
  if (!focused || focused.matches('body, main')) return true;
  const changed = changes.some(({ type, target }) => type === 'attributes' && target === focused);
  return changed && focused.matches('[aria-disabled="true"], [tabindex="-1"]:not([data-primary])');
}

export function keepFocus(root: HTMLElement): void {
  const observer = new MutationObserver((changes) => {
    // A host who is working in a panel stays there.
    if (stranded(document.activeElement, changes) && !document.activeElement?.closest('aside')) focusMain();
  });
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['aria-disabled', 'data-primary'] });
}
