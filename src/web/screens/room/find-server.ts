// Whether this page comes from a Primetime server. A plain web host has no rooms.
import type { Health } from '../../../rooms/protocol.ts';

const PATIENCE_MS = 5000;

/** `other` is a web host that answers. A proxy that cannot reach the server answers too, but with a 5xx. */
export async function askHealth(): Promise<Health | 'other' | 'unreachable'> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), PATIENCE_MS);
  try {
    const response = await fetch('./health', { signal: request.signal });
    const health: Health | null = await response.json().catch(() => null);
    if (health?.app === 'primetime') return health;
    return response.status >= 500 || request.signal.aborted ? 'unreachable' : 'other';
  } catch {
    return 'unreachable';
  } finally {
    clearTimeout(timer);
  }
}

export async function findServer(): Promise<'primetime' | 'other' | 'unreachable'> {
  const health = await askHealth();
  return typeof health === 'string' ? health : 'primetime';
}

/** Where other devices can reach the server that this page came from, if they can. */
export async function networkAddress(): Promise<string | undefined> {
  const health = location.protocol !== 'file:' && (await askHealth());
  return typeof health === 'object' ? health.addresses[0] : undefined;
}
