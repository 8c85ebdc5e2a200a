// The controls for a game's options: those of its module, and a plain one for each of the rest.
import type { ComponentChildren } from 'preact';
import type { Game } from '../../../core/game.ts';
import { initialOptions, type Option, type OptionValues } from '../../../core/options.ts';
import type { Place } from '../../games/choices.ts';
import { moduleOf } from '../../games/index.tsx';
import { useServices } from '../../services.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Stepper } from '../../widgets/stepper.tsx';
import { useWords } from '../../widgets/words.tsx';
import { MoreOptions } from './more-options.tsx';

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
  /** Is given all of them, with the change made. */
  onChange(options: OptionValues): void;
}

const ownControls = (game: Game) => moduleOf(game.name).choices?.controls ?? [];

export const hasControls = (game: Game, place: Place) => ownControls(game).some((own) => own.place === place);

/** The controls that the game's module has for one place. */
export function OwnControls({ game, options: given, onChange, place }: Props & { place: Place }) {
  const { store } = useServices();
  const options = { ...initialOptions(game), ...given };
  const change = (part: OptionValues) => onChange({ ...options, ...part });
  return ownControls(game)
    .filter((own) => own.place === place)
    .map(({ Control, keys }) => <Control key={keys[0]} {...{ game, options, store, change }} />);
}

/** All but the cards. Where the game has controls to fold away, the children go with them. */
export function OptionControls({ children, ...props }: Props & { children: ComponentChildren }) {
  const { game, options, onChange } = props;
  const plain = Object.entries(game.options).filter(
    ([key]) => !ownControls(game).some(({ keys }) => keys.includes(key)),
  );
  return (
    <>
      <OwnControls {...props} place="row" />
      {plain.map(([key, option]) => (
        <PlainControl
          key={key}
          option={option}
          value={options[key] ?? option.initial}
          onChange={(value) => onChange({ ...options, [key]: value })}
        />
      ))}
      {hasControls(game, 'folded') ? (
        <MoreOptions>
          <OwnControls {...props} place="folded" />
          {children}
        </MoreOptions>
      ) : (
        children
      )}
    </>
  );
}
