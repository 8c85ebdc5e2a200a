// Short sounds, made on the spot.
import { applause, Bed, hertz, type Note, type Part, THEME } from './music.ts';
import { pegTimes, TURNING } from './spin.ts';

const run = (pitches: number[], gap: number, length: number) =>
  pitches.map((pitch, i): Note => [pitch, i * gap, length]);

/** The pegs pass the pointer ever more slowly. */
const ticks = (seconds: number) => pegTimes().map((share): Note => [24, seconds * TURNING * share, 0.02]);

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
} satisfies Record<string, (amount: number) => Part>;

export type Cue = readonly [name: keyof typeof CUES, amount?: number];

type Channel = 'cue' | 'theme' | 'applause';

export class Synthesiser {
  readonly #context = new AudioContext();
  readonly #playing = new Map<Channel, GainNode>();
  #applause: AudioBuffer | undefined;
  #bed: Bed | undefined;

  hush(): void {
    for (const channel of this.#playing.values()) channel.disconnect();
    this.setTension(null);
  }

  play([name, amount = 1]: Cue): void {
    this.#sound(CUES[name](amount), this.#open('cue', 1));
  }

  playTheme(): void {
    const channel = this.#open('theme', 0.7);
    for (const part of THEME) this.#sound(part, channel);
  }

  applaud(): void {
    this.#applause ??= applause(this.#context);
    const claps = new AudioBufferSourceNode(this.#context, { buffer: this.#applause });
    const hands = new BiquadFilterNode(this.#context, { type: 'bandpass', frequency: 1600, Q: 0.7 });
    claps.connect(hands).connect(this.#open('applause', 0.5));
    claps.start();
  }

  setTension(tension: number | null): void {
    if (tension === null) {
      this.#bed?.stop();
      this.#bed = undefined;
    } else {
      this.#bed ??= new Bed(this.#context);
      this.#bed.set(tension);
    }
  }

  /** Cuts off whatever the channel was playing. */
  #open(name: Channel, gain: number): GainNode {
    const channel = new GainNode(this.#context, { gain });
    this.#playing.get(name)?.disconnect();
    this.#playing.set(name, channel);
    channel.connect(this.#context.destination);
    return channel;
  }

  #sound([type, notes]: Part, channel: GainNode): void {
    const context = this.#context;
    const level = type === 'sine' || type === 'triangle' ? 0.25 : 0.08;
    for (const [pitch, at, length] of notes) {
      const start = context.currentTime + at;
      const tone = new OscillatorNode(context, { type, frequency: hertz(pitch) });
      const fade = new GainNode(context);
      fade.gain.setValueAtTime(level, start).exponentialRampToValueAtTime(level / 100, start + length);
      tone.connect(fade).connect(channel);
      tone.start(start);
      tone.stop(start + length);
    }
  }
}
