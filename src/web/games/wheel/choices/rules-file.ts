// A rule set as a file, which the terminal's `--rules` reads too.
import type { RuleSet } from '../../../../games/wheel/rule-sets.ts';
import { RULES_OPTION } from '../../../../games/wheel/rules-option.ts';
import { type Message, message } from '../../../../messages/message.ts';
import { parse } from '../../../../messages/schema.ts';
import { misplaced } from '../../../own-files.ts';

const MOST_KILOBYTES = 100;

export const rulesFile = (rules: RuleSet) => `${JSON.stringify(rules, null, 2)}\n`;

export async function readRulesFile(file: Blob): Promise<{ output: RuleSet } | { reason: Message }> {
  const way = await misplaced(file);
  if (way) return { reason: way };
  if (file.size > MOST_KILOBYTES * 1000) return { reason: message('rules.file.tooLarge', { most: MOST_KILOBYTES }) };
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    // Windows PowerShell saves text as UTF-16.
    const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
    return parse(RULES_OPTION.schema, JSON.parse(text));
  } catch {
    return { reason: message('rules.file.unread') };
  }
}
