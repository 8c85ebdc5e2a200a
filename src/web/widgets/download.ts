// Hands the user a file.

/** `name` is cut down to what any disk takes, and gets today's date before its extension. */
export function download(name: string, extension: 'json' | 'csv', text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: extension === 'csv' ? 'text/csv' : 'application/json' }));
  const today = new Date().toLocaleDateString('sv');
  const plain = name.replace(/[^\p{L}\p{N}]+/gu, '-');
  Object.assign(document.createElement('a'), { href, download: `primetime-${plain}-${today}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
