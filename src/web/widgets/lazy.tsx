// Loads a screen when it is shown.
import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Failure } from './failure.tsx';
import { Loading } from './notice.tsx';

export function lazy<P extends object>(load: () => Promise<FunctionComponent<P>>): FunctionComponent<P> {
  return (props) => {
    const [result, setResult] = useState<{ Loaded: FunctionComponent<P> } | 'failed' | null>(null);
    useLayoutEffect(() => {
      load().then(
        (Loaded) => setResult({ Loaded }),
        () => setResult('failed'),
      );
    }, []);
    if (result !== 'failed') return result ? <result.Loaded {...props} /> : <Loading />;
    return <Failure why="widgets.notLoaded" />;
  };
}
