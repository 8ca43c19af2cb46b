import { signal } from '@preact/signals';
import { SOUNDS } from '../../mods/presentation.ts';
import { recall, remember } from '../preferences.ts';
import { playEffect } from './effects.ts';
import { type Performance, perform } from './music.ts';
import { createMixer, type Mixer, setLevels } from './synth.ts';
import { type Track, TUNES } from './tunes.ts';

export type Channel = keyof Mixer;

/** One sound many times at once, as when a whole side is hit, would only be louder. */
const SHORTEST_REPEAT_SECONDS = 0.045;

export const isSwitchedOn = {
  effects: signal(recall('sound.effects') !== 'off'),
  music: signal(recall('sound.music') !== 'off'),
};

function volumeKept(channel: Channel): number {
  const percent = Number(recall(`volume.${channel}`) ?? 100);
  return percent >= 0 && percent <= 100 ? percent : 100;
}

/** In percent. */
export const volume = { effects: signal(volumeKept('effects')), music: signal(volumeKept('music')) };

const lastPlayed = new Map<string, number>();

/** Those of the sounds table that have come, by their ids. */
export const soundFiles = new Map<string, (output: AudioNode) => void>();
let audio: { readonly context: AudioContext; readonly mixer: Mixer } | undefined;
let wantedTrack: Track | undefined;
let playing: { readonly track: Track; readonly performance: Performance } | undefined;

function isWanted(): boolean {
  return !document.hidden && (isSwitchedOn.effects.peek() || isSwitchedOn.music.peek());
}

function updateMusic(): void {
  const track = isSwitchedOn.music.peek() ? wantedTrack : undefined;
  if (!audio || track === playing?.track) return;
  playing?.performance.stop();
  playing = track && { track, performance: perform(audio.mixer.music, TUNES[track]) };
}

function suspendOrResume(): void {
  const change = isWanted() ? audio?.context.resume() : audio?.context.suspend();
  change?.catch(() => {
    // The browser refused for now. The next gesture asks again.
  });
}

function openAudio(): typeof audio {
  try {
    const context = new AudioContext();
    return { context, mixer: createMixer(context) };
  } catch {
    // Without Web Audio or a device for it, the game is silent.
    return undefined;
  }
}

/** Browsers let sound start only from a gesture, and some want another after an interruption. */
function wake(): void {
  if (!audio && isWanted() && navigator.userActivation?.hasBeenActive !== false) audio = openAudio();
  if (audio) setLevels(audio.mixer, volume.effects.peek() / 100, volume.music.peek() / 100);
  suspendOrResume();
  updateMusic();
}

/** One of our sounds, or a row of the sounds table. A click stands in for one that is not there. */
export function playSound(name: string): void {
  if (!audio || !isSwitchedOn.effects.peek() || document.hidden) return;
  // While the clock stands still, this also keeps sounds from piling up for when it moves again.
  const now = audio.context.currentTime;
  if (now - (lastPlayed.get(name) ?? Number.NEGATIVE_INFINITY) < SHORTEST_REPEAT_SECONDS) return;
  lastPlayed.set(name, now);
  const playFile = soundFiles.get(name);
  if (playFile) playFile(audio.mixer.effects);
  else playEffect(audio.mixer.effects, SOUNDS.find((ours) => ours === name) ?? 'click', now);
}

/** Asking for the tune that is already playing does not restart it. */
export function setMusic(track: Track | undefined): void {
  wantedTrack = track;
  updateMusic();
}

/** Call it from a gesture, since it may have to start the audio. */
export function switchChannel(channel: Channel, isOn: boolean): void {
  isSwitchedOn[channel].value = isOn;
  remember(`sound.${channel}`, isOn ? 'on' : 'off');
  wake();
}

/** Moving a slider also switches its channel on, or at zero off. */
export function setVolume(channel: Channel, percent: number): void {
  if (percent > 0) {
    volume[channel].value = percent;
    remember(`volume.${channel}`, String(percent));
  }
  switchChannel(channel, percent > 0);
}

if (typeof document !== 'undefined') {
  for (const gesture of ['pointerup', 'click', 'keydown']) document.addEventListener(gesture, wake, { capture: true });
  document.addEventListener('visibilitychange', suspendOrResume);
}
