// What version 1 left in localStorage.

export const PREFIX = 'primetime:';

/** None where the browser forbids storage. */
export function earlierEntries(): [key: string, text: string][] {
  try {
    return Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}
