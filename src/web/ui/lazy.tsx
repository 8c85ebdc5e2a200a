// Loads a screen, or a part of one, when it is first shown.
import type { FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Notice } from './page.tsx';

const FAILED = 'This part of Primetime could not be loaded. Check the connection, then reload; your game is kept.';

export function lazy<P extends object>(load: () => Promise<FunctionComponent<P>>, size?: 'page'): FunctionComponent<P> {
  let Loaded: FunctionComponent<P> | undefined;
  return (props) => {
    const [, setDone] = useState(false);
    const [failed, setFailed] = useState(false);
    useEffect(() => {
      const show = (component: FunctionComponent<P>) => {
        Loaded = component;
        setDone(true);
      };
      if (!Loaded) load().then(show, () => setFailed(true));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (!failed) return null;
    return size ? <Notice title="Off the air">{FAILED}</Notice> : <p role="alert">{FAILED}</p>;
  };
}
