// The dialogue of the years-to-a-million calculator.
import { type Decimal, readAmount, readRate } from '../../games/millionaire/decimal.ts';
import { grow, verdict } from '../../games/millionaire/index.ts';
import { isMessage, type Message } from '../../messages/message.ts';
import { english } from '../../messages/wording.ts';
import { titleScene } from '../menu/scene.ts';
import { askUntil, askYesOrNo, Unfit } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { millionaireScene } from './scene.ts';

const HELP = [
  'This counts the whole years until an amount, compounded yearly, reaches $1,000,000.',
  'Type an amount as 10000 or $10,000.00, and a rate as 0.08, 8% or 8.',
];

function askDecimal(terminal: Terminal, prompt: string, read: (text: string) => Decimal | Message): Promise<Decimal> {
  return askUntil(
    terminal,
    { prompt },
    () => HELP,
    (answer) => {
      const number = read(answer);
      return isMessage(number) ? new Unfit(english(number)) : number;
    },
  );
}

export async function millionaireDialogue(terminal: Terminal): Promise<void> {
  const opening = ['How many years to a million dollars?'];
  await terminal.present({ scene: titleScene('Millionaire'), lines: opening, words: opening });
  do {
    const amount = await askDecimal(terminal, 'Enter the amount: ', readAmount);
    const rate = await askDecimal(terminal, 'Enter the yearly rate: ', readRate);
    const growth = grow(amount, rate);
    const lines = [english(verdict(growth, rate))];
    await terminal.present({ scene: millionaireScene(growth), lines, words: lines });
  } while (await askYesOrNo(terminal, 'Do you want to try another', () => HELP));
}
