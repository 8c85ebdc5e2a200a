// Whether a request comes from the person at the server's own computer.
import type { IncomingMessage } from 'node:http';

const OWN_NAME = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;
const ADDED_BY_PROXIES = /^(forwarded|via|x-real-ip|x-forwarded-.*)$/;

/** A page that has pointed its own name at 127.0.0.1 still sends that name, and a proxy leaves marks of its own. */
export function atOwnComputer({ socket, headers }: IncomingMessage): boolean {
  if (socket.remoteAddress !== '127.0.0.1' || !OWN_NAME.test(headers.host ?? '')) return false;
  return !Object.keys(headers).some((name) => ADDED_BY_PROXIES.test(name));
}

/** A browser names the page that makes a POST, and no page can change that. */
export const fromOwnPage = ({ headers }: IncomingMessage): boolean => headers.origin === `http://${headers.host}`;
