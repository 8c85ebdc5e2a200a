// Loads a screen, or a part of one, when it is shown.
import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const FAILED = 'This part of Primetime could not be loaded. Check the connection, then reload; your game is kept.';

export function lazy<P extends object>(load: () => Promise<FunctionComponent<P>>): FunctionComponent<P> {
  return (props) => {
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
        {FAILED}
      </p>
    );
  };
}
