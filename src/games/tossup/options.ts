// The options of Toss-up and of its practice.
import { choiceOption, switchOption } from '../../core/options.ts';
import { message } from '../../messages/message.ts';
import { roundsOption } from '../../words/setup.ts';

/** The milliseconds between one tile and the next. */
export const BEATS = { slow: 3500, normal: 2000, fast: 1200 } as const;
export type Pace = keyof typeof BEATS;

const PACES = {
  slow: message('tossup.pace.slow'),
  normal: message('tossup.pace.normal'),
  fast: message('tossup.pace.fast'),
};

export const PRACTICE_OPTIONS = {
  rounds: roundsOption(10, message('tossup.words')),
  exactAccents: switchOption('exactAccents', message('tossup.exactAccents')),
};

export const OPTIONS = { ...PRACTICE_OPTIONS, pace: choiceOption('pace', message('tossup.pace'), PACES, 'normal') };
