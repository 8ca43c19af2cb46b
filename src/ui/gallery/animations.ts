import type { Wording } from '../../content/wording.ts';
import type { AnimationName } from '../../render/contracts.ts';

interface Preview {
  readonly label: Wording;
  readonly seconds: number;
  /** How long the last pose is held before it plays again. */
  readonly rest: number;
  /** The most telling moment, shown while paused. */
  readonly still: number;
}

export const PREVIEWS: Readonly<Record<AnimationName, Preview>> = {
  idle: { label: { en: 'Idle', ko: '대기' }, seconds: 2, rest: 0, still: 0 },
  run: { label: { en: 'Run', ko: '달리기' }, seconds: 0.55, rest: 0, still: 0.25 },
  windUp: { label: { en: 'Wind up', ko: '공격 준비' }, seconds: 0.5, rest: 0.7, still: 1 },
  attack: { label: { en: 'Attack', ko: '공격' }, seconds: 0.55, rest: 0.6, still: 0.4 },
  hit: { label: { en: 'Hit', ko: '피격' }, seconds: 0.45, rest: 0.6, still: 0.18 },
  dodge: { label: { en: 'Dodge', ko: '회피' }, seconds: 0.55, rest: 0.6, still: 0.42 },
  death: { label: { en: 'Death', ko: '쓰러짐' }, seconds: 0.9, rest: 0.9, still: 1 },
  victory: { label: { en: 'Victory', ko: '승리' }, seconds: 0.8, rest: 0, still: 0.45 },
};

export function progressAt(animation: AnimationName, time: number): number {
  const { seconds, rest } = PREVIEWS[animation];
  return Math.min(1, (time % (seconds + rest)) / seconds);
}
