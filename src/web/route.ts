// The part of the address after `#`, which names the screen. Any web host serves it, under any path.
import { useEffect, useState } from 'preact/hooks';

export interface Route {
  readonly hash: string;
  readonly screen: string;
  readonly id: string;
  readonly query: URLSearchParams;
}

function readRoute(): Route {
  const { hash } = location;
  const [path = '', query] = hash.split('?');
  const [, screen = '', id = ''] = path.split('/');
  return { hash, screen, id, query: new URLSearchParams(query) };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(readRoute);
  useEffect(() => {
    const follow = () => setRoute(readRoute());
    addEventListener('hashchange', follow);
    // A screen may have moved on before this listener was added.
    if (location.hash !== route.hash) follow();
    return () => removeEventListener('hashchange', follow);
  }, [route]);
  return route;
}

/** Moves on to a screen. The one left is dropped from the history, so Back never starts a game twice. */
export function moveTo(path: string): void {
  location.replace(`#/${path}`);
}

/** The whole address of a screen. */
export function addressOf(path: string): string {
  return new URL(`#/${path}`, location.href).href;
}

/** Changes the address and leaves the screen as it is, for one that has moved on by itself. */
export function showAddress(path: string): void {
  history.replaceState(null, '', `#/${path}`);
}

/** Whether an address leads somewhere else, or nowhere, on any other computer. */
export function worksOnlyHere(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'file:' || /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1\]$|^0\.0\.0\.0$/.test(hostname);
}

/** Whether an address is of a private network: by its number, or by a name that the internet does not have. */
export function worksOnlyNearby(address: string): boolean {
  const numbers =
    /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$|^\[f[c-e]/;
  const names = /^[^.:]+$|\.(local|lan|home|internal|test|home\.arpa)$/;
  const { hostname } = new URL(address);
  return numbers.test(hostname) || names.test(hostname);
}
