// The terminal's English: the catalogue's, but for a few sentences of its own.
import type { Seat } from '../core/seats.ts';
import { everyPerson } from '../core/snapshot.ts';
import { EN } from '../messages/en/index.ts';
import type { Value } from '../messages/message.ts';
import { type Catalogue, Wording } from '../messages/wording.ts';

const OWN_SENTENCES: Partial<Catalogue> = {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is a dollar sign, before a price with no comma.
  'strikes.price': 'The price of the car was: ${price}',
  'wheel.rules.hazards': "0 is bankrupt: you lose this round's money and your turn. 21 loses only the turn.",
  'wheel.landed': '{you, select, true {Your} other {The}} wheel landed on {wedge}',
};

/** Puts a message, or any value of one, into words. */
export type Words = (value: Value) => string;

const CATALOGUE: Catalogue = { ...EN, ...OWN_SENTENCES };

export const terminalWording = () => new Wording('en', CATALOGUE);

/** The words for those at the keyboard, where each of the people in `seats` is "you" in their turn. */
export function wordsFor(seats: readonly Seat[] = []): Words {
  const wording = terminalWording();
  return (value) => wording.text(value, everyPerson(seats));
}
