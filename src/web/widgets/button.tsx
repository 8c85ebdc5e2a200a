// A push button.
import type { ComponentChildren } from 'preact';
import { primary } from './focus.ts';
import { repeating } from './input-guard.ts';

interface Props {
  children: ComponentChildren;
  /** Left out for the button that submits a form. */
  onClick?(): void;
  /** `gold` for the thing to do now, `quiet` for what is seldom wanted. */
  look?: 'gold' | 'quiet';
  /** Takes the focus when the screen changes. */
  main?: boolean;
  /** Dimmed, but it still takes focus and clicks, so that it can say why not. */
  off?: boolean;
  /** The shortcut, as `aria-keyshortcuts` spells it. */
  keys?: string;
  /** It is meant to be pressed several times running, so a double tap counts twice. */
  repeats?: boolean;
}

export function Button({ children, onClick, look, main = false, off, keys, repeats = false }: Props) {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${look ?? ''}`}
      aria-disabled={off || undefined}
      aria-keyshortcuts={keys}
      onClick={onClick}
      {...primary(main && !off)}
      {...repeating(repeats)}
    >
      {children}
    </button>
  );
}

/** A handler for a form that is not sent anywhere. */
export function submitting(submit: (fields: FormData) => void) {
  return (event: Event) => {
    event.preventDefault();
    // A dialog's form may lie within a screen's.
    event.stopPropagation();
    submit(new FormData(event.currentTarget as HTMLFormElement));
  };
}
