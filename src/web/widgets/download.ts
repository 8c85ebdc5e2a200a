// Hands the user a file.

const TYPES = { json: 'application/json', csv: 'text/csv', html: 'text/html' };

/** `name` keeps only its letters and digits, which any disk takes, and gets today's date before its extension. */
export function download(name: string, extension: keyof typeof TYPES, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: TYPES[extension] }));
  const today = new Date().toLocaleDateString('sv');
  const plain = name.replace(/[^\p{L}\p{N}]+/gu, '-');
  Object.assign(document.createElement('a'), { href, download: `primetime-${plain}-${today}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
