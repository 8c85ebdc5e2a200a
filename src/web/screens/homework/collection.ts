// A class's files, gathered into one report: which count, what is said of the rest, and what they add up to.
import { Match } from '../../../core/match.ts';
import { mergeSheets } from '../../../core/sheets.ts';
import { practice } from '../../../games/tossup/index.ts';
import { reasonOf } from '../../../messages/error.ts';
import { type Message, message } from '../../../messages/message.ts';
import { type Lesson, languageOf } from '../../../words/lesson.ts';
import { reportOf } from '../../../words/report.ts';
import type { PuzzleSetup } from '../../../words/setup.ts';
import { fingerprintOf } from '../../../words/shared-list.ts';
import { type HandIn, readHandIn } from './hand-in.ts';

const MOST_PUPILS = 300;

export interface Arrival {
  readonly name: string;
  readonly handIn: HandIn;
}

export const listOf = ({ record }: HandIn) => fingerprintOf(record.setup as PuzzleSetup);

const sameName = (a: HandIn, b: HandIn) => a.pupil.toLowerCase() === b.pupil.toLowerCase();

/** Two files of one practice under one name: the same file twice, or an earlier and a later. */
export const sameWork = (a: HandIn, b: HandIn) => a.practice === b.practice && sameName(a, b);

/** The files that open, and a sentence for each that does not. */
export async function readFiles(files: readonly File[]): Promise<{ arrivals: Arrival[]; notes: Message[] }> {
  if (files.length > MOST_PUPILS) return { arrivals: [], notes: [message('homework.tooMany', { most: MOST_PUPILS })] };
  const arrivalOf = async (file: File): Promise<Arrival> => ({ name: file.name, handIn: await readHandIn(file) });
  const results = await Promise.allSettled(files.map(arrivalOf));
  return {
    arrivals: results.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])),
    notes: results.flatMap((result) => (result.status === 'rejected' ? reasonOf(result.reason) : [])),
  };
}

function commonest(texts: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Adds files to those of a report. A new report is for the list that most of them are for. */
export function gather(earlier: readonly HandIn[], arrivals: readonly Arrival[]) {
  const list = earlier[0] ? listOf(earlier[0]) : commonest(arrivals.map(({ handIn }) => listOf(handIn)));
  const handIns = [...earlier];
  const place = ({ name, handIn }: Arrival): Message | null => {
    const { pupil, record } = handIn;
    if (listOf(handIn) !== list) return message('homework.otherList', { name, list: handIn.list });
    const known = handIns.find((other) => sameWork(other, handIn));
    if (known && record.steps.length > known.record.steps.length) handIns[handIns.indexOf(known)] = handIn;
    if (known) return message('homework.repeat', { pupil });
    if (handIns.length === MOST_PUPILS) return message('homework.full', { name, most: MOST_PUPILS });
    const namesake = handIns.some((other) => sameName(other, handIn));
    handIns.push(handIn);
    return namesake ? message('homework.namesake', { pupil }) : null;
  };
  const notes = arrivals.flatMap((arrival) => place(arrival) ?? []);
  return { handIns, notes };
}

export interface HomeworkLesson extends Lesson {
  /** The names of those who handed in before the end. */
  readonly unfinished: readonly string[];
}

/** Pupils of one name are told apart by a number. */
export function lessonFrom(handIns: readonly HandIn[]): HomeworkLesson {
  const matches = handIns.map(({ record }) => Match.replay(practice, record));
  const members = handIns.map((handIn, id) => {
    const earlier = handIns.slice(0, id).filter((other) => sameName(other, handIn)).length;
    return { id, name: earlier > 0 ? `${handIn.pupil} (${earlier + 1})` : handIn.pupil, seat: null };
  });
  const sheets = mergeSheets(matches.map(({ sheets }, member) => ({ member, sheets })));
  const report = reportOf(sheets, members);
  const unfinished = report.pupils.filter(({ id }) => !matches[id]?.view.over).map(({ name }) => name);
  return { report, unfinished, language: matches[0] ? languageOf(matches[0]) : 'en' };
}
