import type { Stage } from '../../game.ts';
import type { Gains, Save } from '../../state/save.ts';

export interface ItemPrize {
  readonly item: string;
  /** Of a piece of gear. */
  readonly rarity?: string;
  count: number;
}

/** Splits the gains of a first clear into the stage's own items, and what is left without those, its gems and any heroes. */
export function splitFirstClear(save: Save, stage: Stage, gains: Gains): { prizes: ItemPrize[]; rest: Gains } {
  const prizes: ItemPrize[] = [];
  const gear = [...gains.gear];
  const items = { ...gains.items };
  for (const item of stage.items) {
    // The stage pays after its monsters, which may have dropped the same item.
    const index = gear.findLastIndex((id) => save.gear[id]?.item === item);
    const rarity = index < 0 ? undefined : save.gear[gear.splice(index, 1)[0]].rarity;
    if (items[item] > 1) items[item]--;
    else delete items[item];
    const same = prizes.find((prize) => prize.item === item && prize.rarity === rarity);
    if (same) same.count++;
    else prizes.push({ item, rarity, count: 1 });
  }
  return { prizes, rest: { ...gains, gear, items, heroes: [], gems: gains.gems - stage.gems } };
}
