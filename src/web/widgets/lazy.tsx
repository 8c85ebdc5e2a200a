// Loads a screen when it is shown.
import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Loading, Notice } from './notice.tsx';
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
    if (result !== 'failed') return result ? <result.Loaded {...props} /> : <Loading />;
    return <Notice title="Primetime">{t('widgets.notLoaded')}</Notice>;
  };
}
