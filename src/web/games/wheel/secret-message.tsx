// Where a secret message is typed. It is masked unless the host peeks.
import { useState } from 'preact/hooks';
import { primary } from '../../widgets/focus.ts';
import { IconButton } from '../../widgets/icon.tsx';
import { UNCORRECTED } from '../../widgets/uncorrected.ts';
import { useWords } from '../../widgets/words.tsx';

/** Its form has the text as `message`. */
export function SecretMessage({ main = false }: { main?: boolean }) {
  const t = useWords();
  const [peeking, setPeeking] = useState(false);
  return (
    <div class="with-button">
      <input
        name="message"
        {...(peeking ? { type: 'text' as const } : { type: 'password' as const })}
        aria-label={t('stage.wheel.message')}
        placeholder={t('stage.wheel.message')}
        autocomplete="off"
        spellcheck={false}
        {...UNCORRECTED}
        required
        {...primary(main)}
      />
      <IconButton
        icon="eye"
        label={t('stage.wheel.showMessage')}
        pressed={peeking}
        onClick={() => setPeeking(!peeking)}
      />
    </div>
  );
}
