// Short sounds, made on the spot.

/** Semitones from concert A, seconds from the start, and seconds long. */
type Note = readonly [pitch: number, at: number, length: number];

const run = (pitches: number[], gap: number, length: number) =>
  pitches.map((pitch, i): Note => [pitch, i * gap, length]);

/** The pegs pass the pointer ever more slowly. */
const ticks = (seconds: number) =>
  Array.from({ length: 36 }, (_, i): Note => [24, seconds * (1 - (1 - i / 36) ** 0.36), 0.02]);

const CUES = {
  spin: (seconds: number) => ['square', ticks(seconds)],
  shake: () => ['triangle', run([-12, -7, -10, -5, -8, -3], 0.09, 0.05)],
  land: () => ['sine', run([10], 0, 0.25)],
  found: (times: number) => ['sine', run([15, 17, 19, 22, 24, 27].slice(0, times), 0.22, 0.5)],
  /** `tension` runs from 0 to 1, and raises it by an octave. */
  tick: (tension: number) => ['sine', run([10 + Math.round(12 * tension)], 0, 0.35)],
  buzz: () => ['square', run([7, 12, 7, 12], 0.07, 0.12)],
  miss: () => ['sawtooth', run([-22], 0, 0.35)],
  bust: () => ['sawtooth', run([-10, -13, -16, -22], 0.16, 0.25)],
  up: () => ['triangle', run([3, 10], 0.1, 0.18)],
  down: () => ['triangle', run([10, 3], 0.1, 0.18)],
  win: () => ['triangle', [...run([3, 7, 10, 15, 10], 0.12, 0.2), [15, 0.62, 0.9], [19, 0.62, 0.9], [22, 0.62, 0.9]]],
} satisfies Record<string, (amount: number) => [OscillatorType, Note[]]>;

export type Cue = readonly [name: keyof typeof CUES, amount?: number];

export class Synthesiser {
  readonly #context = new AudioContext();
  #playing: GainNode | undefined;

  hush(): void {
    this.#playing?.disconnect();
  }

  play([name, amount = 1]: Cue): void {
    const context = this.#context;
    const [type, notes] = CUES[name](amount);
    this.hush();
    this.#playing = new GainNode(context, { gain: type === 'sine' || type === 'triangle' ? 0.25 : 0.08 });
    this.#playing.connect(context.destination);
    for (const [pitch, at, length] of notes) {
      const start = context.currentTime + at;
      const tone = new OscillatorNode(context, { type, frequency: 440 * 2 ** (pitch / 12) });
      const fade = new GainNode(context);
      fade.gain.setValueAtTime(1, start).exponentialRampToValueAtTime(0.01, start + length);
      tone.connect(fade).connect(this.#playing);
      tone.start(start);
      tone.stop(start + length);
    }
  }
}
