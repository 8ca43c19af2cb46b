import { type Layer, pitchOf, playLayers } from './synth.ts';
import type { Tune, Voice } from './tunes.ts';

export interface Performance {
  stop(): void;
}

const BEATS_PER_BAR = 4;
const BARS_PER_PHRASE = 4;
/** Far enough ahead that a slow frame does not leave a gap. */
const LOOKAHEAD_SECONDS = 1.5;
const WAKE_MILLISECONDS = 250;
const LEAD_IN_SECONDS = 0.1;
const FADE_SECONDS = 0.4;

const ARPEGGIO_VOICE: Voice = { wave: 'triangle', gain: 0.16 };
const TWO_OCTAVES = 4;

const DRUMS: Readonly<Record<string, readonly Layer[] | undefined>> = {
  k: [{ wave: 'sine', pitch: 150, glideTo: 42, seconds: 0.2, gain: 0.85 }],
  s: [
    { wave: 'noise', pitch: 2400, seconds: 0.16, gain: 0.7 },
    { wave: 'triangle', pitch: 220, glideTo: 150, seconds: 0.1, gain: 0.35 },
  ],
  h: [{ wave: 'noise', filter: 'highpass', pitch: 7500, seconds: 0.05, gain: 0.18 }],
  t: [{ wave: 'sine', pitch: 210, glideTo: 95, seconds: 0.22, gain: 0.6 }],
};

function secondsPerBar({ beatsPerMinute }: Tune): number {
  return (BEATS_PER_BAR * 60) / beatsPerMinute;
}

/** The root, third, fifth and octave. */
function tonesOf(chord: string): number[] {
  const root = pitchOf(chord.replace(/m$/, ''));
  const third = chord.endsWith('m') ? 3 : 4;
  return [0, third, 7, 12].map((semitones) => root * 2 ** (semitones / 12));
}

function notesOf(line: string, voice: Voice, barSeconds: number, pitchOfStep: (step: string) => number): Layer[] {
  const steps = line.split(' ');
  const stepSeconds = barSeconds / steps.length;
  return steps.flatMap((step, index) => {
    if (step === '.' || step === '-') return [];
    let length = 1;
    while (steps[index + length] === '-') length++;
    // A note rings a little into the next, which joins them into a line.
    const seconds = (length + 0.3) * stepSeconds;
    return [{ ...voice, pitch: pitchOfStep(step), delay: index * stepSeconds, seconds, attack: 0.008 }];
  });
}

function beatsOf(pattern: string, barSeconds: number): Layer[] {
  const stepSeconds = barSeconds / pattern.length;
  return [...pattern].flatMap((drum, index) =>
    (DRUMS[drum] ?? []).map((layer) => ({ ...layer, delay: index * stepSeconds })),
  );
}

/** Schedules one bar. `position` counts on past the end, where the tune starts again. */
function playBar(output: AudioNode, tune: Tune, position: number, time: number): void {
  const { chord, melody } = tune.bars[position % tune.bars.length];
  const seconds = secondsPerBar(tune);
  const tones = tonesOf(chord);
  const endsPhrase = (position + 1) % BARS_PER_PHRASE === 0;
  const layers = [
    ...notesOf(melody, tune.lead, seconds, pitchOf),
    ...notesOf(tune.bassLine, tune.bass, seconds, (step) => tones[Number(step)]),
    ...notesOf(tune.arpeggio, ARPEGGIO_VOICE, seconds, (step) => tones[Number(step)] * TWO_OCTAVES),
    ...beatsOf(endsPhrase ? tune.fill : tune.drums, seconds),
  ];
  playLayers(output, layers, time);
}

/** Loops a tune. A timer only tops up the schedule; the audio clock keeps the beat. */
export function perform(output: AudioNode, tune: Tune): Performance {
  const { context } = output;
  const fader = new GainNode(context);
  fader.connect(output);
  let position = 0;
  let nextBarTime = 0;

  function scheduleAhead(): void {
    // After a stall, carry on from now instead of playing all the missed bars at once.
    if (nextBarTime <= context.currentTime) nextBarTime = context.currentTime + LEAD_IN_SECONDS;
    while (nextBarTime < context.currentTime + LOOKAHEAD_SECONDS) {
      playBar(fader, tune, position++, nextBarTime);
      nextBarTime += secondsPerBar(tune);
    }
  }

  scheduleAhead();
  const timer = setInterval(scheduleAhead, WAKE_MILLISECONDS);
  return {
    stop() {
      clearInterval(timer);
      fader.gain.setValueAtTime(1, context.currentTime);
      fader.gain.linearRampToValueAtTime(0, context.currentTime + FADE_SECONDS);
      setTimeout(() => fader.disconnect(), FADE_SECONDS * 1000 + WAKE_MILLISECONDS);
    },
  };
}
