// The show's three acts in order, each with what can be chosen of it.
import type { ComponentChildren } from 'preact';
import { OPTIONS } from '../../../../games/show/options.ts';
import { type Message, message } from '../../../../messages/message.ts';
import { Stepper } from '../../../widgets/stepper.tsx';
import { useWords } from '../../../widgets/words.tsx';
import type { ControlProps } from '../../choices.ts';

/** The easier car is a finale of its own here, and the first on offer. */
const EASIER = { value: 'easier', label: message('setup.easierCar') };
const EASIER_PRIZE = { ...EASIER, label: message('setup.easierPrize') };

function Act({ label, children }: { label: Message; children: ComponentChildren }) {
  const t = useWords();
  return (
    <li>
      <span aria-hidden="true">{t(label)}</span>
      {children}
    </li>
  );
}

interface MenuProps {
  label: Message;
  choices: readonly { readonly value: string; readonly label: Message }[];
  value: unknown;
  onChange(value: string): void;
}

function ActMenu({ label, choices, value, onChange }: MenuProps) {
  const t = useWords();
  return (
    <Act label={label}>
      <select aria-label={t(label)} value={value as string} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {t(choice.label)}
          </option>
        ))}
      </select>
    </Act>
  );
}

export function RunningOrder({ options, change }: ControlProps) {
  const t = useWords();
  const { opener, rounds, finale } = OPTIONS;
  const setFinale = (value: string) =>
    change(value === EASIER.value ? { finale: 'strikes', oneStrike: true } : { finale: value, oneStrike: false });
  return (
    <ol class="running-order" aria-label={t('setup.runningOrder')}>
      <ActMenu {...opener} value={options.opener} onChange={(value) => change({ opener: value })} />
      <Act label={message('wheel.title')}>
        <Stepper
          label={t(rounds.label)}
          value={options.rounds as number}
          most={rounds.most}
          onChange={(count) => change({ rounds: count })}
        />
      </Act>
      <ActMenu
        label={finale.label}
        choices={[options.prize ? EASIER_PRIZE : EASIER, ...finale.choices]}
        value={options.finale === 'strikes' && options.oneStrike ? EASIER.value : options.finale}
        onChange={setFinale}
      />
    </ol>
  );
}
