// Loads a screen when it is shown.
import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useWords } from './words.tsx';

export function lazy<P extends object>(load: () => Promise<FunctionComponent<P>>): FunctionComponent<P> {
  return (props) => {
    const t = useWords();
    const [result, setResult] = useState<{ Loaded: FunctionComponent<P> } | 'failed' | null>(null);
    useLayoutEffect(() => {
      load().then(
        (Loaded) => setResult({ Loaded }),
        () => setResult('failed'),
      );
    }, []);
    if (result !== 'failed') return result && <result.Loaded {...props} />;
    return (
      <p class="banner" role="alert">
        {t('widgets.notLoaded')}
      </p>
    );
  };
}
