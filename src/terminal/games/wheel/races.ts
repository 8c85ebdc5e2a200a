// The dialogue of the toss-up and the bonus round.
import { everySeat, nameOf } from '../../../core/seats.ts';
import { callable } from '../../../games/wheel/refusals.ts';
import type { WheelMove, WheelView } from '../../../games/wheel/types.ts';
import { BOT_PAUSE_MS, insist, wholeNumberIn } from '../../questions.ts';
import type { PlayContext, Position, TurnPrompt } from '../terminal-game.ts';

type Prompt = TurnPrompt<WheelMove>;

const BUZZ = 'Type your number to buzz, or press Enter to turn a letter: ';

/**
 * Waits for a buzz.
 * Pre: a toss-up's letters are turning. Post: someone has buzzed, or a beat has gone by, or nothing has changed.
 */
export async function askBuzz(
  prompt: Prompt,
  { view, seats }: Position<WheelView>,
  { terminal }: PlayContext,
): Promise<unknown> {
  const open = everySeat(seats).filter((seat) => !seats[seat]?.bot && !view.players[seat]?.out);
  const keys = open.map((seat) => `${seat + 1} for ${nameOf(seats, seat)}`);
  if (open.length === 0) await terminal.pause(BOT_PAUSE_MS);
  const answer = open.length > 0 ? await prompt.ask({ prompt: BUZZ, keys, emptyMoves: true }) : '';
  if (answer === '') return prompt.play({ type: 'beat' });
  const seat = wholeNumberIn(answer) - 1;
  return open.includes(seat)
    ? prompt.play({ type: 'buzz', seat })
    : prompt.refuse(`To buzz, type ${keys.join(', or ')}.`);
}

/**
 * Asks for one of the bonus round's letters.
 * Pre: one is still to be picked. Post: it has been.
 */
export function askPick(prompt: Prompt, { view }: Position<WheelView>): Promise<void> {
  return insist(prompt, `Pick a ${callable(view)}: `, (letter) => ({ type: 'call', letter }));
}

/**
 * Asks for the solution, with no menu to go back to.
 * Pre: the player has buzzed, or picked their letters. Post: they have tried one or passed, unless the answer was empty.
 */
export async function askAnswer(prompt: Prompt): Promise<unknown> {
  const text = await prompt.ask({ prompt: 'Guess message: ', keys: ['give up'] });
  if (text === '') return prompt.refuse('Type the solution, or give up.');
  return prompt.play(/^give\s+up$/i.test(text) ? { type: 'giveUp' } : { type: 'solve', text });
}
