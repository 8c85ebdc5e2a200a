// `primetime review`: a saved game, move by move, with the coach's verdicts.
import type { Coach, Verdict } from '../../core/coach.ts';
import { englishCoach, review as reviewOf } from '../../core/english.ts';
import type { Match } from '../../core/match.ts';
import type { Review, ReviewedStep } from '../../core/review.ts';
import { hasCoach } from '../../games/coached.ts';
import { CoachCache } from '../../games/coaches.ts';
import { openSave } from '../../games/index.ts';
import { type Block, heading, paragraph, print, printJson } from '../../terminal/report.ts';
import { type Ink, type Style, styleOf } from '../../terminal/style.ts';
import { terminalWording, wordsFor } from '../../terminal/wording.ts';
import { FileError } from '../errors.ts';
import { readSaveFile } from '../save-file.ts';

const SKILL: Record<NonNullable<Verdict['skill']>, readonly [string, Ink]> = {
  best: ['Best move', 'green'],
  fine: ['Fine', 'cyan'],
  mistake: ['Mistake', 'red'],
};

function verdictLines(style: Style, { skill, luck, played, best, why }: Verdict<string>, indent: number): string[] {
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

function stepLines(
  style: Style,
  { narration, verdict, board }: ReviewedStep<string>,
  number: number,
  digits: number,
): string[] {
  const indent = digits + 2;
  const [first = '', ...rest] = paragraph(
    style,
    [narration.action ?? '', ...narration.lines.map(closed)].join(' '),
    [],
    indent,
  );
  const numbered = style.paint(`${number}.`.padStart(digits + 1), 'dim') + first.slice(digits + 1);
  const judged = verdict ? verdictLines(style, verdict, indent) : [];
  // Words are three spaces apart on a board, which a paragraph would close up.
  const seen =
    board && verdict?.skill ? paragraph(style, `Board: ${board.replaceAll('   ', ' / ')}`, ['dim'], indent) : [];
  return [numbered, ...rest, ...judged, ...seen];
}

/** Lines that a screen shows one under another need full stops to run on. */
const closed = (line: string) => (/[.!?:]$/.test(line) ? line : `${line}.`);

function blocks(style: Style, title: string, { steps, seats, over, note }: Review<string>): Block[] {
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

function reviewMatch({ game, record }: Match, coach: Coach): Review<string> {
  const wording = terminalWording();
  return reviewOf(game, record, englishCoach(coach, wording), wording);
}

export async function review(file: string, { json, plain }: { json?: boolean; plain?: boolean }): Promise<void> {
  const { game, matches } = readSaveFile(file, openSave);
  const name = wordsFor()(game.title);
  if (!hasCoach(game.name))
    throw new FileError(`${file}: ${name} has no coach to review it; name a game of another kind.`);
  const coaches = new CoachCache();
  const games = await Promise.all(
    matches.map(async (match) => reviewMatch(match, await coaches.get(game.name, match.view.language))),
  );
  if (json) return printJson({ games });
  const style = styleOf(process.stdout, plain);
  const title = (i: number) => (games.length > 1 ? `${name}, game ${i + 1} of ${games.length}` : name);
  print(games.length > 0 ? games.flatMap((each, i) => blocks(style, title(i), each)) : [['No game has been started.']]);
}
