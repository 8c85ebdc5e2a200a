// Why something was refused. It stands empty until then, so that a screen reader hears the reason when it comes.
import type { Message } from '../../messages/message.ts';
import { useWords } from './words.tsx';

export function Problem({ of }: { of: Message | null }) {
  const t = useWords();
  return (
    <p class="problem" role="alert">
      {of && t(of)}
    </p>
  );
}
