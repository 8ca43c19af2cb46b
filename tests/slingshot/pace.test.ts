import { createEngine, makeReplay } from 'ninefold';
import { expect, test } from 'vitest';
import { createPlayback } from '../../src/render/playback.ts';
import { paceOf } from '../../src/ui/slingshot/pace.ts';
import { oneFlick, piece } from '../support/slingshot.ts';

const engine = createEngine();
const FRAME = 0.005;

test('a struck unit flies after one heavy stop, however many blows the contact had', () => {
  const hero = piece('h', 'infantry', 10, 4, { tactic: 'shoulder-charge', skills: ['cleave'] });
  const foes = [piece('e', 'infantry', 10, 8), piece('e2', 'infantry', 11.5, 8.5)];
  const battle = { ...oneFlick([hero, ...foes], 0, 8, { skill: true }), rules: { roundLimit: 1 } };
  const replay = makeReplay(engine, battle);
  const playback = createPlayback(engine.content, replay);
  const show = { replay, placeOf: () => hero, isFlickedByHand: () => true };
  playback.pace = (event, position) => paceOf(event, position, show);

  const times = new Map();
  let time = 0;
  playback.signals.on('landed', ({ type, unit }) => times.set(`${type} ${unit}`, times.get(`${type} ${unit}`) ?? time));
  for (; !times.has('slingshot:slid e'); time += FRAME) playback.advance(FRAME);
  while (playback.advance(FRAME) === 0) time += FRAME;

  const { hitStop } = engine.content.tables.get('shakes').find(({ id }) => id === 'heavy');
  expect(time - times.get('slingshot:bumped h')).toBeCloseTo(hitStop, 1);
  expect(times.get('slingshot:slid h')).toBe(times.get('slingshot:tacticUsed h'));
});
