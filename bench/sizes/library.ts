// Calls of the built library, in this process.
import { Match, openSave, practice, readList, reportOf, seatsFor, tossup, wheel } from '../../dist/lib/index.js';
import { feature, OFFICE_FILES, pupilName, puzzlesOf, tabbed, timed, times } from './inputs.ts';

function play(match: Match, move: object, member?: number): void {
  const refusal = match.play(move, member ? { member } : 'host');
  if (refusal) throw new Error(refusal.id);
}

function enrolled(game, setup: object, pupils: number): Match {
  const match = new Match(game, { seats: seatsFor(4), ...setup });
  play(match, { type: 'enrol', members: times(pupils, (i) => ({ id: i + 1, name: pupilName(i), seat: i % 4 })) });
  return match;
}

/** Each pupil is wrong once and then right, and looks at their own view each time, as a phone does. */
function lesson(pupils: number, words: number): Match {
  const puzzles = puzzlesOf(words);
  const match = enrolled(tossup, { puzzles }, pupils);
  for (const [word, { text }] of puzzles.entries()) {
    if (word > 0) play(match, { type: 'next' });
    for (const answer of [text.slice(1), text]) {
      for (const id of match.members.keys()) {
        play(match, { type: 'answer', round: word + 1, text: answer }, id);
        match.ownView(id);
      }
    }
    play(match, { type: 'reveal' });
  }
  return match;
}

function secretTries(pupils: number): void {
  const puzzles = puzzlesOf(10);
  const match = enrolled(wheel, { puzzles, rounds: puzzles.length }, pupils);
  for (const [round, { text }] of puzzles.entries()) {
    if (round > 0) play(match, { type: 'next' });
    for (const id of match.members.keys()) {
      if (match.members.get(id)?.seat !== match.view.turn)
        play(match, { type: 'try', deal: match.view.deal, text }, id);
      match.ownView(id);
    }
    play(match, { type: 'judge', right: true });
  }
}

export const FEATURES = [
  feature('play Toss-up with N pupils and 20 words', 30, (pupils) => timed(() => lesson(pupils, 20))),
  feature('play Toss-up with 30 pupils and N words', 20, (words) => timed(() => lesson(30, words))),
  feature('open that of N pupils from its file', 30, (pupils) => {
    const text = JSON.stringify({
      format: 'primetime',
      version: 2,
      game: 'tossup',
      records: [lesson(pupils, 20).record],
    });
    return timed(() => openSave(text));
  }),
  feature('report on N pupils', 30, (pupils) => {
    const match = lesson(pupils, 20);
    return timed(() => reportOf(match.sheets, match.members.values()));
  }),
  feature('secret tries by N pupils, in 10 rounds', 30, (pupils) => timed(() => secretTries(pupils))),
  feature('practise N words', 20, (words) => {
    const puzzles = puzzlesOf(words);
    return timed(() => {
      const match = new Match(practice, { seats: seatsFor(1), puzzles });
      for (const { text } of puzzles) play(match, { type: 'answer', text });
    });
  }),
  ...Object.entries({ tsv: tabbed, ...OFFICE_FILES }).map(([extension, make]) =>
    feature(`read a .${extension} of N rows`, 500, (rows) => {
      const file = make(puzzlesOf(rows));
      return timed(() => readList(file));
    }),
  ),
];
