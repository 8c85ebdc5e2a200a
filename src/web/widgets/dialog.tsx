// A card over the screen. The browser keeps the focus inside it, and gives it back on closing.
import './dialog.css';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './icon.tsx';
import { useWords } from './words.tsx';

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
  wide?: boolean;
}

export function Dialog({ title, onClose, children, wide }: Props) {
  const t = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-primary]')?.focus();
    return () => element?.close();
  }, []);
  // One that has been taken off the page is told that it has closed, which is no news.
  const closed = () => dialog.current?.isConnected && onClose();
  return (
    <dialog ref={dialog} class={wide ? 'wide' : undefined} aria-labelledby={heading} onClose={closed}>
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t('widgets.close')} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
