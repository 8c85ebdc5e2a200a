// Fetches the polyfills, in a browser that needs any.

/** `with` came later than the other built-ins in every browser, so it stands for them all. */
const isCurrent = () =>
  'with' in Array.prototype &&
  'Segmenter' in Intl &&
  'showModal' in document.createElement('dialog') &&
  CSS.supports('width', '1cqw');

export async function addPolyfills(): Promise<void> {
  if (!isCurrent()) await import('./index.ts');
}
