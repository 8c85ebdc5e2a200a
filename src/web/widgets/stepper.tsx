// A whole number from 1 up, typed or stepped.
import { IconButton } from './icon.tsx';
import { useWords } from './words.tsx';

interface Props {
  label: string;
  value: number;
  most: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, most, onChange }: Props) {
  const t = useWords();
  const set = (wanted: number) => onChange(Math.max(1, Math.min(most, Math.round(wanted) || 1)));
  return (
    <div class="stepper">
      <span aria-hidden="true">{label}</span>
      <IconButton icon="minus" label={t('widgets.fewer', { label })} repeats onClick={() => set(value - 1)} />
      <input
        type="number"
        aria-label={label}
        value={value}
        min={1}
        max={most}
        onChange={(event) => set(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon="plus" label={t('widgets.more', { label })} repeats onClick={() => set(value + 1)} />
    </div>
  );
}
