// A radio button or a checkbox, drawn as a lamp.
import type { ComponentChildren } from 'preact';

interface Props {
  children: ComponentChildren;
  on: boolean;
  onChange(on: boolean): void;
  /** Chips with the same group are radio buttons. */
  group?: string;
}

export function Chip({ children, on, onChange, group }: Props) {
  return (
    <label class={`chip ${group ? '' : 'switch'} ${on ? 'on' : ''}`}>
      <input
        type={group ? 'radio' : 'checkbox'}
        name={group}
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}
