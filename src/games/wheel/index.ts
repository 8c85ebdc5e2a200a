// The Wheel as a game.

import { rigEntry } from '../../core/chance.ts';
import type { Game } from '../../core/game.ts';
import { MAX_SEATS } from '../../core/seats.ts';
import { rank } from '../../core/standings.ts';
import { message } from '../../messages/message.ts';
import { plainBoard } from '../../words/board.ts';
import { howToPlay } from './how-to-play.ts';
import { refusal } from './refusals.ts';
import { start } from './rounds.ts';
import { RULE_SETS, ruleSetOf } from './rule-sets.ts';
import { play } from './rules.ts';
import { HOST_MOVES, MOVES, OPTIONS, SETUP } from './schemas.ts';
import { showTime, timer } from './timing.ts';
import { TRYING } from './tries.ts';
import type { WheelMove, WheelSecret, WheelSetup, WheelView } from './types.ts';
import { spinDie } from './wedges.ts';
import { narrate } from './wording.ts';

/** A rig is read before the rules are known, so it names the places that the classic wheel has. */
const RIGGED = spinDie(RULE_SETS.classic);

function puzzlesNeeded({ rounds = 0, rules }: Partial<WheelSetup>): number {
  const { tossUp, bonusRound } = ruleSetOf(rules);
  return rounds + Number(tossUp) + Number(bonusRound);
}

export const wheel: Game<WheelSetup, WheelView, WheelMove, WheelSecret> = {
  name: 'wheel',
  title: message('wheel.title'),
  tagline: message('wheel.tagline'),
  rules: ({ rules }: Partial<WheelSetup>) => howToPlay(ruleSetOf(rules)),
  mostSeats: MAX_SEATS,
  puzzles: { typed: true, needed: puzzlesNeeded },
  options: OPTIONS,
  hintsInContest: false,
  setup: SETUP,
  moves: MOVES,
  hostMoves: HOST_MOVES,
  private: TRYING,
  start: (setup, _chance, edition) => start(setup, 0, edition),
  refusal,
  play,
  timer,
  narrate,
  answer: ({ secret }) => secret.message,
  midTurn: (view) => view.phase === 'call',
  showTime,
  readRig: (entries) =>
    entries.map((entry) => rigEntry(entry, RIGGED, message('wheel.rig', { least: 0, most: RIGGED.sides - 1 }))),
  board: ({ board }) => plainBoard(board),
  standings: ({ players }) => rank(players.map(({ total }) => total)),
  played: ({ recap }) => recap,
  dealt: ({ secret }) => secret.sheets.map(({ word }) => word.text),
  sheets: ({ secret }) => secret.sheets,
};
