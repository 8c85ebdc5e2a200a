// The files that this page holds inside itself.
import { gunzipSync, strFromU8 } from 'fflate';
import { packedBytes } from './packing.ts';

export const isPacked = (name: string): boolean => !!document.getElementById(name);

/** Still gzipped. Throws if the page does not hold it. */
export function packedFile(name: string): Uint8Array {
  const { text, dataset } = document.getElementById(name) as HTMLScriptElement;
  return packedBytes(text, Number(dataset.size));
}

export const packedText = (name: string): string => strFromU8(gunzipSync(packedFile(name)));
