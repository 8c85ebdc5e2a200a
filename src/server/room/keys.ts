// Room codes, which are short enough to type, and tokens, which are too long to guess.
import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_LENGTH } from '../../rooms/protocol.ts';

/** With no vowels a code spells no word, and has no I or O to be taken for a digit. */
const LETTERS = 'BDFGHJLMPQRSTVWXZ';

export const newCode = () => Array.from({ length: CODE_LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join('');

export const isCode = (text: string) => text.length === CODE_LENGTH && [...text].every((c) => LETTERS.includes(c));

export const newToken = () => randomBytes(18).toString('base64url');

/** What is stored in place of a token, so that a copy of the store gives no rights. */
export const keyOf = (token: string) => createHash('sha256').update(token).digest('base64url');
