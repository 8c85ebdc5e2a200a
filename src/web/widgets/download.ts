// Hands the user a file.
import type { Table } from '../tables/table.ts';

/** `name` gets today's date before its extension. */
export function download(name: string, extension: 'json' | 'csv', text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: extension === 'csv' ? 'text/csv' : 'application/json' }));
  const today = new Date().toLocaleDateString('sv');
  Object.assign(document.createElement('a'), { href, download: `primetime-${name}-${today}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The file opens again here, and in the terminal with `--save`. */
export async function downloadGame(table: Table): Promise<void> {
  const saved = await table.saved();
  download(saved.game, 'json', JSON.stringify(saved));
}
