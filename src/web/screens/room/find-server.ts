// Whether this page comes from a Primetime server. A plain web host has no rooms.
import type { Health } from '../../../rooms/protocol.ts';

const PATIENCE_MS = 5000;

/** `other` is a web host that answers. A proxy that cannot reach the server answers too, but with a 5xx. */
export async function findServer(): Promise<'primetime' | 'other' | 'unreachable'> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), PATIENCE_MS);
  try {
    const response = await fetch('./health', { signal: request.signal });
    const health: Health | null = await response.json().catch(() => null);
    if (health?.app === 'primetime') return 'primetime';
    return response.status >= 500 || request.signal.aborted ? 'unreachable' : 'other';
  } catch {
    return 'unreachable';
  } finally {
    clearTimeout(timer);
  }
}
