// `primetime millionaire`: one answer for an amount and a rate, or else the dialogue.
import { type Decimal, readAmount, readRate } from '../../games/millionaire/decimal.ts';
import { grow, verdict } from '../../games/millionaire/index.ts';
import { isMessage, type Message } from '../../messages/message.ts';
import { english } from '../../messages/wording.ts';
import { wrap } from '../../terminal/layout.ts';
import { millionaireDialogue } from '../../terminal/millionaire/dialogue.ts';
import { growthTable } from '../../terminal/millionaire/scene.ts';
import { withTerminal } from '../../terminal/open.ts';
import { print, printJson } from '../../terminal/report.ts';
import { styleOf } from '../../terminal/style.ts';
import { UsageError } from '../errors.ts';

const TABLE_ROWS = 18;

function understood(number: Decimal | Message): Decimal {
  if (isMessage(number)) throw new UsageError(english(number));
  return number;
}

export async function millionaire(
  amount: string | undefined,
  rate: string | undefined,
  { json, plain = false }: { readonly json?: boolean; readonly plain?: boolean },
): Promise<void> {
  if (amount === undefined && !json) return withTerminal(plain, millionaireDialogue);
  if (amount === undefined || rate === undefined) {
    throw new UsageError('Give both an amount and a rate, as in: primetime millionaire 10000 8%');
  }
  const [start, yearly] = [understood(readAmount(amount)), understood(readRate(rate))];
  const growth = grow(start, yearly);
  if (json) return printJson({ years: growth.years, balance: growth.balance });
  const style = styleOf(process.stdout, plain);
  const sentence = english(verdict(growth, yearly));
  if (style.plain) return print([[sentence]]);
  const table = growthTable(growth, style, style.width - 1, TABLE_ROWS);
  const answer = wrap(sentence, style.width).map((line) => style.paint(line, 'bold'));
  print([table, answer]);
}
