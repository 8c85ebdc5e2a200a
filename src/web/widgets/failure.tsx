// What takes the place of a screen that fails.
import type { ComponentChildren } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';
import { useWords } from './words.tsx';

export function Failure({ why }: { why: 'failure.screen' | 'widgets.notLoaded' }) {
  const t = useWords();
  const reload = (
    <Button look="gold" main onClick={() => location.reload()}>
      {t('failure.reload')}
    </Button>
  );
  return (
    <Notice title="Primetime" action={reload}>
      {t(why)}
    </Notice>
  );
}

/** Catches an exception in any screen inside it, until the address changes. */
export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [error, forget] = useErrorBoundary((caught) => console.error(caught));
  useEffect(() => {
    if (error) addEventListener('hashchange', forget);
    return () => removeEventListener('hashchange', forget);
  }, [error]);
  return error ? <Failure why="failure.screen" /> : children;
}
