import type { Area, World } from '../../core-api.ts';
import {
  Cell,
  Health,
  lowestBit,
  NONE,
  opposite,
  Roster,
  Stats,
  sideMask,
  Turn,
  withoutLowestBit,
} from '../../core-api.ts';
import { SkillRolls } from './components.ts';
import type { Target } from './vocabulary.ts';

/** The targets of skills, and those that only chain skills have. */
export type CastTarget = Target | 'frontmost' | 'frontRow' | 'frontColumn';

/** The targets that are one unit picked out of several, or an area around such a unit. */
const PICKED_TARGETS: readonly CastTarget[] = [
  ...([
    'weakestAlly',
    'weakestOpponent',
    'strongestOpponent',
    'backOpponent',
    'frontOpponent',
    'randomOpponent',
  ] as const),
  ...(['frontmost', 'frontRow', 'frontColumn'] as const),
];

/** The commonest targets go by number too, because even comparing two names has to read them from memory. */
const COMMON_TARGETS: readonly CastTarget[] = ['other', 'self', 'allies', 'opponents'];
const [OTHER, SELF, ALLIES, OPPONENTS] = COMMON_TARGETS.keys();
export const PICKED = COMMON_TARGETS.length;

export const searchFor = (target: CastTarget): number =>
  PICKED_TARGETS.includes(target) ? PICKED : COMMON_TARGETS.indexOf(target);

/** Each gives a mask of slots. They are switches, because a call through a table costs several times as much. */
export interface Selectors {
  /** For a target that is not picked. `other` is the other unit in whatever set the skill off. */
  take(
    cast: { readonly target: CastTarget; readonly search: number },
    battle: number,
    owner: number,
    other: number,
  ): number;
  /** For one that is. The pick is made `among` these slots. */
  pick(target: CastTarget, battle: number, owner: number, among: number): number;
}

export const AHEAD = -1;
export const BEHIND = 1;

/** Returns a function that finds the nearest unit `AHEAD` of or `BEHIND` another in its row, or NONE. */
export function nextInRowOf(world: World): (unit: number, direction: number) => number {
  const { line } = world.use(Turn);
  const { around, depthOf, battleOf, unitInSlot } = world;
  return (unit, direction) => {
    const battle = battleOf(unit);
    let nearest = NONE;
    for (let rest = around(unit, 'row') & line[battle]; rest !== 0; rest = withoutLowestBit(rest)) {
      const mate = unitInSlot(battle, lowestBit(rest));
      if ((depthOf(mate) - depthOf(unit)) * direction <= 0) continue;
      if (nearest === NONE || (depthOf(nearest) - depthOf(mate)) * direction > 0) nearest = mate;
    }
    return nearest;
  };
}

export function createSelectors(world: World): Selectors {
  const { line } = world.use(Turn);
  const { living } = world.use(Roster);
  const { cell } = world.use(Cell);
  const { hp, maxHp } = world.use(Health);
  const { attack } = world.use(Stats);
  const { between } = world.use(SkillRolls);
  const { sideOf, slotOf, unitInSlot, usualTarget, around, depthOf } = world;

  const nextInRow = nextInRowOf(world);
  const only = (battle: number, unit: number): number => (unit === NONE ? 0 : living[battle] & (1 << slotOf(unit)));
  const allies = (battle: number, owner: number): number => line[battle] & sideMask(sideOf(owner));
  const opponents = (battle: number, owner: number): number => line[battle] & sideMask(opposite(sideOf(owner)));
  const aroundIfAny = (unit: number, area: Area): number => (unit === NONE ? 0 : around(unit, area));

  /** The first in line wins a tie. */
  const highest = (battle: number, slots: number, scoreOf: (unit: number) => number): number => {
    let chosen = 0;
    let best = Number.NEGATIVE_INFINITY;
    for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
      const score = scoreOf(unitInSlot(battle, lowestBit(rest)));
      if (score <= best) continue;
      best = score;
      chosen = 1 << lowestBit(rest);
    }
    return chosen;
  };
  const attackOf = (unit: number): number => attack[unit];

  /** Apart from `highest`, because a fraction that is returned from a call has to be allocated. */
  function mostWounded(battle: number, slots: number): number {
    let chosen = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
      const unit = unitInSlot(battle, lowestBit(rest));
      if (hp[unit] / maxHp[unit] >= least) continue;
      least = hp[unit] / maxHp[unit];
      chosen = 1 << lowestBit(rest);
    }
    return chosen;
  }

  function anyOneOf(battle: number, slots: number): number {
    let count = 0;
    for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) count++;
    let left = slots;
    for (let skip = between(battle, 0, count - 1); skip > 0; skip--) left = withoutLowestBit(left);
    return left === 0 ? 0 : 1 << lowestBit(left);
  }

  /** Of the opponents in the foremost column that has any, the owner's usual target, or else the top one. */
  function frontmostAnd(area: Area | undefined, battle: number, owner: number, among: number): number {
    const usual = usualTarget(owner, among);
    let top = usual;
    for (
      let rest = living[battle] & sideMask(opposite(sideOf(owner))) & among;
      rest !== 0;
      rest = withoutLowestBit(rest)
    ) {
      const foe = unitInSlot(battle, lowestBit(rest));
      if (cell[foe] < cell[top]) top = foe;
    }
    const unit = top === usual || depthOf(usual) === depthOf(top) ? usual : top;
    return only(battle, unit) | (area ? aroundIfAny(unit, area) : 0);
  }

  function byPlace(target: CastTarget, battle: number, owner: number, other: number): number {
    switch (target) {
      case 'behind':
        return other === NONE ? 0 : only(battle, nextInRow(other, BEHIND));
      case 'allyAhead':
        return only(battle, nextInRow(owner, AHEAD));
      case 'allyBehind':
        return only(battle, nextInRow(owner, BEHIND));
      case 'neighbours':
        return around(owner, 'adjacent') & line[battle];
      case 'rowMates':
        return around(owner, 'row') & line[battle];
      case 'columnMates':
        return around(owner, 'column') & line[battle];
      default:
        return aroundIfAny(other, target as Area);
    }
  }

  return {
    take(cast, battle, owner, other) {
      const { search } = cast;
      if (search === OTHER || search === SELF) return only(battle, search === SELF ? owner : other);
      if (search === ALLIES || search === OPPONENTS)
        return line[battle] & sideMask(sideOf(owner) ^ +(search === OPPONENTS));
      return byPlace(cast.target, battle, owner, other);
    },

    pick(target, battle, owner, among) {
      const foes = opponents(battle, owner) & among;
      switch (target) {
        case 'weakestAlly':
          return mostWounded(battle, allies(battle, owner) & among);
        case 'weakestOpponent':
          return mostWounded(battle, foes);
        case 'strongestOpponent':
          return highest(battle, foes, attackOf);
        case 'backOpponent':
          return highest(battle, foes, depthOf);
        case 'frontOpponent':
          return only(battle, usualTarget(owner, among));
        case 'randomOpponent':
          return anyOneOf(battle, foes);
        case 'frontRow':
          return frontmostAnd('row', battle, owner, among);
        case 'frontColumn':
          return frontmostAnd('column', battle, owner, among);
        default:
          return frontmostAnd(undefined, battle, owner, among);
      }
    },
  };
}
