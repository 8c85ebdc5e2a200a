// A voice for screen readers.

export function announce(text: string): void {
  // A new element each time, so that the same words twice running are spoken twice.
  const words = Object.assign(document.createElement('p'), { textContent: text });
  document.getElementById('announcer')?.replaceChildren(words);
}
