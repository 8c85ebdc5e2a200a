// Text reduced to a number, for seeds and fingerprints. Saved games depend on it, so it must never change.

/** A 32-bit FNV-1a hash with a final mix, so that texts one character apart share no pattern. */
export function hash(text: string): number {
  let h = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) h = Math.imul(h ^ text.charCodeAt(i), 0x01000193);
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}
