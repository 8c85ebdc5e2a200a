// What makes a show the host's own: its title, its prize and its colours.
import { useState } from 'preact/hooks';
import { MAX_BILLING, OPTIONS } from '../../../../games/show/options.ts';
import { Chip } from '../../../widgets/chip.tsx';
import { useWords } from '../../../widgets/words.tsx';
import type { ControlProps } from '../../choices.ts';

function TextField({ name, example, options, change }: ControlProps & { name: 'title' | 'prize'; example: string }) {
  const t = useWords();
  // A room trims what it is sent, which would take away each space as it was typed.
  const [text, setText] = useState(options[name] as string);
  const write = (typed: string) => {
    setText(typed);
    change({ [name]: typed });
  };
  return (
    <label class={`field own-${name}`}>
      {t(OPTIONS[name].label)}
      <input
        value={text}
        maxLength={MAX_BILLING}
        placeholder={example}
        onInput={(event) => write(event.currentTarget.value)}
      />
    </label>
  );
}

export function Billing(props: ControlProps) {
  const t = useWords();
  const { options, change } = props;
  return (
    <div class="own-show">
      <div class="marquee">
        <TextField name="title" example={t('setup.title.example')} {...props} />
        <TextField name="prize" example={t('setup.prize.example')} {...props} />
      </div>
      <fieldset class="row themes" aria-label={t(OPTIONS.theme.label)}>
        {OPTIONS.theme.choices.map(({ value, label }) => (
          <Chip key={value} group="theme" on={value === options.theme} onChange={() => change({ theme: value })}>
            <i class={`swatch theme-${value}`} />
            {t(label)}
          </Chip>
        ))}
      </fieldset>
    </div>
  );
}
