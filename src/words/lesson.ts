// A class's game, worked out from its record alone.
import type { Game, Setup } from '../core/game.ts';
import { Match } from '../core/match.ts';
import type { StoredRecord } from '../core/record.ts';
import type { LanguageCode } from './languages.ts';
import { type Report, reportOf } from './report.ts';
import type { PuzzleSetup } from './setup.ts';

export interface Lesson {
  readonly report: Report;
  readonly language: LanguageCode;
}

/** Whether a game that a class plays has a report. */
export const hasReport = (game: Game | undefined): boolean => !!game?.puzzles && !!game.sheets;

export const languageOf = ({ record }: Match): LanguageCode => (record.setup as Setup & PuzzleSetup).language ?? 'en';

/** A word that is still in play, or that the host ended the game on, is no evidence until somebody has tried it. */
function sheetsPlayed({ sheets, view, publicSteps }: Match) {
  const cutShort = !view.over || publicSteps.at(-1)?.move.type === 'finish';
  return cutShort && sheets.at(-1)?.attempts.length === 0 ? sheets.slice(0, -1) : sheets;
}

/** Throws a SaveError if the record does not play. */
export function lessonOf(game: Game, record: StoredRecord): Lesson {
  const match = Match.replay(game, { ...record, steps: [] });
  const askedFrom = new Map<number, number>();
  for (const step of record.steps) {
    match.apply(step);
    if (!game.asksEveryone || match.members.size === askedFrom.size) continue;
    // A latecomer is asked from the next word.
    const first = match.step === 0 ? 0 : match.sheets.length;
    for (const id of match.members.keys()) if (!askedFrom.has(id)) askedFrom.set(id, first);
  }
  const sheets = game.asksEveryone ? sheetsPlayed(match) : match.sheets;
  return { report: reportOf(sheets, match.members.values(), askedFrom), language: languageOf(match) };
}
