import type { Game } from '../game.ts';
import { powerOf } from '../heroes/heroes.ts';
import { heroIn, sheetWearing } from '../heroes/party.ts';
import { action, ensure, snapshotOf } from '../state/action.ts';
import type { Gear, Save } from '../state/save.ts';
import { GEAR_SLOTS } from '../tables/gear-tables.ts';
import { canWear, type GearSlot, slotOf, wearers } from './gear.ts';

export function gearIn(save: Save, gearId: string): Gear {
  ensure(Object.hasOwn(save.gear, gearId), { en: 'That gear is gone.', ko: '없는 장비입니다.' });
  return save.gear[gearId];
}

function putOn(game: Game, draft: Save, heroId: string, gearId: string, wearerId: string | undefined): void {
  const hero = heroIn(game, draft, heroId);
  const gear = gearIn(draft, gearId);
  const slot = slotOf(game, gear.item);
  ensure(slot && canWear(game, hero, gear), {
    en: 'This hero cannot use that.',
    ko: '이 영웅은 쓸 수 없는 장비입니다.',
  });
  if (wearerId !== undefined) {
    const { gear: worn } = draft.heroes[wearerId];
    for (const each of GEAR_SLOTS) if (worn[each] === gearId) delete worn[each];
  }
  hero.gear[slot] = gearId;
}

/** Takes the piece from whoever wears it. */
export const equip = action((game, draft, heroId: string, gearId: string) => {
  putOn(game, draft, heroId, gearId, wearers(snapshotOf(draft)).get(gearId));
});

/** It works for any hero, so that one of a removed class holds nothing back. */
export const unequip = action((_game, draft, heroId: string, slot: GearSlot) => {
  ensure(Object.hasOwn(draft.heroes, heroId), { en: 'That hero is gone.', ko: '없는 영웅입니다.' });
  delete draft.heroes[heroId].gear[slot];
});

export interface Upgrade {
  readonly heroId: string;
  readonly gearId: string;
}

/** For each slot of these heroes, in turn, the best piece that no party member wears, where it beats what is there. */
export function upgradesFor(game: Game, save: Save, heroIds: readonly string[]): Upgrade[] {
  const inUse = [...heroIds, ...save.party.map(({ hero }) => hero)].flatMap((id) =>
    Object.values(save.heroes[id].gear),
  );
  const spare = new Set(Object.keys(save.gear));
  for (const gearId of inUse) spare.delete(gearId);
  return heroIds.flatMap((heroId) => {
    // Two pieces may each be better alone and worse together, so each is weighed with those already chosen.
    let hero = save.heroes[heroId];
    let dressed = save;
    const powerWith = (gearId?: string): number => powerOf(game, sheetWearing(game, dressed, hero, gearId));
    return GEAR_SLOTS.flatMap((slot) => {
      // An empty slot is worth filling even with a piece that adds no power, such as one for drops.
      let best: { gearId?: string; power: number } = { power: hero.gear[slot] ? powerWith() : 0 };
      for (const gearId of spare) {
        const gear = save.gear[gearId];
        if (slotOf(game, gear.item) !== slot || !canWear(game, hero, gear)) continue;
        const power = powerWith(gearId);
        if (power > best.power) best = { gearId, power };
      }
      if (best.gearId === undefined) return [];
      spare.delete(best.gearId);
      hero = { ...hero, gear: { ...hero.gear, [slot]: best.gearId } };
      dressed = { ...save, heroes: { ...save.heroes, [heroId]: hero } };
      return [{ heroId, gearId: best.gearId }];
    });
  });
}

/** One tap for the best gear of these heroes. A piece that one of them takes off is offered to the others. */
export const equipBest = action((game, draft, heroIds: readonly string[]) => {
  for (const id of heroIds) heroIn(game, draft, id);
  for (let pass = 0; pass < heroIds.length; pass++) {
    const now = snapshotOf(draft);
    const worn = wearers(now);
    for (const { heroId, gearId } of upgradesFor(game, now, heroIds))
      putOn(game, draft, heroId, gearId, worn.get(gearId));
  }
});
