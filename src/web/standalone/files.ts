// Takes the place of ../files.ts in a page that stands alone, which holds its large files inside itself.
import type * as Files from '../files.ts';
import { isPacked, packedFile, packedText } from './packed.ts';

export const IS_ONE_FILE = true;

export const hasModel: typeof Files.hasModel = (language) => isPacked(`model-${language}`);

export const readModel: typeof Files.readModel = async (language) => packedFile(`model-${language}`);

export const readBlankPage: typeof Files.readBlankPage = async () => packedFile('packed-page');

export const startCoach: typeof Files.startCoach = () =>
  new Worker(URL.createObjectURL(new Blob([packedText('packed-coach')], { type: 'text/javascript' })));
