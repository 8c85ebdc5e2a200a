// The narration of a skipped turn, which every game with turns shares.
import type { Narration } from '../core/game.ts';
import { message } from '../messages/message.ts';

export function skippedTurn(name: string, late: boolean): Narration {
  return { lines: [message(late ? 'turn.late' : 'turn.skipped', { name })] };
}
