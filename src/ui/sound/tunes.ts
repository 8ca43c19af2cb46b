import type { Layer } from './synth.ts';

export type Track = 'town' | 'battle' | 'boss';

export type Voice = Pick<Layer, 'wave' | 'gain' | 'hold' | 'brightness'>;

interface Bar {
  /** The root of the chord, as the bass plays it. A final `m` makes the chord minor. */
  readonly chord: string;
  /** Eight steps: a note, `-` to hold the last one, or `.` to rest. */
  readonly melody: string;
}

export interface Tune {
  readonly beatsPerMinute: number;
  readonly lead: Voice;
  readonly bass: Voice;
  /** Eight steps of chord tones: 0 the root, 1 the third, 2 the fifth, 3 the octave. */
  readonly bassLine: string;
  readonly arpeggio: string;
  /** Sixteen steps: `k` kick, `s` snare, `h` hat, `t` tom. The fill ends every fourth bar. */
  readonly drums: string;
  readonly fill: string;
  readonly bars: readonly Bar[];
}

const town: Tune = {
  beatsPerMinute: 100,
  lead: { wave: 'triangle', gain: 0.42, hold: 0.4 },
  bass: { wave: 'triangle', gain: 0.42, hold: 0.4 },
  bassLine: '0 - - 2 3 - 2 -',
  arpeggio: '. 1 2 1 . 2 3 2',
  drums: 'k...h..hk...h...',
  fill: 'k...h..hk.h.h.hh',
  bars: [
    { chord: 'F2', melody: 'A4 - C5 F5 E5 - C5 -' },
    { chord: 'D2m', melody: 'D5 - F5 A5 G5 - F5 -' },
    { chord: 'Bb2', melody: 'D5 - Bb4 D5 F5 - G5 F5' },
    { chord: 'C3', melody: 'E5 - D5 C5 G4 - - .' },
    { chord: 'F2', melody: 'A4 - C5 F5 E5 - F5 G5' },
    { chord: 'A2m', melody: 'A5 - E5 - C5 - D5 E5' },
    { chord: 'Bb2', melody: 'F5 - D5 Bb4 D5 - E5 -' },
    { chord: 'F2', melody: 'F5 - - - . . C5 C5' },
    { chord: 'Bb2', melody: 'D5 - - F5 Bb5 - A5 G5' },
    { chord: 'F2', melody: 'A5 - - F5 C5 - - .' },
    { chord: 'G2m', melody: 'Bb4 - D5 G5 F5 - D5 -' },
    { chord: 'A2m', melody: 'E5 - - C5 A4 - - .' },
    { chord: 'Bb2', melody: 'D5 - F5 - Bb5 - A5 G5' },
    { chord: 'D2m', melody: 'A5 - F5 - D5 - E5 F5' },
    { chord: 'G2m', melody: 'G5 - D5 - Bb4 - C5 D5' },
    { chord: 'C3', melody: 'C5 - - - G4 - Bb4 -' },
  ],
};

const battle: Tune = {
  beatsPerMinute: 148,
  lead: { wave: 'square', gain: 0.2, hold: 0.55, brightness: 3000 },
  bass: { wave: 'sawtooth', gain: 0.3, hold: 0.45, brightness: 700 },
  bassLine: '0 0 3 0 0 3 2 3',
  arpeggio: '0 2 3 2 1 2 3 2',
  drums: 'k.h.s.h.k.k.s.h.',
  fill: 'k.h.s.h.k.s.sstt',
  bars: [
    { chord: 'A2m', melody: 'A4 . A4 C5 E5 - D5 C5' },
    { chord: 'F2', melody: 'F5 - - E5 C5 - A4 -' },
    { chord: 'G2', melody: 'B4 . B4 D5 G5 - F5 D5' },
    { chord: 'E2m', melody: 'E5 - - - B4 - G4 B4' },
    { chord: 'A2m', melody: 'A4 . A4 C5 E5 - G5 A5' },
    { chord: 'F2', melody: 'C6 - - A5 F5 - G5 A5' },
    { chord: 'D2m', melody: 'F5 - E5 D5 A5 - F5 D5' },
    { chord: 'E2', melody: 'E5 - - - G#5 - B5 -' },
    { chord: 'F2', melody: 'A5 - - F5 - - C5 -' },
    { chord: 'G2', melody: 'B5 - - G5 - - D5 -' },
    { chord: 'C3', melody: 'C6 - B5 G5 E5 - G5 -' },
    { chord: 'A2m', melody: 'A5 - - - . E5 G5 A5' },
    { chord: 'D2m', melody: 'F5 - - D5 - - A5 -' },
    { chord: 'F2', melody: 'A5 - G5 F5 C5 - F5 -' },
    { chord: 'E2', melody: 'E5 . E5 F5 G#5 - E5 -' },
    { chord: 'E2', melody: 'B5 - G#5 E5 D5 C5 B4 G#4' },
  ],
};

const boss: Tune = {
  beatsPerMinute: 164,
  lead: { wave: 'sawtooth', gain: 0.26, hold: 0.65, brightness: 2200 },
  bass: { wave: 'square', gain: 0.26, hold: 0.45, brightness: 520 },
  bassLine: '0 0 0 3 0 0 2 0',
  arpeggio: '3 2 1 3 2 1 3 2',
  drums: 'k.hks.k.k.hks.hh',
  fill: 'k.hks.k.ttt.tsss',
  bars: [
    { chord: 'D2m', melody: 'D4 - - A4 - - G#4 A4' },
    { chord: 'D2m', melody: 'F4 - E4 D4 A4 - - .' },
    { chord: 'Eb2', melody: 'Eb4 - - Bb4 - - A4 Bb4' },
    { chord: 'Eb2', melody: 'G4 - F4 Eb4 Bb4 - - .' },
    { chord: 'D2m', melody: 'D5 - - A4 - - D5 E5' },
    { chord: 'Bb2', melody: 'F5 - - D5 - - Bb4 -' },
    { chord: 'G2m', melody: 'G4 Bb4 D5 G5 F5 - D5 -' },
    { chord: 'A2', melody: 'E5 - - - C#5 - A4 -' },
    { chord: 'G2m', melody: 'G5 - - - D5 - Bb4 D5' },
    { chord: 'D2m', melody: 'F5 - - - D5 - A4 D5' },
    { chord: 'Eb2', melody: 'Eb5 - G5 - Bb5 - A5 G5' },
    { chord: 'D2m', melody: 'A5 - - - . F5 G5 A5' },
    { chord: 'Bb2', melody: 'Bb5 - - F5 - - D5 -' },
    { chord: 'G2m', melody: 'G5 - - D5 - - Bb4 -' },
    { chord: 'A2', melody: 'A4 Bb4 C#5 D5 E5 F5 G5 E5' },
    { chord: 'A2', melody: 'A5 . A5 . E5 . C#5 A4' },
  ],
};

export const TUNES: Readonly<Record<Track, Tune>> = { town, battle, boss };
