// A message is data: the id of a sentence in the catalogue, and its values. It is put into words at the edge.
import type { GetICUArgs } from '@schummar/icu-type-parser';
import type { EN } from './en/index.ts';

export type MessageId = keyof typeof EN;

/** What a score counts: `points`, `stars`, `percent`, or a currency by its ISO 4217 code. */
export type Unit = string;

export interface Amount {
  /** A text such as `1012570.64` is shown with every one of its digits. */
  readonly amount: number | string;
  readonly unit: Unit;
}

export interface ListValue {
  readonly items: readonly Value[];
  readonly joint: 'and' | 'or';
}

/** All of it survives JSON, so a message can cross a socket or come from a worker. */
export type Value = string | number | boolean | Message | Amount | ListValue;

export interface Message {
  readonly id: MessageId;
  readonly values?: Readonly<Record<string, Value>>;
}

type Branches<Id extends MessageId> = GetICUArgs<
  (typeof EN)[Id],
  { ICUArgument: Value; ICUNumberArgument: number; ICUDateArgument: number }
>;

type KeysOf<T> = T extends unknown ? keyof T : never;
type TypesAt<T, K> = T extends unknown ? (K extends keyof T ? T[K] : never) : never;

/** Every value that any branch of a sentence names. A translation may use them in other branches. */
type Named<Id extends MessageId> = { [K in KeysOf<Branches<Id>>]: TypesAt<Branches<Id>, K> };

/** A choice between `true` and `other` takes a boolean. */
type Given<T> = { readonly [K in keyof T]: 'true' extends T[K] ? T[K] | boolean : T[K] };

/** A sentence that chooses by `you` is told which `seat` it is about, and the reader settles the rest. */
export type Values<Id extends MessageId> = 'you' extends keyof Named<Id>
  ? Given<Omit<Named<Id>, 'you'>> & { readonly seat: number }
  : Given<Named<Id>>;

export type Arguments<Id extends MessageId> = keyof Named<Id> extends never ? [] : [values: Values<Id>];

export function message<Id extends MessageId>(id: Id, ...[values]: Arguments<Id>): Message {
  return values ? { id, values: values as Message['values'] } : { id };
}

export function isMessage(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && 'id' in value && typeof value.id === 'string';
}

/** `$1,250`, `40 points` or `3 stars`. */
export const money = (amount: Amount['amount'], unit: Unit = 'USD'): Amount => ({ amount, unit });

/** `Ann, Bo and Cy`. */
export const list = (items: readonly Value[], joint: ListValue['joint'] = 'and'): ListValue => ({ items, joint });
