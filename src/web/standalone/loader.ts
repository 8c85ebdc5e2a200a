// Unpacks and runs the styles and the script of a page that stands alone.
import { packedText } from './packed.ts';

for (const kind of ['style', 'script'])
  document.head.append(Object.assign(document.createElement(kind), { textContent: packedText(`packed-${kind}`) }));
