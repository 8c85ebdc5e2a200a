// The controls for a game's options: those of its module, and a plain one for each of the rest.
import type { Game } from '../../../core/game.ts';
import { initialOptions, type Option, type OptionValues } from '../../../core/options.ts';
import type { Place } from '../../games/choices.ts';
import { moduleOf } from '../../games/index.tsx';
import { useServices } from '../../services.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Stepper } from '../../widgets/stepper.tsx';
import { useWords } from '../../widgets/words.tsx';

function PlainControl({ option, value, onChange }: { option: Option; value: unknown; onChange(value: unknown): void }) {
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
  game: Game;
  options: OptionValues;
  /** Only the controls that belong there. Plain ones belong in the row. */
  place?: Place;
  /** Is given all of them, with the change made. */
  onChange(options: OptionValues): void;
}

export const ownControls = (game: Game) => moduleOf(game.name).choices?.controls ?? [];

export function OptionControls({ game, options: given, place, onChange }: Props) {
  const { store } = useServices();
  const options = { ...initialOptions(game), ...given };
  const change = (part: OptionValues) => onChange({ ...options, ...part });
  const here = (its: Place) => its === (place ?? its);
  const own = ownControls(game);
  const plain = Object.entries(game.options).filter(([key]) => !own.some(({ keys }) => keys.includes(key)));
  return (
    <>
      {own.map(({ Control, place }, i) => here(place) && <Control key={i} {...{ game, options, store, change }} />)}
      {here('row') &&
        plain.map(([key, option]) => (
          <PlainControl key={key} option={option} value={options[key]} onChange={(value) => change({ [key]: value })} />
        ))}
    </>
  );
}
