// The strip above a game that warns of trouble.
import type { ComponentChildren } from 'preact';
import { useWords } from '../../widgets/words.tsx';

export function Banner({ children, action }: { children: string; action?: ComponentChildren }) {
  const t = useWords();
  return (
    <aside class="banner" aria-label={t('storage.trouble')}>
      <p role="alert">{children}</p>
      {action}
    </aside>
  );
}
