import {
  CELLS,
  cellAt,
  defineEffect,
  type EffectDefinition,
  NONE,
  Position,
  type Wording,
  type World,
} from '../../core-api.ts';
import { AHEAD, BEHIND, nextInRowOf } from './targets.ts';

/** Returns a test of whether a unit has a free cell on that side of it. Obstacles never move. */
export function hasRoomToGo(world: World, direction: 'back' | 'forward'): (unit: number) => boolean {
  const { cell } = world.use(Position);
  const { unitAt, battleOf, sideOf, isObstacle } = world;
  const stride = cellAt(0, direction === 'back' ? 1 : -1) - 1;
  return (unit) => {
    const [battle, side, next] = [battleOf(unit), sideOf(unit), cell[unit] + stride];
    const isOnGrid = unitAt(battle, side, cell[unit]) === unit;
    return isOnGrid && !isObstacle(unit) && next >= 1 && next <= CELLS && unitAt(battle, side, next) === NONE;
  };
}

function slide(name: string, direction: 'back' | 'forward', text: Wording): EffectDefinition {
  return defineEffect({
    name,
    text,
    needs: ['power'],
    worksOn(world) {
      const canGo = hasRoomToGo(world, direction);
      return (_, target) => canGo(target);
    },
    create:
      ({ push }) =>
      (_, target, { power }) =>
        void push(target, direction, power),
  });
}

const push = slide('push', 'back', { en: 'pushes {target} back {cells}', ko: '{target} {cells} 뒤로 밀기' });
const pull = slide('pull', 'forward', { en: 'pulls {target} forward {cells}', ko: '{target} {cells} 앞으로 당기기' });

/** An ally trades places with the owner. Anyone else trades with the nearest in their row, who is behind them if any is. */
function partnerIn(world: World): (owner: number, target: number) => number {
  const nextInRow = nextInRowOf(world);
  const { sideOf, isObstacle, isAlive } = world;
  return (owner, target) => {
    if (isObstacle(target)) return NONE;
    if (target !== owner && sideOf(target) === sideOf(owner)) return isAlive(owner) ? owner : NONE;
    return nextInRow(target, BEHIND) || nextInRow(target, AHEAD);
  };
}

const swap = defineEffect({
  name: 'swap',
  text: { en: 'makes {target} trade places with {partner}', ko: '{target}의 자리를 {partner}과 맞바꿈' },
  worksOn(world) {
    const partnerOf = partnerIn(world);
    return (owner, target) => partnerOf(owner, target) !== NONE;
  },
  create(world) {
    const partnerOf = partnerIn(world);
    return (owner, target) => void world.swap(target, partnerOf(owner, target));
  },
});

export const MOVING_EFFECTS = [push, pull, swap];
