import { readFileSync } from 'node:fs';
import { createEngine, defineEvent } from 'ninefold';
import { expect, test } from 'vitest';
import { createPlayback } from '../../src/render/playback.ts';
import { makeReplay } from '../../src/sim/replay/replay.ts';
import { duel, rounds } from '../support/battles.ts';

const engine = createEngine();

function playThrough(from, battle, secondsAFrame) {
  const replay = makeReplay(from, battle);
  const playback = createPlayback(from.content, replay);
  const seen = { landed: [], cues: [], hitCounts: [] };
  playback.signals.on('landed', (event) => seen.landed.push(event));
  playback.signals.on('cue', ({ cue }) => seen.cues.push(cue));
  while (!playback.isOver) {
    playback.advance(secondsAFrame);
    seen.hitCounts.push(playback.hitCount);
  }
  return { replay, ...seen };
}

test.each([0.016, 0.7, 1000])('every event lands once and in order, with frames of %f s', (secondsAFrame) => {
  const { replay, landed } = playThrough(engine, JSON.parse(readFileSync('examples/boss.json', 'utf8')), secondsAFrame);
  expect(landed).toEqual(replay.events);
});

test('a mod’s event plays its own timeline, or else its visual', () => {
  const Glowed = defineEvent('glowed', { unit: 'unit' }, { visual: { shape: 'pillar', color: 'teal' } });
  const each = (world) => (unit) => world.use(Glowed)(world.battleOf(unit), { unit });
  const mod = { name: 'glow', events: [Glowed], systems: [{ name: 'glow', at: 'enter', each }] };
  const firstCue = (rows) => playThrough(createEngine({ mods: [{ ...mod, rows }] }), duel(), 0.1).cues[0];
  expect(firstCue({})).toMatchObject({ cue: 'effect', name: 'pillar', color: 'teal' });
  expect(firstCue({ cues: [{ id: 'glowed', at: 0, cue: 'sound', name: 'heal' }] })).toMatchObject({
    cue: 'sound',
    name: 'heal',
  });
});

test('the hit counter stops at its cap, and lapses', () => {
  const battle = duel({ maxHp: 1e6 }, { maxHp: 1e6 }, rounds(120));
  expect(Math.max(...playThrough(engine, battle, 0.1).hitCounts)).toBe(100);
  const impatient = createEngine({ content: { 'screen.csv': 'id,value\nhitCounterSeconds,1' } });
  expect(Math.max(...playThrough(impatient, battle, 0.1).hitCounts)).toBe(1);
});
