// A control for each option that a game declares.
import type { Game } from '../../../core/game.ts';
import type { Option, OptionValues } from '../../../core/options.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Stepper } from '../../widgets/stepper.tsx';
import { useWords } from '../../widgets/words.tsx';

function Control({ option, value, onChange }: { option: Option; value: unknown; onChange(value: unknown): void }) {
  const t = useWords();
  const label = t(option.label);
  if (option.kind === 'count') {
    const set = (count: number) => onChange(Math.max(option.least, count));
    return <Stepper label={label} value={value as number} most={option.most} onChange={set} />;
  }
  if (option.kind === 'switch') {
    return (
      <Chip on={value as boolean} onChange={onChange}>
        {label}
      </Chip>
    );
  }
  if (option.kind === 'custom') return null;
  return (
    <label class="field">
      {label}
      <select value={value as string} onChange={(event) => onChange(event.currentTarget.value)}>
        {option.choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {t(choice.label)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface Props {
  game: Pick<Game, 'options'>;
  options: OptionValues;
  /** Is given all of them, with the one changed. */
  onChange(options: OptionValues): void;
}

export function OptionControls({ game, options, onChange }: Props) {
  return (
    <>
      {Object.entries(game.options).map(([key, option]) => (
        <Control
          key={key}
          option={option}
          value={options[key] ?? option.initial}
          onChange={(value) => onChange({ ...options, [key]: value })}
        />
      ))}
    </>
  );
}
