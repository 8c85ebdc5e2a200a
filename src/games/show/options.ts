// The show's options: the Wheel's, the running order, and what makes it the host's own.
import { type CustomOption, choiceOption } from '../../core/options.ts';
import { line } from '../../core/text.ts';
import { type Message, message } from '../../messages/message.ts';
import { OPTIONS as STRIKES_OPTIONS } from '../strikes/index.ts';
import { type RuleSet, ruleSetOf } from '../wheel/rule-sets.ts';
import { OPTIONS as WHEEL_OPTIONS } from '../wheel/schemas.ts';
import type { WheelSetup } from '../wheel/types.ts';

/** The most characters in the show's title, or in its prize. */
export const MAX_BILLING = 40;

const OPENERS = { hilo: message('hilo.title'), tossup: message('tossup.title') };
const FINALES = {
  strikes: message('strikes.title'),
  bonus: message('wheel.bonus.title'),
  none: message('show.finale.none'),
};
const THEMES = {
  studio: message('show.theme.studio'),
  winter: message('show.theme.winter'),
  autumn: message('show.theme.autumn'),
  candy: message('show.theme.candy'),
  forest: message('show.theme.forest'),
};

export interface Programme {
  readonly opener: keyof typeof OPENERS;
  readonly finale: keyof typeof FINALES;
  /** The host's name for the show, and their words for what the finale is played for. Either may be empty. */
  readonly title: string;
  readonly prize: string;
  readonly theme: keyof typeof THEMES;
}

function textOption(label: Message): CustomOption<string> {
  const schema = line(message('show.tooLong', { most: MAX_BILLING }), MAX_BILLING);
  return { kind: 'custom', label, initial: '', schema, parse: String, format: String };
}

export const OPTIONS = {
  ...WHEEL_OPTIONS,
  ...STRIKES_OPTIONS,
  opener: choiceOption('opener', message('show.opener'), OPENERS, 'hilo'),
  finale: choiceOption('finale', message('show.finale'), FINALES, 'strikes'),
  title: textOption(message('show.ownTitle')),
  prize: textOption(message('show.ownPrize')),
  theme: choiceOption('theme', message('show.theme'), THEMES, 'studio'),
};

export function programmeOf(given: Partial<Programme>): Programme {
  const { opener = OPTIONS.opener.initial, finale = OPTIONS.finale.initial, theme = OPTIONS.theme.initial } = given;
  return { opener, finale, title: given.title ?? '', prize: given.prize ?? '', theme };
}

/** The Wheel's rules within a show, where the running order has the say over the toss-up and the bonus round. */
export function wheelRulesOf({ rules, opener }: Partial<Programme> & Pick<WheelSetup, 'rules'>): RuleSet {
  return { ...ruleSetOf(rules), tossUp: opener === 'tossup', bonusRound: false };
}
