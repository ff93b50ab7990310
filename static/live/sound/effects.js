// The table screen's sounds, each made of a few tones and bursts of noise.

const SILENT = 0.001;
const ATTACK = 0.005;

/**
 * One voice of a sound. It begins `at` seconds in, and dies away over `lasts` seconds, while its
 * pitch slides from `from` to `to` hertz. Noise is filtered around that pitch.
 * @typedef {object} Voice
 * @property {OscillatorType | "noise"} wave
 * @property {number} at
 * @property {number} lasts
 * @property {number} from
 * @property {number} to
 * @property {number} volume
 */

/** @type {(wave: Voice["wave"], at: number, lasts: number, volume: number, from: number, to?: number) => Voice} */
const voice = (wave, at, lasts, volume, from, to = from) => ({ wave, at, lasts, volume, from, to });

/** @type {(wave: Voice["wave"], gap: number, lasts: number, volume: number, pitches: number[]) => Voice[]} */
const notes = (wave, gap, lasts, volume, pitches) =>
  pitches.map((pitch, place) => voice(wave, place * gap, lasts, volume, pitch));

/** @type {Record<string, Voice[]>} */
export const EFFECTS = {
  // Each bounce comes sooner than the last.
  dice: [0, 0.11, 0.2, 0.27, 0.32, 0.35].flatMap((at, bounce) => [
    voice("noise", at, 0.05, 0.9 - 0.11 * bounce, 2400 + 350 * (bounce % 3)),
    voice("triangle", at, 0.04, 0.2 - 0.025 * bounce, 620 + 70 * (bounce % 2)),
  ]),
  tile: [voice("noise", 0, 0.2, 0.6, 700, 350), voice("sine", 0.14, 0.2, 0.6, 190, 90)],
  card: [voice("noise", 0, 0.14, 0.6, 1800, 5200), voice("noise", 0.1, 0.06, 0.5, 1100)],
  step: [0, 0.17].flatMap((at) => [
    voice("noise", at, 0.09, 0.6, 420),
    voice("sine", at, 0.1, 0.25, 150, 90),
  ]),
  blow: [
    voice("noise", 0, 0.18, 0.75, 1700, 400),
    voice("sine", 0, 0.28, 0.55, 170, 50),
    ...[1130, 1810].map((pitch) => voice("square", 0, 0.22, 0.04, pitch)),
  ],
  miss: [voice("noise", 0, 0.3, 0.7, 2800, 600)],
  spell: [
    voice("sine", 0, 0.7, 0.18, 330, 1320),
    voice("sine", 0.08, 0.7, 0.12, 495, 1980),
    voice("noise", 0.1, 0.6, 0.2, 5000, 9000),
  ],
  treasure: notes("sine", 0.07, 0.5, 0.2, [1568, 2093, 1760, 2637, 3136]),
  fall: [
    ...notes("triangle", 0.3, 0.9, 0.35, [294, 262, 233, 147]),
    voice("sine", 0.9, 1, 0.45, 90, 40),
  ],
  victory: [
    ...notes("sawtooth", 0.15, 0.3, 0.13, [392, 523, 659, 784]),
    ...[523, 659, 784, 1047].map((pitch) => voice("sawtooth", 0.65, 2, 0.09, pitch)),
    voice("sine", 0.65, 0.6, 0.35, 131, 65),
  ],
};

/** @type {(context: BaseAudioContext, seconds: number) => AudioBufferSourceNode} */
function noise(context, seconds) {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, Math.ceil(seconds * sampleRate), sampleRate);
  const samples = buffer.getChannelData(0);
  // The same noise each time, so that no chance peak makes a sound clip.
  let state = 1;
  for (let at = 0; at < samples.length; at++) {
    state = (state * 48271) % 2147483647;
    samples[at] = state / 2 ** 30 - 1;
  }
  return new AudioBufferSourceNode(context, { buffer });
}

/**
 * @param {AudioNode} output
 * @param {string} name a key of `EFFECTS`
 * @param {number} begins by the clock of the output's context
 */
export function sound(output, name, begins) {
  const { context } = output;
  for (const { wave, at, lasts, volume, from, to } of EFFECTS[name]) {
    const [start, end] = [begins + at, begins + at + lasts];
    const loudness = new GainNode(context, { gain: 0 });
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + ATTACK);
    loudness.gain.exponentialRampToValueAtTime(SILENT, end);
    const pitched =
      wave === "noise"
        ? new BiquadFilterNode(context, { type: "bandpass" })
        : new OscillatorNode(context, { type: wave });
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    pitched.connect(loudness).connect(output);
    const source = pitched instanceof OscillatorNode ? pitched : noise(context, lasts);
    if (source !== pitched) source.connect(pitched);
    source.start(start);
    source.stop(end);
  }
}
