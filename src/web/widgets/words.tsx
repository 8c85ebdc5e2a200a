// The words of the screens, in this device's language.
import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Arguments, Message, MessageId, Value } from '../../messages/message.ts';
import type { Reader, Wording } from '../../messages/wording.ts';

export const WordingContext = createContext<Wording | null>(null);

/** Who is looking at a game's screen. Outside a game, nobody is "you". */
export const ReaderContext = createContext<Reader | undefined>(undefined);

export interface Words {
  readonly locale: string;
  <Id extends MessageId>(id: Id, ...values: Arguments<Id>): string;
  /** Words a message that came as data, an amount or a list. */
  (value: Exclude<Value, string | number | boolean>): string;
}

export const useWording = () => useContext(WordingContext) as Wording;

/** Gives `t`, as in `t('home.join')`, `t('play.round', { round, rounds })` and `t(refusal)`. */
export function useWords(): Words {
  const wording = useWording();
  const reader = useContext(ReaderContext);
  const t = (what: MessageId | Exclude<Value, string>, values?: object) =>
    wording.text(typeof what === 'string' ? ({ id: what, values } as Message) : what, reader);
  return Object.assign(t, { locale: wording.locale });
}

/** A message whose `<b>` parts are bold. */
export function Rich({ of }: { of: Message }): ComponentChildren {
  return useWording().parts(of, (text) => <b>{text}</b>, useContext(ReaderContext));
}
