// Input belongs to the screen that its maker saw. This drops the rest, for the whole app, before any control hears it.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { isTextField } from './focus.ts';

/** Nobody sees what a press did and presses again sooner than this. */
const REACTION_MS = 450;
/** How far a finger drifts between the two halves of a double tap, in pixels. */
const DRIFT = 24;
/** Someone who types with their eyes on the keys has looked up after a pause this long. */
const TYPING_PAUSE_MS = 1500;

/** Marks a control that is meant to be pressed again and again, such as a digit or a stepper. */
export const repeating = (on = true) => ({ 'data-repeats': on ? '' : undefined });

const within = ({ target }: Event, selector: string) => (target instanceof Element ? target.closest(selector) : null);
const isLetter = (key: string) => /^\p{L}$/u.test(key);
/** Other keys only move about or erase, which is harmless to repeat. */
const isCommand = (key: string) => key.length === 1 || key === 'Enter' || key === 'Escape';

interface Press<E> {
  readonly event: E;
  /** Noted at the time, since the control may have changed by the next press. */
  readonly repeats: boolean;
}

const pressOf = <E extends Event>(event: E): Press<E> => ({ event, repeats: !!within(event, '[data-repeats]') });

/** Whether a press comes too soon after another to be a second decision. */
function hasty(first: Press<Event>, event: Event): boolean {
  return event.timeStamp - first.event.timeStamp < REACTION_MS && !(first.repeats && pressOf(event).repeats);
}

export class InputGuard {
  #tap: Press<MouseEvent> | null = null;
  #key: Press<KeyboardEvent> | null = null;
  /** Until then, a tap or a shortcut was aimed at a turn that has gone. */
  #staleUntil = 0;
  /** Keys for a turn that has gone. Each one that comes in time puts `until` off by another `pause`. */
  #staleKeys: { until: number; readonly pause: number; readonly lettersOnly: boolean } | null = null;

  constructor(page: Window) {
    page.addEventListener('mousedown', (event) => this.#onMouseDown(event), true);
    page.addEventListener('click', (event) => this.#onClick(event), true);
    page.addEventListener('keydown', (event) => this.#onKey(event), true);
    page.addEventListener('input', (event) => this.#onInput(event), true);
  }

  /** This screen's own move ended the turn. If a letter made it, the rest of that word goes nowhere. */
  turnEnded(): void {
    const typed = this.#key?.event;
    if (!typed || !isLetter(typed.key) || typed.altKey) return;
    this.#staleKeys = { until: typed.timeStamp + REACTION_MS, pause: REACTION_MS, lettersOnly: true };
  }

  /** The clock or another screen took the turn away. What was on its way goes nowhere. */
  turnTaken(whileTyping: boolean): void {
    const pause = whileTyping ? TYPING_PAUSE_MS : REACTION_MS;
    this.#staleUntil = performance.now() + REACTION_MS;
    this.#staleKeys = { until: performance.now() + pause, pause, lettersOnly: false };
  }

  #unmeantTap(event: MouseEvent): boolean {
    if (event.timeStamp < this.#staleUntil && within(event, 'main, aside') && !within(event, 'dialog')) return true;
    if (!this.#tap || !hasty(this.#tap, event)) return false;
    const first = this.#tap.event;
    const control = within(event, 'button, a');
    // A label passes its click on to its field.
    const passedOn = first.target !== event.target && within(first, 'label')?.contains(event.target as Node);
    const near = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) <= DRIFT;
    return !passedOn && (near || !!control?.contains(first.target as Node));
  }

  /** An unmeant tap moves no focus and opens no menu, but a double click still selects a word. */
  #onMouseDown(event: MouseEvent): void {
    if (this.#unmeantTap(event) && !(isTextField(event.target) && event.target === this.#tap?.event.target))
      event.preventDefault();
  }

  #onClick(event: MouseEvent): void {
    // A click with no count comes from a key, which has been judged already.
    if (event.detail === 0) return;
    if (this.#unmeantTap(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    this.#tap = pressOf(event);
    this.#key = this.#staleKeys = null;
  }

  #staleKey(event: KeyboardEvent): boolean {
    const stale = this.#staleKeys;
    if (!stale || event.timeStamp >= stale.until || within(event, 'dialog')) return false;
    if (event.altKey && !event.ctrlKey) return event.timeStamp < this.#staleUntil;
    if (stale.lettersOnly && !isLetter(event.key)) return false;
    // Enter ends what was being typed. A digit pressed over and over is the next player, who must get through.
    if (event.key === 'Enter') stale.until = 0;
    else if (isLetter(event.key) || event.key !== this.#key?.event.key) stale.until = event.timeStamp + stale.pause;
    this.#key = pressOf(event);
    return true;
  }

  #repeatedKey(event: KeyboardEvent): boolean {
    const first = this.#key;
    if (first?.event.key !== event.key || first.event.altKey !== event.altKey) return false;
    return event.repeat ? !first.repeats : hasty(first, event);
  }

  #onKey(event: KeyboardEvent): void {
    // Autofill sends a keydown with no key.
    if (!event.key || /^(Shift|Alt|Control|Meta)$/.test(event.key)) return;
    if (isCommand(event.key) && (this.#staleKey(event) || this.#repeatedKey(event))) {
      event.stopImmediatePropagation();
      // Zooming and scrolling are the browser's own, and may be repeated.
      const scrolls = event.key === ' ' && !within(event, 'button, input, textarea');
      if (!event.ctrlKey && !event.metaKey && !scrolls) event.preventDefault();
      return;
    }
    this.#key = pressOf(event);
  }

  /** A key that wrote text may come twice, as in `letter`. */
  #onInput(event: Event): void {
    if (isTextField(event.target)) this.#key = null;
  }
}

export const InputGuardContext = createContext<InputGuard | null>(null);

export const useInputGuard = () => useContext(InputGuardContext) as InputGuard;
