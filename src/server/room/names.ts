// A player's name as a projector will show it: it can be seen, and it cannot be taken for another's.
import unhomoglyph from 'unhomoglyph';
import { MAX_NAME } from '../../core/seats.ts';
import { refusal } from '../errors.ts';

/** What takes no ink: Unicode's own list, a blank Braille cell, an object's placeholder and a null note head. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/gu;

/** A name without what cannot be seen in it. */
export const visible = (name: string) => name.normalize('NFKC').replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();

/** Names that look alike share one of these. Case is folded first or not at all, or Ian would look like Lan. */
const looksOf = (name: string) => [
  `as typed: ${unhomoglyph(visible(name))}`,
  `folded: ${unhomoglyph(visible(name).toLowerCase())}`,
];

/**
 * The name under which a player is listed among others. A second Sam is Sam 2, and so a name is never a way into
 * another's place. Throws a Refusal for one that is blank, or that is disguised as another's.
 */
export function listedName(name: string, others: readonly { readonly name: string }[]): string {
  if (!/[^\p{M}\s]/u.test(visible(name))) throw refusal('room.nameBlank');
  const looks = new Set(others.flatMap((other) => looksOf(other.name)));
  const taken = (text: string) => looksOf(text).some((look) => looks.has(look));
  if (!taken(name)) return name;
  if (!others.some((other) => other.name.toLowerCase() === name.toLowerCase())) throw refusal('room.nameTaken');
  const stem = name.slice(0, MAX_NAME - 4).replace(/\p{Cs}$/u, '');
  for (let n = 2; ; n++) if (!taken(`${stem} ${n}`)) return `${stem} ${n}`;
}
