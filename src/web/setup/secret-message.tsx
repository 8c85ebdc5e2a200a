// The field for a secret message, masked unless the host peeks.
import { useState } from 'preact/hooks';
import { primary } from '../ui/focus.ts';
import { IconButton } from '../ui/icon.tsx';

export function SecretMessage({ main = false }: { main?: boolean }) {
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
