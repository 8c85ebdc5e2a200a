// A game's options: one declaration of each, from which flags, links, set-up screens, rooms and simulation all work.
import * as v from 'valibot';
import { list, type Message, message } from '../messages/message.ts';
import { issue, parse } from '../messages/schema.ts';
import { SetupError } from './errors.ts';

interface Common<T> {
  readonly label: Message;
  /** What a set-up screen starts on. */
  readonly initial: T;
  readonly schema: v.GenericSchema<unknown, T>;
  /** Reads the text of a flag or a link, as far as it can. The schema has the last word. */
  parse(text: string): unknown;
  /** The text that `parse` reads as this value. */
  format(value: T): string;
}

export type CountOption = Common<number> & { readonly kind: 'count'; readonly least: number; readonly most: number };
export type SwitchOption = Common<boolean> & { readonly kind: 'switch' };
export type ChoiceOption<T extends string = string> = Common<T> & {
  readonly kind: 'choice';
  readonly choices: readonly { readonly value: T; readonly label: Message }[];
};
/** One that needs a control of its own, which the game's module in each front end supplies. */
export type CustomOption<T = unknown> = Common<T> & { readonly kind: 'custom' };

export type Option = CountOption | SwitchOption | ChoiceOption | CustomOption;
export type Options = Readonly<Record<string, Option>>;
export type OptionValues = Readonly<Record<string, unknown>>;

interface Declares {
  readonly options: Options;
}

export function countOption(
  label: Message,
  schema: v.GenericSchema<unknown, number>,
  range: Pick<CountOption, 'least' | 'most' | 'initial'>,
): CountOption {
  const parse = (text: string) => (/^\d+$/.test(text.trim()) ? Number(text) : text);
  return { kind: 'count', label, schema, ...range, parse, format: String };
}

const ON = ['', '1', 'true', 'on', 'yes'];
const OFF = ['0', 'false', 'off', 'no'];

/** Reads `1` or `off`; the bare name of a switch turns it on. Anything else stays text. */
function parseSwitch(text: string): boolean | string {
  const word = text.trim().toLowerCase();
  return ON.includes(word) || (!OFF.includes(word) && text);
}

export function switchOption(name: string, label: Message): SwitchOption {
  const schema = v.boolean(issue('input.switch', { name }));
  return { kind: 'switch', label, initial: false, schema, parse: parseSwitch, format: (on) => (on ? '1' : '0') };
}

export function choiceOption<const T extends string>(
  name: string,
  label: Message,
  labels: Readonly<Record<T, Message>>,
  initial: NoInfer<T>,
): ChoiceOption<T> {
  const values = Object.keys(labels) as T[];
  const schema = v.picklist(values, issue('input.choice', { name, choices: list(values, 'or') }));
  const choices = values.map((value) => ({ value, label: labels[value] }));
  return {
    kind: 'choice',
    label,
    initial,
    choices,
    schema,
    parse: (text) => text.trim().toLowerCase(),
    format: String,
  };
}

/** An option's name in a flag or a link: `one-strike` for `oneStrike`. */
export const flagName = (key: string) => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export function initialOptions({ options }: Declares): OptionValues {
  return Object.fromEntries(Object.entries(options).map(([key, { initial }]) => [key, initial]));
}

/** Those of the game's options that an object holds, such as a setup, unchecked. */
export function optionsOf({ options }: Declares, holder: object): OptionValues {
  return Object.fromEntries(
    Object.entries(holder).filter(([key, value]) => Object.hasOwn(options, key) && value !== undefined),
  );
}

/** Those of the game's options that the input holds, checked; the rest of it is left out. Throws a SetupError. */
export function readOptions(game: Declares, input: unknown): OptionValues {
  if (typeof input !== 'object' || input === null) throw new SetupError(message('error.malformed'));
  const checked = Object.entries(optionsOf(game, input)).map(([key, value]) => {
    const result = parse<unknown>((game.options[key] as Option).schema, value);
    if ('reason' in result) throw new SetupError(result.reason);
    return [key, result.output];
  });
  return Object.fromEntries(checked);
}

/** The options for which `textOf` has a text, by their flag names. Throws a SetupError. */
export function optionsFromText(game: Declares, textOf: (flag: string) => string | null | undefined): OptionValues {
  const given = Object.entries(game.options).map(([key, option]) => {
    const text = textOf(flagName(key));
    return [key, typeof text === 'string' ? option.parse(text) : undefined];
  });
  return readOptions(game, Object.fromEntries(given));
}

/** The options that an object holds, as texts by their flag names. A switch that is off goes without saying. */
export function optionsToText(game: Declares, holder: object): Record<string, string> {
  const set = Object.entries(optionsOf(game, holder)).filter(([, value]) => value !== false);
  return Object.fromEntries(
    set.map(([key, value]) => [flagName(key), (game.options[key] as CustomOption).format(value)]),
  );
}
