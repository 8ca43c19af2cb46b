import type { Area, World } from '../../core-api.ts';
import {
  Battle,
  defineActions,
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
import { Statuses } from '../statuses/actions.ts';
import { SkillRolls } from './components.ts';
import type { Condition, Target } from './vocabulary.ts';

/** Whom a cast reaches. `other` is the other unit in whatever set it off. */
export interface Selector {
  /** Gives a mask of slots. One that picks a unit picks it `among` these slots. */
  select(battle: number, owner: number, other: number, among: number): number;
  /** Whether it picks one unit out of several. */
  readonly picks: boolean;
}

export type Test = (owner: number, target: number, threshold: number) => boolean;

export const taking = (select: Selector['select']): Selector => ({ select, picks: false });
export const picking = (select: Selector['select']): Selector => ({ select, picks: true });

export const Selectors = defineActions('skills:targets', (world): Readonly<Record<Target, Selector>> => {
  const { line } = world.use(Turn);
  const { living } = world.use(Roster);
  const { hp, maxHp } = world.use(Health);
  const { attack } = world.use(Stats);
  const { between } = world.use(SkillRolls);
  const { sideOf, slotOf, unitInSlot, usualTarget, around, depthOf } = world;

  const only = (battle: number, unit: number): number => (unit === NONE ? 0 : living[battle] & (1 << slotOf(unit)));
  const allies = (battle: number, owner: number): number => line[battle] & sideMask(sideOf(owner));
  const opponents = (battle: number, owner: number): number => line[battle] & sideMask(opposite(sideOf(owner)));
  const area = (name: Area): Selector => taking((_battle, _owner, other) => (other === NONE ? 0 : around(other, name)));

  /** The first in line wins a tie. */
  const best = (battle: number, slots: number, isBetter: (unit: number, rival: number) => boolean): number => {
    let chosen = NONE;
    for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
      const unit = unitInSlot(battle, lowestBit(rest));
      if (chosen === NONE || isBetter(unit, chosen)) chosen = unit;
    }
    return only(battle, chosen);
  };
  const isMoreWounded = (unit: number, rival: number): boolean => hp[unit] / maxHp[unit] < hp[rival] / maxHp[rival];
  const isStronger = (unit: number, rival: number): boolean => attack[unit] > attack[rival];
  const isFurtherBack = (unit: number, rival: number): boolean => depthOf(unit) > depthOf(rival);

  function anyOneOf(battle: number, slots: number): number {
    let count = 0;
    for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) count++;
    let left = slots;
    for (let skip = between(battle, 0, count - 1); skip > 0; skip--) left = withoutLowestBit(left);
    return left === 0 ? 0 : 1 << lowestBit(left);
  }

  return {
    self: taking(only),
    other: taking((battle, _, other) => only(battle, other)),
    row: area('row'),
    column: area('column'),
    adjacent: area('adjacent'),
    allies: taking(allies),
    opponents: taking(opponents),
    weakestAlly: picking((battle, owner, _, among) => best(battle, allies(battle, owner) & among, isMoreWounded)),
    weakestOpponent: picking((battle, owner, _, among) =>
      best(battle, opponents(battle, owner) & among, isMoreWounded),
    ),
    strongestOpponent: picking((battle, owner, _, among) => best(battle, opponents(battle, owner) & among, isStronger)),
    backOpponent: picking((battle, owner, _, among) => best(battle, opponents(battle, owner) & among, isFurtherBack)),
    frontOpponent: picking((battle, owner, _, among) => only(battle, usualTarget(owner, among))),
    randomOpponent: picking((battle, owner, _, among) => anyOneOf(battle, opponents(battle, owner) & among)),
  };
});

export function createConditions(world: World): Readonly<Record<Condition, Test>> {
  const { hp, maxHp } = world.use(Health);
  const { round } = world.use(Battle);
  const { hasHarmful } = world.use(Statuses);
  return {
    hpBelow: (owner, _, percent) => hp[owner] * 100 <= maxHp[owner] * percent,
    hpAbove: (owner, _, percent) => hp[owner] * 100 >= maxHp[owner] * percent,
    targetHpBelow: (_, target, percent) => hp[target] * 100 <= maxHp[target] * percent,
    targetHpAbove: (_, target, percent) => hp[target] * 100 >= maxHp[target] * percent,
    targetAfflicted: (_, target) => hasHarmful(target),
    fromRound: (owner, _, first) => round[world.battleOf(owner)] >= first,
    inFront: (owner) => world.depthOf(owner) === 0,
    inBack: (owner) => world.depthOf(owner) === 2,
  };
}
