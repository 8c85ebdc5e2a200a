// Asks a pupil's name, and saves the file that they hand in.
import { useState } from 'preact/hooks';
import { MAX_NAME, nameSchema } from '../../../core/seats.ts';
import { type Message, message } from '../../../messages/message.ts';
import { parse } from '../../../messages/schema.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { download } from '../../widgets/download.ts';
import { primary } from '../../widgets/focus.ts';
import { UNCORRECTED } from '../../widgets/uncorrected.ts';
import { useWords } from '../../widgets/words.tsx';
import type { KeptPractice } from './kept-practice.ts';

export function HandInForm({ kept, main = false }: { kept: KeptPractice; main?: boolean }) {
  const t = useWords();
  const [name, setName] = useState(kept.pupil);
  const [outcome, setOutcome] = useState<Message | 'saved' | null>(null);
  const save = () => {
    const pupil = parse(nameSchema, name);
    if ('reason' in pupil) return setOutcome(message('homework.needsName'));
    download(`${pupil.output} ${kept.list.name}`, 'json', kept.handIn(pupil.output));
    setOutcome('saved');
  };
  return (
    <form class="hand-in" onSubmit={submitting(save)}>
      <label class="field">
        {t('homework.name')}
        <input
          value={name}
          maxLength={MAX_NAME}
          {...UNCORRECTED}
          autoComplete="name"
          onInput={(event) => setName(event.currentTarget.value)}
          {...primary(main)}
        />
      </label>
      <Button look="gold">{t('homework.save')}</Button>
      <p class={outcome === 'saved' ? 'saved' : outcome ? 'problem' : 'aside-note'} role="status">
        {t(outcome === 'saved' ? message('homework.saved') : (outcome ?? message('homework.forPupil')))}
      </p>
    </form>
  );
}
