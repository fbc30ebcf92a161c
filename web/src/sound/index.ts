/** A sound's label is `web-sound-<kind>`. */
export const SOUNDS = ["turn", "card", "take", "clock", "result"] as const;
export type Sound = (typeof SOUNDS)[number];

let context: AudioContext | undefined;

function wake() {
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
  return context;
}

// Safari starts audio only inside a gesture, and most sounds come from other players' moves.
// Every gesture counts, since a call or a minimised app suspends it again.
if (typeof AudioContext !== "undefined") {
  for (const gesture of ["click", "touchend", "keydown"]) {
    addEventListener(gesture, wake, { capture: true, passive: true });
  }
}

/** `volume` is from 0 to 1. Silent until the player has touched the page, as browsers demand. */
export function playSound(kind: Sound, volume: number): void {
  if (!(volume > 0) || typeof AudioContext === "undefined") return;
  if (navigator.userActivation?.hasBeenActive === false) return;
  const asked = performance.now();
  const audio = wake();
  // A suspended context would save every sound up and play them all at once.
  audio.resume().then(
    () => performance.now() - asked < 500 && synthesise(audio, kind, volume),
    () => undefined,
  );
}

/** A struck note: start in seconds, pitch in hertz, length in seconds, loudness. */
type Note = readonly [number, number, number, number];
/** The swish of a card on cloth: start, the pitch it sweeps from and to, length, loudness. */
type Noise = readonly [number, number, number, number, number];

const SOUND_PARTS: Record<Sound, { notes: Note[]; noises?: Noise[] }> = {
  turn: {
    notes: [
      [0, 659, 0.45, 0.14],
      [0.11, 988, 0.7, 0.12],
    ],
  },
  card: { notes: [[0.025, 150, 0.07, 0.16]], noises: [[0, 3400, 1300, 0.08, 0.36]] },
  take: {
    notes: [[0.3, 120, 0.1, 0.14]],
    noises: [
      [0, 900, 2200, 0.2, 0.2],
      [0.1, 1100, 2600, 0.16, 0.2],
      [0.2, 2600, 900, 0.18, 0.24],
    ],
  },
  clock: { notes: [[0, 1175, 0.06, 0.12]], noises: [[0, 2400, 2000, 0.02, 0.1]] },
  result: {
    notes: [
      [0, 392, 0.7, 0.12],
      [0.13, 523, 0.7, 0.11],
      [0.26, 659, 0.8, 0.1],
      [0.42, 784, 1.3, 0.1],
      [0.42, 262, 1.3, 0.08],
    ],
  },
};

/** The overtones of a wooden bar, as multiples of the pitch and shares of the loudness. */
const PARTIALS = [
  [1, 1],
  [2, 0.2],
  [4, 0.07],
] as const;

function envelope(out: AudioNode, start: number, rise: number, length: number, peak: number) {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(peak, start + rise);
  node.gain.exponentialRampToValueAtTime(0.0001, start + length);
  node.connect(out);
  return node;
}

function playNote(out: AudioNode, [delay, pitch, length, loudness]: Note) {
  const start = out.context.currentTime + delay;
  for (const [multiple, share] of PARTIALS) {
    const tone = new OscillatorNode(out.context, { frequency: pitch * multiple });
    tone.connect(envelope(out, start, 0.005, length / Math.sqrt(multiple), loudness * share));
    tone.start(start);
    tone.stop(start + length);
  }
}

function playNoise(out: AudioNode, [delay, from, to, length, loudness]: Noise) {
  const { context } = out;
  const start = context.currentTime + delay;
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, Math.ceil(sampleRate * length), sampleRate);
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  const filter = new BiquadFilterNode(context, { type: "bandpass", Q: 0.8 });
  filter.frequency.setValueAtTime(from, start);
  filter.frequency.exponentialRampToValueAtTime(to, start + length);
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise.connect(filter).connect(envelope(out, start, length / 4, length, loudness));
  noise.start(start);
}

function synthesise(context: BaseAudioContext, kind: Sound, volume: number) {
  // Ears hear loudness roughly as the square root of gain.
  const out = new GainNode(context, { gain: Math.min(volume, 1) ** 2 });
  out.connect(context.destination);
  for (const note of SOUND_PARTS[kind].notes) playNote(out, note);
  for (const noise of SOUND_PARTS[kind].noises ?? []) playNoise(out, noise);
}
