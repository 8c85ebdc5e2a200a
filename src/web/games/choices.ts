// How a game's options are chosen in the browser, where a plain control for each will not do.
import type { ComponentChildren } from 'preact';
import type { Game } from '../../core/game.ts';
import type { OptionValues } from '../../core/options.ts';
import type { BrowserStore } from '../storage/store.ts';

export interface ControlProps {
  readonly game: Game;
  /** Every option has a value. */
  readonly options: OptionValues;
  readonly store: BrowserStore;
  change(part: OptionValues): void;
}

/** On a set-up screen: in a card beside the puzzles, in the row above Start, or behind a button. */
export type Place = 'card' | 'row' | 'folded';

export interface OwnControl {
  /** The options that it sets, which then get no plain control. */
  readonly keys: readonly string[];
  readonly place: Place;
  Control(props: ControlProps): ComponentChildren;
}

export interface Choices {
  /** What a first visit to set-up starts on, in place of the options' own defaults. A link starts on those. */
  readonly suggested?: OptionValues;
  readonly controls: readonly OwnControl[];
  /** The host's own title, which may be empty, and colours. The screens before the game wear them too. */
  billing?(options: OptionValues): { readonly title: string; readonly theme: string };
}
