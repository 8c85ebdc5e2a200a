// The app's large files, which lie beside it on a server or a web host. The one file has standalone/files.ts instead.

/** Whether this is the one file, which has no server behind it. */
export const IS_ONE_FILE: boolean = false;

const MODELS = import.meta.glob<string>('../solver/generated/model-*.bin', {
  query: '?url',
  import: 'default',
  eager: true,
});

async function read(address: string): Promise<Uint8Array> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

const modelAddress = (language: string) => MODELS[`../solver/generated/model-${language}.bin`];

export const hasModel = (language: string): boolean => !!modelAddress(language);

/** The solver's model of a language, as gzipped JSON. */
export const readModel = (language: string): Promise<Uint8Array> => read(modelAddress(language) as string);

/** The page that a list is saved in, gzipped. */
export const readBlankPage = (): Promise<Uint8Array> => read('./homework-page.bin');

export const startCoach = (): Worker => new Worker(new URL('./tables/coach.worker.ts', import.meta.url));
