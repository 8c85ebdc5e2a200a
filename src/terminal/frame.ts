// Lays out one screenful: the title bar, the scene, the latest lines, the prompt and the keys.
import { type Draft, textOf } from './input/editor.ts';
import { centre, flow, padEnd, widthOf, wrap } from './layout.ts';
import { clip } from './pieces.ts';
import type { Scene } from './scene.ts';
import type { Cursor } from './screen.ts';
import type { Ink, Style } from './style.ts';
import type { Question, Tone } from './terminal.ts';

export interface Remark {
  readonly text: string;
  readonly tone: Tone;
  /** Not yet read, so it is shown whatever else must shrink. */
  readonly fresh: boolean;
}

export interface Frame {
  readonly scene: Scene | null;
  /** How far the scene's animation has come, from 0 to 1. */
  readonly progress: number;
  readonly remarks: readonly Remark[];
  readonly question: Question | null;
  readonly draft: Draft;
  /** A secret answer is shown for now. */
  readonly peek: boolean;
}

const INKS: Record<Tone, Ink[]> = {
  news: [],
  good: ['bold', 'green'],
  bad: ['bold', 'red'],
  refusal: ['yellow'],
  hint: ['cyan'],
};

const WIDEST_SCENE = 116;
const WIDEST_TEXT = 78;
const MOST_TALK = 8;
/** The title bar, the rule and the keys. */
const FIXED_ROWS = 3;

const blank = (rows: number) => Array<string>(Math.max(0, rows)).fill('');

/** Leaves out the hints and refusals that have been read, which no longer hold once the game has moved on. */
export const lasting = (remarks: readonly Remark[]) =>
  remarks.filter(({ tone, fresh }) => fresh || (tone !== 'hint' && tone !== 'refusal'));

/** The column that text keeps to. */
function textColumn({ width }: Style) {
  const room = Math.max(8, Math.min(width - 2, WIDEST_TEXT));
  return { room, margin: ' '.repeat(Math.max(0, (width - room) >> 1)) };
}

function titleBar({ title, corner = '', banner = 'onNavy' }: Scene, { width, paint }: Style): string {
  const right = corner === title || widthOf(title + corner) + 5 > width ? '' : `${corner} `;
  const left = padEnd(clip(` ★ ${title.toUpperCase()}`, width), width - widthOf(right));
  return paint(left, 'bold', banner) + paint(right, banner);
}

function picture({ scene, progress, draft }: Frame, style: Style, height: number): string[] {
  const width = Math.max(8, Math.min(style.width - 2, WIDEST_SCENE));
  const lines = scene?.draw({ style, width, height, progress, typed: textOf(draft) }) ?? [];
  return lines.slice(0, Math.max(0, height)).map((line) => line && centre(line, style.width));
}

function rule({ scene, progress }: Frame, style: Style, room: number): string {
  const cue = progress === 1 && scene?.cue ? ` ${scene.cue} ` : '';
  const rest = '─'.repeat(Math.max(0, room - 2 - widthOf(cue)));
  return style.paint('──', 'dim') + style.paint(cue, 'bold', 'gold') + style.paint(rest, 'dim');
}

function talk(remarks: readonly Remark[], style: Style, room: number): string[] {
  return remarks.flatMap(({ text, tone, fresh }) =>
    wrap(text, room).map((line) => style.paint(line, ...(fresh ? INKS[tone] : (['dim'] as const)))),
  );
}

/** The latest remarks, in at most `rows` lines. One that has been read is shown whole or not at all. */
function latestTalk(remarks: readonly Remark[], style: Style, room: number, rows: number): string[] {
  const lines: string[] = [];
  for (const remark of remarks.toReversed()) {
    const earlier = talk([remark], style, room);
    if (!remark.fresh && earlier.length + lines.length > rows) break;
    lines.unshift(...earlier);
  }
  return lines;
}

/** The prompt with the answer so far, scrolled to keep the cursor in sight. The cursor is on the last line. */
function asking({ question, draft, peek }: Frame, style: Style, room: number) {
  if (!question) return { lines: [''], column: null };
  const lines = wrap(question.prompt.trimEnd(), room).map((line) => style.paint(line, 'bold'));
  const lead = widthOf(lines.at(-1) ?? '') + 4 > room ? style.paint('> ', 'bold') : `${lines.pop()} `;
  const shown = (text: string) => [...text].map((character) => (question.secret && !peek ? '•' : character));
  const space = room - widthOf(lead);
  const before = shown(draft.before).slice(-space);
  const after = shown(draft.after).slice(0, space);
  while (before.length > 0 && widthOf(before.join('')) >= space) before.shift();
  while (after.length > 0 && widthOf(before.join('') + after.join('')) > space) after.pop();
  const column = widthOf(lead + before.join(''));
  return { lines: [...lines, lead + style.paint(before.join('') + after.join(''), 'gold')], column };
}

function keys({ question, peek }: Frame, style: Style, room: number): string {
  const own = question?.secret ? [peek ? 'Tab hide' : 'Tab peek'] : [];
  const all = question ? [...own, ...(question.keys ?? [])] : ['any key skips'];
  return style.paint(flow([...all, 'Ctrl-C exit'], room, ' · ')[0] ?? '', 'dim');
}

export function compose(frame: Frame, style: Style, rows: number): { lines: string[]; cursor: Cursor | null } {
  const { room, margin } = textColumn(style);
  const prompt = asking(frame, style, room);
  const unread = talk(
    frame.remarks.filter(({ fresh }) => fresh),
    style,
    room,
  ).length;
  // The same rows are kept for text from move to move, so that the scene stands still.
  const usual = frame.scene?.quiet ? 1 : room < 70 ? 6 : 5;
  const free = rows - FIXED_ROWS;
  const needed = Math.max(usual, unread + prompt.lines.length);
  const scene = picture(frame, style, free - needed);
  const textRows = Math.max(1, Math.min(free - scene.length, Math.max(needed, frame.scene?.quiet ? 0 : MOST_TALK)));
  const said = latestTalk(frame.remarks, style, room, textRows - prompt.lines.length);
  const text = [...said, ...prompt.lines].slice(-textRows);
  const padding = blank(Math.min(4, (free - scene.length - textRows) >> 1));
  const lower = [rule(frame, style, room), ...text, ...blank(textRows - text.length), keys(frame, style, room)].map(
    (line) => line && margin + line,
  );
  const lines = [
    frame.scene ? titleBar(frame.scene, style) : '',
    ...padding,
    ...scene,
    ...padding.slice(0, 1),
    ...lower,
  ];
  const cursor =
    prompt.column === null
      ? null
      : { row: lines.length - lower.length + text.length, column: margin.length + prompt.column };
  return { lines: lines.slice(0, rows), cursor };
}

/** What stays on the terminal afterwards: the scene and its last lines, and never an answer being typed. */
export function finalFrame(frame: Frame, style: Style, rows: number): string[] {
  if (!frame.scene || frame.scene.fleeting) return [];
  const { room, margin } = textColumn(style);
  const latest = lasting(frame.remarks)
    .slice(-MOST_TALK)
    .map((remark) => ({ ...remark, tone: 'news', fresh: true }) as const);
  const said = talk(latest, style, room).map((line) => margin + line);
  const scene = picture({ ...frame, progress: 1 }, style, Math.max(10, rows - said.length - FIXED_ROWS - 1));
  return [titleBar(frame.scene, style), ...scene, '', ...said];
}
