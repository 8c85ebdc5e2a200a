// A Word document as lines of text, with a tab between the cells of a table.
import mammoth from 'mammoth';

/** A node of the tree that mammoth reads a document into. */
interface Part {
  readonly type: string;
  readonly value?: string;
  readonly styleName?: string | null;
  readonly children?: readonly Part[];
}

const MARKS: Readonly<Record<string, string>> = { tab: '\t', break: '\n' };

function textOf({ type, value, children = [] }: Part): string {
  return value ?? MARKS[type] ?? children.map(textOf).join(type === 'tableCell' ? ' ' : '');
}

const cellsOf = ({ children = [] }: Part) => children.map((cell) => textOf(cell).replace(/\s+/g, ' ')).join('\t');

export async function documentText(archive: Uint8Array): Promise<string> {
  let body: readonly Part[] = [];
  // Its build for Node takes `buffer`, and its build for a browser `arrayBuffer`.
  const input = { buffer: archive, arrayBuffer: archive.buffer as ArrayBuffer };
  await mammoth.convertToHtml(input, {
    transformDocument: (document: Part) => {
      body = document.children ?? [];
      return { ...document, children: [] };
    },
  });
  const rows = body.flatMap(({ type, children = [] }) => (type === 'table' ? children : []));
  const isTables = rows.length > body.filter((part) => part.type === 'paragraph' && textOf(part).trim()).length;
  const linesOf = (part: Part) => {
    if (part.type === 'table') return (part.children ?? []).map(cellsOf);
    // Tabs are typed several at a time, to line the meanings up.
    const text = textOf(part).replace(/\t+/g, '\t').trim();
    const isHeading = isTables || /^(heading|title|subtitle)/i.test(part.styleName ?? '');
    return text && isHeading ? `# ${text.replace(/\s+/g, ' ')}` : text;
  };
  return body.flatMap(linesOf).join('\n');
}
