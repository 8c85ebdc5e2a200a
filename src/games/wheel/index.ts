// The Wheel as a game.

import { rigEntry } from '../../core/chance.ts';
import type { Game } from '../../core/game.ts';
import { MAX_SEATS } from '../../core/seats.ts';
import { rank } from '../../core/standings.ts';
import { message } from '../../messages/message.ts';
import { plainBoard } from '../../words/board.ts';
import { BANKRUPT, LOSE_A_TURN, WEDGES } from './numbers.ts';
import { refusal } from './refusals.ts';
import { start } from './rounds.ts';
import { play } from './rules.ts';
import { HOST_MOVES, MOVES, OPTIONS, SETUP } from './schemas.ts';
import { TRYING } from './tries.ts';
import type { WheelMove, WheelSecret, WheelSetup, WheelView } from './types.ts';
import { ENGLISH_ONLY, narrate, RULES } from './wording.ts';

/** How long the wheel turns on a stage. */
export const SPIN_MS = 3000;

export const wheel: Game<WheelSetup, WheelView, WheelMove, WheelSecret> = {
  name: 'wheel',
  title: message('wheel.title'),
  tagline: message('wheel.tagline'),
  rules: () => RULES,
  mostSeats: MAX_SEATS,
  puzzles: { typed: true, needed: ({ rounds }) => rounds as number },
  options: OPTIONS,
  hintsInContest: false,
  setup: SETUP,
  moves: MOVES,
  hostMoves: HOST_MOVES,
  private: TRYING,
  start: (setup, _chance, edition) => start(setup, 0, edition),
  refusal,
  play,
  narrate,
  answer: ({ secret }) => secret.message,
  midTurn: (view) => view.phase === 'call',
  showTime: ({ last }) => (last.type === 'spun' ? SPIN_MS : 1000),
  readRig: (entries) =>
    entries.map((entry) => rigEntry(entry, WEDGES, message('wheel.rig', { least: BANKRUPT, most: LOSE_A_TURN }))),
  coachRefusal: (view) => (view.language === 'en' ? null : ENGLISH_ONLY),
  board: ({ board }) => plainBoard(board),
  standings: ({ players }) => rank(players.map(({ total }) => total)),
  played: ({ recap }) => recap,
  dealt: ({ secret }) => secret.sheets.map(({ word }) => word.text),
  sheets: ({ secret }) => secret.sheets,
};
