// The studio's theme, its tension bed and its audience, all synthesised.

/** Semitones from concert A, seconds from the start, and seconds long. */
export type Note = readonly [pitch: number, at: number, length: number];

export type Part = readonly [voice: OscillatorType, notes: readonly Note[]];

export const hertz = (pitch: number) => 440 * 2 ** (pitch / 12);

const QUAVER = 0.19;

/** A pitch, a chord or a rest for each quaver. The last rings on. */
const quavers = (steps: readonly (number | readonly number[])[], length: number): Note[] =>
  steps.flatMap((step, i) =>
    [step].flat().map((pitch): Note => [pitch, i * QUAVER, i < steps.length - 1 ? length : 1.5]),
  );

/** Two bars, in C, that climb by way of A flat and B flat to their last chord. */
// biome-ignore format: a bar on each line
export const THEME: readonly Part[] = [
  ['square', quavers([
    -2, 3, [], 7, 10, [], 7, 10,
    11, [], 6, 11, 13, [], 8, 13,
    [7, 10, 15],
  ], 0.3)],
  ['sawtooth', quavers([
    [], [-5, -2], [], [-5, -2], [], [-5, -2], [], [-5, -2],
    [-6, -1], [], [], [-6, -1], [-4, 1], [], [], [-4, 1],
    [-5, -2, 3],
  ], 0.22)],
  ['triangle', quavers([
    -21, [], -14, [], -21, [], -14, -17,
    -25, [], -18, [], -23, [], -16, [],
    -21,
  ], 0.45)],
];

const APPLAUSE_SECONDS = 3.5;
const CLAPS = 900;

/** Each clap is a burst of noise that dies in a hundredth of a second. They crowd the start, and thin out. */
export function applause(context: BaseAudioContext): AudioBuffer {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, APPLAUSE_SECONDS * sampleRate, sampleRate);
  const samples = buffer.getChannelData(0);
  const length = Math.floor(0.03 * sampleRate);
  const decay = 0.01 ** (1 / length);
  for (let clap = 0; clap < CLAPS; clap++) {
    const share = Math.abs(Math.random() - Math.random());
    const start = Math.floor(share * (samples.length - length));
    let level = Math.random() * Math.min(1, 12 * share) * (1 - share);
    for (let i = start; i < start + length; i++) {
      samples[i] = (samples[i] as number) + level * (2 * Math.random() - 1);
      level *= decay;
    }
  }
  return buffer;
}

/** A low fifth that throbs, and grows quicker and brighter with the tension. */
export class Bed {
  readonly #context: AudioContext;
  readonly #pulse: OscillatorNode;
  readonly #filter: BiquadFilterNode;
  readonly #volume: GainNode;
  readonly #sources: readonly OscillatorNode[];

  constructor(context: AudioContext) {
    this.#context = context;
    this.#pulse = new OscillatorNode(context, { type: 'triangle', frequency: 2 });
    this.#filter = new BiquadFilterNode(context, { frequency: 300, Q: 4 });
    this.#volume = new GainNode(context, { gain: 0 });
    const throb = new GainNode(context, { gain: 0.6 });
    const tones = [-24, -17, -11.9].map(
      (pitch) => new OscillatorNode(context, { type: 'sawtooth', frequency: hertz(pitch) }),
    );
    for (const tone of tones) tone.connect(this.#filter);
    this.#pulse.connect(new GainNode(context, { gain: 0.5 })).connect(throb.gain);
    this.#filter.connect(throb).connect(this.#volume).connect(context.destination);
    this.#sources = [this.#pulse, ...tones];
    for (const source of this.#sources) source.start();
  }

  set(tension: number): void {
    const now = this.#context.currentTime;
    this.#pulse.frequency.setTargetAtTime(2 + 3 * tension, now, 0.4);
    this.#filter.frequency.setTargetAtTime(300 + 900 * tension, now, 0.4);
    this.#volume.gain.setTargetAtTime(0.025 + 0.015 * tension, now, 0.4);
  }

  stop(): void {
    const now = this.#context.currentTime;
    this.#volume.gain.setTargetAtTime(0, now, 0.04);
    for (const source of this.#sources) source.stop(now + 0.3);
  }
}
