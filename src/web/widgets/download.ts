// Hands the user a file.

/** `name` gets today's date before its extension. */
export function download(name: string, extension: 'json' | 'csv', text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: extension === 'csv' ? 'text/csv' : 'application/json' }));
  const today = new Date().toLocaleDateString('sv');
  Object.assign(document.createElement('a'), { href, download: `primetime-${name}-${today}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
