// `primetime review`: a saved game, move by move, with the coach's verdicts.
import type { Verdict } from '../../core/coach.ts';
import { type Review, type ReviewedStep, review as reviewOf } from '../../core/review.ts';
import { loadCoach } from '../../games/coaches.ts';
import { openSave } from '../../games/index.ts';
import { type Block, heading, paragraph, print, printJson } from '../../terminal/report.ts';
import { type Ink, type Style, styleOf } from '../../terminal/style.ts';
import { readSaveFile } from '../save-file.ts';

const SKILL: Record<NonNullable<Verdict['skill']>, readonly [string, Ink]> = {
  best: ['Best move', 'green'],
  fine: ['Fine', 'cyan'],
  mistake: ['Mistake', 'red'],
};

function verdictLines(style: Style, { skill, luck, played, best, why }: Verdict, indent: number): string[] {
  const [label, ink] = skill ? SKILL[skill] : ['', 'dim' as const];
  const instead = skill && skill !== 'best' && best !== played ? ` (the coach's move: ${best})` : '';
  const fortune = luck === 'good' ? 'Good luck.' : 'Bad luck.';
  if (!skill && !luck) return [];
  return paragraph(
    style,
    `${label && `${label}${instead}.`} ${luck ? fortune : ''} ${why}`,
    [skill ? ink : 'yellow'],
    indent,
  );
}

function stepLines(style: Style, { narration, verdict }: ReviewedStep, number: number, digits: number): string[] {
  const indent = digits + 2;
  const [first = '', ...rest] = paragraph(
    style,
    [narration.action ?? '', ...narration.lines.map(closed)].join(' '),
    [],
    indent,
  );
  const numbered = style.paint(`${number}.`.padStart(digits + 1), 'dim') + first.slice(digits + 1);
  return [numbered, ...rest, ...(verdict ? verdictLines(style, verdict, indent) : [])];
}

/** Lines that a screen shows one under another need full stops to run on. */
const closed = (line: string) => (/[.!?:]$/.test(line) ? line : `${line}.`);

function blocks(style: Style, title: string, { steps, seats, over, note }: Review): Block[] {
  const digits = String(steps.length).length;
  const summaries = seats.flatMap(({ name, summary }) => [
    ...paragraph(style, name, ['bold']),
    ...paragraph(style, summary, [], 2),
  ]);
  return [
    heading(style, title),
    steps.flatMap((step, i) => stepLines(style, step, i + 1, digits)),
    over ? [] : paragraph(style, 'This game is not over, so an answer still in play stays hidden.', ['dim']),
    note ? paragraph(style, note, ['yellow']) : [],
    note && steps.every(({ verdict }) => !verdict) ? [] : summaries,
  ];
}

export async function review(file: string, { json, plain }: { json?: boolean; plain?: boolean }): Promise<void> {
  const { game, matches } = readSaveFile(file, openSave);
  const coach = await loadCoach(game.name);
  const games = matches.map(({ record }) => reviewOf(game, record, coach));
  if (json) return printJson({ games });
  const style = styleOf(process.stdout, plain);
  const title = (i: number) => (games.length > 1 ? `${game.title}, game ${i + 1} of ${games.length}` : game.title);
  print(games.length > 0 ? games.flatMap((each, i) => blocks(style, title(i), each)) : [['No game has been started.']]);
}
