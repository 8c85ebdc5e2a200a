// Takes the place of the solver's own table of models in the coach's worker, which asks the page for each one.
import { gunzipSync, strFromU8 } from 'fflate';
import type { PackedModel } from '../../solver/format.ts';
import { LANGUAGE_CODES } from '../../words/languages.ts';

async function load(language: string): Promise<{ packed: PackedModel }> {
  const { port1, port2 } = new MessageChannel();
  postMessage({ model: language }, { transfer: [port2] });
  const { data } = await new Promise<MessageEvent<Uint8Array | null>>((resolve) => {
    port1.onmessage = resolve;
  });
  if (!data) throw new Error(`The model for "${language}" could not be read.`);
  return { packed: JSON.parse(strFromU8(gunzipSync(data))) };
}

export const MODELS = Object.fromEntries(LANGUAGE_CODES.map((language) => [language, () => load(language)]));
