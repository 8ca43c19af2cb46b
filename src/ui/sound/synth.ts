/** One voice of a sound. Times are in seconds and pitches in hertz. */
export interface Layer {
  readonly wave: Exclude<OscillatorType, 'custom'> | 'noise';
  /** The pitch of a tone, or the corner of the filter that colours noise. */
  readonly pitch: number;
  readonly glideTo?: number;
  readonly seconds: number;
  readonly gain: number;
  readonly delay?: number;
  readonly attack?: number;
  /** The share of its length for which it stays at full strength. */
  readonly hold?: number;
  /** For noise. A band by default. */
  readonly filter?: BiquadFilterType;
  /** For a tone: takes the edge off above this pitch. */
  readonly brightness?: number;
}

export interface Mixer {
  readonly effects: GainNode;
  readonly music: GainNode;
}

const QUICK_ATTACK = 0.004;
/** An exponential ramp cannot reach zero, so it ends at this share of the peak. */
const TAIL_LEVEL = 0.004;
const NOISE_SECONDS = 2;
const EFFECTS_LEVEL = 0.8;
const MUSIC_LEVEL = 0.22;
const MASTER_LEVEL = 0.75;

const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();
let randomState = 1;

/** From -1 to 1. Sound has its own generator, far from the rolls of any battle. */
export function wobble(): number {
  randomState = (Math.imul(randomState, 1_664_525) + 1_013_904_223) | 0;
  return randomState / 2 ** 31;
}

const SEMITONES_ABOVE_C = 'C.D.EF.G.A.B';

/** The pitch of a note such as `A4`, `F#5` or `Bb2`. */
export function pitchOf(note: string): number {
  const accidental = Number(note[1] === '#') - Number(note[1] === 'b');
  const semitone = SEMITONES_ABOVE_C.indexOf(note[0]) + accidental + 12 * Number(note.at(-1));
  const semitoneOfA4 = 57;
  return 440 * 2 ** ((semitone - semitoneOfA4) / 12);
}

function noiseOf(context: BaseAudioContext): AudioBuffer {
  const known = noiseBuffers.get(context);
  if (known) return known;
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = wobble();
  noiseBuffers.set(context, buffer);
  return buffer;
}

function createEnvelope(context: BaseAudioContext, layer: Layer, start: number): GainNode {
  const { gain, seconds, attack = QUICK_ATTACK, hold = 0 } = layer;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain, start + attack);
  envelope.gain.setValueAtTime(gain, start + Math.max(attack, seconds * hold));
  envelope.gain.exponentialRampToValueAtTime(gain * TAIL_LEVEL, start + seconds);
  return envelope;
}

function playLayer(output: AudioNode, layer: Layer, time: number, tuning: number): void {
  const { context } = output;
  const start = time + (layer.delay ?? 0);
  const end = start + layer.seconds;
  const filter = new BiquadFilterNode(context, { type: 'lowpass', frequency: layer.brightness ?? 9000 });
  const source =
    layer.wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true })
      : new OscillatorNode(context, { type: layer.wave });
  const isTone = source instanceof OscillatorNode;
  if (!isTone) filter.type = layer.filter ?? 'bandpass';

  const { frequency } = isTone ? source : filter;
  frequency.setValueAtTime(layer.pitch * tuning, start);
  if (layer.glideTo !== undefined) frequency.exponentialRampToValueAtTime(layer.glideTo * tuning, end);

  const envelope = createEnvelope(context, layer, start);
  source.connect(filter).connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  // Noise starts anywhere in its loop, so that layers do not merely double each other.
  if (isTone) source.start(start);
  else source.start(start, Math.abs(wobble()) * NOISE_SECONDS);
  source.stop(end);
}

/** Schedules a sound at a time on the audio clock. `tuning` multiplies every pitch. */
export function playLayers(output: AudioNode, layers: readonly Layer[], time: number, tuning = 1): void {
  for (const layer of layers) playLayer(output, layer, time, tuning);
}

/** Both channels share a compressor, so that a pile of hits does not clip and the music ducks under it. */
export function createMixer(context: BaseAudioContext): Mixer {
  const compressor = new DynamicsCompressorNode(context, {
    threshold: -12,
    knee: 10,
    ratio: 14,
    attack: 0.002,
    release: 0.15,
  });
  compressor.connect(new GainNode(context, { gain: MASTER_LEVEL })).connect(context.destination);
  const effects = new GainNode(context, { gain: EFFECTS_LEVEL });
  const music = new GainNode(context, { gain: MUSIC_LEVEL });
  effects.connect(compressor);
  music.connect(compressor);
  return { effects, music };
}

/** Volumes are from 0 to 1. They are squared, because the ear hears loudness by ratios. */
export function setLevels(mixer: Mixer, effects: number, music: number): void {
  mixer.effects.gain.value = EFFECTS_LEVEL * effects ** 2;
  mixer.music.gain.value = MUSIC_LEVEL * music ** 2;
}
