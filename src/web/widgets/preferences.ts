// How this device likes its games: with music, with sound effects, and with tiles in capitals.
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';

export interface Choices {
  readonly music: boolean;
  readonly effects: boolean;
  readonly capitals: boolean;
}

export class Preferences {
  #choices: Choices;
  readonly #listeners = new Set<() => void>();

  constructor(kept: Partial<Choices>) {
    this.#choices = { music: true, effects: true, capitals: true, ...kept };
  }

  get choices(): Choices {
    return this.#choices;
  }

  set(name: keyof Choices, on: boolean): void {
    this.#choices = { ...this.#choices, [name]: on };
    for (const listener of this.#listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

export const PreferencesContext = createContext<Preferences | null>(null);

export const usePreferences = () => useContext(PreferencesContext) as Preferences;

export function usePreference(name: keyof Choices): boolean {
  const preferences = usePreferences();
  const [on, setOn] = useState(preferences.choices[name]);
  useLayoutEffect(() => preferences.subscribe(() => setOn(preferences.choices[name])), [name]);
  return on;
}
