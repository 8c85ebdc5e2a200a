// The settings that Anki and Excel write at the top of a text file, and the HTML in Anki's fields.

interface Settings {
  anki: boolean;
  html: boolean;
  separator?: string;
  /** The columns' names, with the separator between them. */
  columns?: string;
  reserved: number[];
  headings: number[];
}

const ANKI_SETTING = /^#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)/;

/** Older versions of Anki write no settings, but their fields give them away. */
export const OLD_ANKI = /<br ?\/?>|&nbsp;|\[sound:|<img src=|\{\{c1::/;

export function readSettings(lines: readonly string[]): Settings {
  const settings: Settings = { anki: false, html: false, reserved: [], headings: [] };
  const excel = /^"?sep=(.)"?\s*$/i.exec(lines[0] ?? '')?.[1];
  if (excel) return { ...settings, separator: excel, headings: [1] };
  for (const line of lines) {
    // A spreadsheet pads each setting with empty cells, and may quote it.
    const [, key, value = ''] =
      ANKI_SETTING.exec(line.replace(/([^:,;\t])[,;\t]+$/, '$1').replace(/^"(.*)"$/, '$1')) ?? [];
    if (!key) break;
    settings.anki = true;
    settings.headings.push(settings.headings.length + 1);
    if (key === 'separator') settings.separator = /^[,;\t]+$/.test(value) ? value.charAt(0) : value.trim() || value;
    if (key === 'html') settings.html = value.trim() === 'true';
    if (key === 'columns') settings.columns = value;
    if (key.endsWith(' column')) settings.reserved.push(Number(value) - 1);
  }
  return settings;
}

/** Loads a function that keeps what a field shows as words: no tags, sounds or cloze marks. */
export async function htmlRemover(): Promise<(field: string) => string> {
  const { decodeHTML } = await import('entities/decode');
  return (field) =>
    decodeHTML(
      field
        .replace(/<\/?(?:br|div|p|li|tr|td)\b[^<>]*>/gi, ' ')
        .replace(/<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]/gi, '')
        .replace(/\{\{c\d+::([^{}]*)\}\}/g, (_, cloze: string) => cloze.split('::')[0] ?? ''),
    );
}
