// Where a secret message is typed, before the game and between its rounds. It is masked unless the host peeks.
import { useState } from 'preact/hooks';
import type { LanguageCode } from '../../../words/languages.ts';
import { Button, submitting } from '../../widgets/button.tsx';
import { primary } from '../../widgets/focus.ts';
import { IconButton } from '../../widgets/icon.tsx';
import { LanguageChoice } from './language-choice.tsx';

function SecretMessage({ main = false }: { main?: boolean }) {
  const [peeking, setPeeking] = useState(false);
  return (
    <div class="with-button">
      <input
        name="message"
        {...(peeking ? { type: 'text' as const } : { type: 'password' as const })}
        aria-label="Secret message"
        placeholder="Secret message"
        autocomplete="off"
        spellcheck={false}
        required
        {...primary(main)}
      />
      <IconButton icon="eye" label="Show the message" pressed={peeking} onClick={() => setPeeking(!peeking)} />
    </div>
  );
}

export function FirstMessage({
  language,
  onLanguage,
}: {
  language: LanguageCode;
  onLanguage(language: LanguageCode): void;
}) {
  return (
    <div class="row message">
      <SecretMessage />
      <LanguageChoice value={language} onChange={onLanguage} />
    </div>
  );
}

export function NextMessage({ round, onMessage }: { round: number; onMessage(text: string): void }) {
  return (
    <form class="actions" onSubmit={submitting((fields) => onMessage(`${fields.get('message')}`))}>
      <SecretMessage main />
      <Button look="gold">Start round {round}</Button>
    </form>
  );
}
