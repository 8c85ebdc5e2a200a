// What a teacher's browser adds to the blank homework page.
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import type { Catalogue } from '../../messages/wording.ts';
import { packedElement } from './packing.ts';

export interface PageContents {
  /** As a link carries it. */
  readonly list: string;
  readonly locale: string;
  readonly catalogue: Catalogue;
}

/** The contents go in packed, so none of their text is ever read as HTML. */
export function filledPage(gzippedBlank: Uint8Array, contents: PageContents): string {
  const element = packedElement('packed-homework', gzipSync(strToU8(JSON.stringify(contents))));
  return strFromU8(gunzipSync(gzippedBlank)).replace('<body>', () => `<body>${element}`);
}
