import type { SOUNDS } from '../../mods/presentation.ts';
import { type Layer, pitchOf, playLayers, wobble } from './synth.ts';

export type SoundName = (typeof SOUNDS)[number];

/** Notes one after another, `gap` seconds apart. */
function run(notes: string, gap: number, voice: Omit<Layer, 'pitch'>): Layer[] {
  const firstDelay = voice.delay ?? 0;
  return notes.split(' ').map((note, index) => ({ ...voice, pitch: pitchOf(note), delay: firstDelay + index * gap }));
}

function chord(notes: string, voice: Omit<Layer, 'pitch'>): Layer[] {
  return run(notes, 0, voice);
}

const EFFECTS: Readonly<Record<SoundName, readonly Layer[]>> = {
  swing: [
    { wave: 'noise', pitch: 500, glideTo: 3200, seconds: 0.22, attack: 0.07, gain: 0.8 },
    { wave: 'sine', pitch: 180, glideTo: 420, seconds: 0.16, attack: 0.05, gain: 0.1 },
  ],
  bow: [
    { wave: 'triangle', pitch: 420, glideTo: 190, seconds: 0.18, gain: 0.45 },
    { wave: 'sawtooth', pitch: 140, glideTo: 120, seconds: 0.14, gain: 0.2, brightness: 1400 },
    { wave: 'noise', pitch: 5200, glideTo: 2200, seconds: 0.22, delay: 0.02, attack: 0.03, gain: 0.3 },
  ],
  cast: [
    { wave: 'sine', pitch: 330, glideTo: 1320, seconds: 0.38, attack: 0.08, hold: 0.4, gain: 0.18 },
    { wave: 'triangle', pitch: 500, glideTo: 1990, seconds: 0.38, attack: 0.12, hold: 0.4, gain: 0.1 },
    { wave: 'noise', pitch: 2500, glideTo: 8000, seconds: 0.4, attack: 0.18, gain: 0.14 },
  ],
  hit: [
    { wave: 'sine', pitch: 210, glideTo: 50, seconds: 0.2, gain: 0.8 },
    { wave: 'square', pitch: 340, glideTo: 110, seconds: 0.08, gain: 0.22, brightness: 2000 },
    { wave: 'noise', pitch: 2200, glideTo: 600, seconds: 0.12, gain: 0.9 },
  ],
  critical: [
    { wave: 'sine', pitch: 240, glideTo: 36, seconds: 0.4, hold: 0.15, gain: 0.9 },
    { wave: 'noise', pitch: 4200, glideTo: 500, seconds: 0.26, gain: 1 },
    // Partials that are no harmonics of each other ring like steel.
    { wave: 'square', pitch: 1245, seconds: 0.36, delay: 0.015, gain: 0.13, brightness: 5000 },
    { wave: 'sine', pitch: 1830, seconds: 0.5, delay: 0.015, gain: 0.2 },
    { wave: 'sine', pitch: 2960, seconds: 0.4, delay: 0.015, gain: 0.12 },
  ],
  miss: [
    { wave: 'noise', pitch: 3600, glideTo: 700, seconds: 0.24, attack: 0.04, gain: 0.45 },
    { wave: 'sine', pitch: 980, glideTo: 480, seconds: 0.2, attack: 0.03, gain: 0.14 },
  ],
  death: [
    { wave: 'square', pitch: 440, glideTo: 60, seconds: 0.55, hold: 0.3, gain: 0.16, brightness: 1500 },
    { wave: 'noise', filter: 'lowpass', pitch: 1600, glideTo: 200, seconds: 0.5, attack: 0.03, gain: 0.45 },
    { wave: 'sine', pitch: 120, glideTo: 42, seconds: 0.3, delay: 0.26, gain: 0.6 },
  ],
  heal: [
    ...run('E5 G#5 B5 E6', 0.07, { wave: 'sine', seconds: 0.55, attack: 0.015, gain: 0.22 }),
    { wave: 'noise', filter: 'highpass', pitch: 7500, seconds: 0.6, attack: 0.2, gain: 0.04 },
  ],
  skill: [
    { wave: 'sawtooth', pitch: 150, glideTo: 600, seconds: 0.18, attack: 0.06, gain: 0.2, brightness: 2400 },
    { wave: 'noise', pitch: 900, glideTo: 6000, seconds: 0.2, attack: 0.1, gain: 0.3 },
    ...run('D5 A5 D6', 0.04, { wave: 'square', seconds: 0.42, delay: 0.1, gain: 0.13, brightness: 4200 }),
  ],
  status: [
    { wave: 'sine', pitch: 300, glideTo: 720, seconds: 0.12, gain: 0.35 },
    { wave: 'sine', pitch: 380, glideTo: 900, seconds: 0.12, delay: 0.07, gain: 0.3 },
    { wave: 'triangle', pitch: 620, glideTo: 410, seconds: 0.26, delay: 0.14, gain: 0.3 },
  ],
  explosion: [
    { wave: 'noise', filter: 'lowpass', pitch: 3600, glideTo: 90, seconds: 1, hold: 0.12, gain: 0.9 },
    { wave: 'sine', pitch: 130, glideTo: 28, seconds: 0.7, hold: 0.15, gain: 0.8 },
    { wave: 'noise', pitch: 1500, glideTo: 400, seconds: 0.45, delay: 0.12, gain: 0.35 },
  ],
  warning: [
    ...run('A4 D#4 A4 D#4', 0.16, { wave: 'sawtooth', seconds: 0.2, hold: 0.55, gain: 0.2, brightness: 1900 }),
    { wave: 'triangle', pitch: 110, seconds: 0.8, attack: 0.04, hold: 0.6, gain: 0.22 },
  ],
  victory: [
    ...run('G4 C5 E5 G5 E5 A5', 0.105, { wave: 'square', seconds: 0.2, hold: 0.35, gain: 0.14, brightness: 3400 }),
    ...chord('E5 G5 C6', { wave: 'square', seconds: 1.2, delay: 0.68, hold: 0.35, gain: 0.08, brightness: 3400 }),
    ...run('C3 G3 C3', 0.34, { wave: 'triangle', seconds: 0.7, hold: 0.25, gain: 0.28 }),
    { wave: 'noise', filter: 'highpass', pitch: 6000, seconds: 1, delay: 0.68, gain: 0.13 },
  ],
  defeat: [
    ...run('E5 C5 B4 G#4', 0.26, { wave: 'triangle', seconds: 0.45, attack: 0.02, hold: 0.4, gain: 0.26 }),
    ...chord('A2 E3 C4 A4', { wave: 'sawtooth', seconds: 1.4, delay: 1.05, hold: 0.3, gain: 0.08, brightness: 900 }),
  ],
  click: [
    { wave: 'triangle', pitch: 880, glideTo: 1320, seconds: 0.07, gain: 0.35 },
    { wave: 'noise', pitch: 4000, seconds: 0.025, gain: 0.2 },
  ],
};

/** These are melodies, which would sound wrong out of tune. */
const KEPT_IN_TUNE: readonly SoundName[] = ['victory', 'defeat', 'warning'];
const PITCH_SPREAD = 0.05;

/** Plays an effect a little higher or lower each time, so that a run of hits does not drone. */
export function playEffect(output: AudioNode, name: SoundName, time: number): void {
  const tuning = KEPT_IN_TUNE.includes(name) ? 1 : 1 + wobble() * PITCH_SPREAD;
  playLayers(output, EFFECTS[name], time, tuning);
}
