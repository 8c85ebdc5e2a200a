// Focus is never lost: when the control that had it goes away or stops working, it moves to the screen's main one.

/** Marks the control that takes the focus. */
export const primary = (on = true) => ({ 'data-primary': on ? '' : undefined });

function stranded(focused: Element | null, changes: readonly MutationRecord[]): boolean {
  if (!focused || focused.matches('body, main')) return true;
  const changed = changes.some(({ type, target }) => type === 'attributes' && target === focused);
  return changed && focused.matches('[aria-disabled="true"], [tabindex="-1"]:not([data-primary])');
}

export function keepFocus(root: HTMLElement): void {
  const observer = new MutationObserver((changes) => {
    if (!stranded(document.activeElement, changes)) return;
    // A host who is working in a panel stays there.
    if (document.activeElement?.closest('aside')) return;
    const dialog = root.querySelector('dialog[open]');
    const find = (selector: string) => (dialog ?? root).querySelector<HTMLElement>(selector);
    const target = find('[data-primary]') ?? find(dialog ? 'button' : 'main');
    target?.focus({ preventScroll: true });
  });
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['aria-disabled', 'data-primary'] });
}
