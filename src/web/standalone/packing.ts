// How a page holds files inside itself: gzipped, then in base 85, which is a sixteenth shorter than base 64.
// Its digits are the characters from `(` on, with `~` for `<`, so no file can end its element or open another.

const FIRST = 40;

/** The HTML element that holds a gzipped file. */
export function packedElement(name: string, gzipped: Uint8Array): string {
  const padded = new Uint8Array(Math.ceil(gzipped.length / 4) * 4);
  padded.set(gzipped);
  const words = new DataView(padded.buffer);
  const digits = new Uint8Array((padded.length / 4) * 5);
  for (let i = 0; i < padded.length / 4; i++) {
    let word = words.getUint32(i * 4);
    for (let place = 4; place >= 0; place--, word = Math.floor(word / 85)) digits[i * 5 + place] = FIRST + (word % 85);
  }
  const text = new TextDecoder().decode(digits).replaceAll('<', '~');
  return `<script type="application/gzip" id="${name}" data-size="${gzipped.length}">${text}</script>`;
}

/** The gzipped file again, from its element's text and size. */
export function packedBytes(text: string, size: number): Uint8Array {
  const digits = text.replaceAll('~', '<');
  const words = new DataView(new ArrayBuffer(Math.ceil(size / 4) * 4));
  for (let i = 0; i < words.byteLength / 4; i++) {
    let word = 0;
    for (let place = 0; place < 5; place++) word = word * 85 + digits.charCodeAt(i * 5 + place) - FIRST;
    words.setUint32(i * 4, word);
  }
  return new Uint8Array(words.buffer, 0, size);
}
