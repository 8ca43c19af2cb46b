import { percentOf } from '../../ecs/math.ts';
import type { Game } from '../game.ts';
import { enlist, rollHeroKind } from '../heroes/heroes.ts';
import { addCount, snapshotOf } from '../state/action.ts';
import { rollSeveral } from '../state/luck.ts';
import type { Gains, Losses, Save } from '../state/save.ts';
import { forgeGear, slotOf, wearers } from './gear.ts';

/** A fuller pack loses its share from the top, as a roll for each item would take too long. */
const MOST_ITEMS_ROLLED = 10_000;

export function noGains(): Gains {
  return {
    gold: 0,
    gems: 0,
    supplies: 0,
    medals: 0,
    exp: 0,
    items: {},
    treasures: [],
    mastered: [],
    gear: [],
    heroes: [],
    growth: {},
  };
}

export function findGold(draft: Save, gains: Gains, gold: number): void {
  draft.pack.gold += gold;
  gains.gold += gold;
}

/** Gems are safe at once. */
export function findGems(draft: Save, gains: Gains, gems: number): void {
  draft.gems += gems;
  gains.gems += gems;
}

/** Gear and other items go into the pack. Heroes and supplies are never at stake. */
export function findItem(game: Game, draft: Save, gains: Gains, item: string, rarity?: string): void {
  const ware = game.wares.find(item);
  if (ware?.kind === 'hero') {
    gains.heroes.push(enlist(draft, rollHeroKind(game, draft, ware.amount)));
  } else if (ware?.kind === 'supplies') {
    draft.supplies++;
    gains.supplies++;
  } else if (slotOf(game, item)) {
    const id = forgeGear(game, draft, item, rarity);
    draft.pack.gear.push(id);
    gains.gear.push(id);
  } else {
    addCount(draft.pack.items, item, 1);
    addCount(gains.items, item, 1);
  }
}

/** Empties the pack into the town's keeping, and returns what was in it. */
export function bank(draft: Save): Gains {
  const { gold, items, gear } = draft.pack;
  draft.gold += gold;
  for (const [item, count] of Object.entries(items)) addCount(draft.items, item, count);
  draft.pack = { gold: 0, items: {}, gear: [] };
  return { ...noGains(), gold, items: { ...items }, gear: [...gear] };
}

type Stack = { readonly item: string; readonly count: number; readonly gearId?: string };

function losable(save: Save): Stack[] {
  const { items, gear } = save.pack;
  const worn = gear.length > 0 ? wearers(snapshotOf(save)) : new Map();
  return [
    ...Object.entries(items).map(([item, count]) => ({ item, count })),
    ...gear.filter((gearId) => !worn.has(gearId)).map((gearId) => ({ item: save.gear[gearId].item, gearId, count: 1 })),
  ];
}

function takeFromTop(stacks: readonly Stack[], wanted: number): Stack[] {
  let left = wanted;
  return stacks.flatMap((stack) => {
    const count = Math.min(left, stack.count);
    left -= count;
    return count > 0 ? [{ ...stack, count }] : [];
  });
}

function rollAmongStacks(draft: Save, stacks: readonly Stack[], wanted: number): Stack[] {
  const singles = stacks.flatMap((stack) => Array.from({ length: stack.count }, () => ({ ...stack, count: 1 })));
  return rollSeveral(draft, singles, wanted);
}

/** What a wipe would cost now: so much gold, and so many of the pack's `itemsCarried`, picked by luck. */
export function stakeOf(game: Game, save: Save): { gold: number; items: number; itemsCarried: number } {
  const { wipeLossPercent } = game.settings;
  const itemsCarried = losable(save).reduce((sum, { count }) => sum + count, 0);
  return {
    gold: percentOf(save.pack.gold, wipeLossPercent),
    items: percentOf(itemsCarried, wipeLossPercent),
    itemsCarried,
  };
}

export function loseStake(game: Game, draft: Save): Losses {
  const stake = stakeOf(game, draft);
  const losses: Losses = { gold: stake.gold, items: {} };
  draft.pack.gold -= stake.gold;
  const stacks = losable(draft);
  const isRolled = stake.itemsCarried <= MOST_ITEMS_ROLLED;
  const lost = isRolled ? rollAmongStacks(draft, stacks, stake.items) : takeFromTop(stacks, stake.items);
  for (const { item, count, gearId } of lost) {
    addCount(losses.items, item, count);
    if (gearId === undefined) addCount(draft.pack.items, item, -count);
    else discardGear(draft, gearId);
  }
  return losses;
}

export function discardGear(draft: Save, gearId: string): void {
  delete draft.gear[gearId];
  draft.pack.gear = draft.pack.gear.filter((id) => id !== gearId);
}
