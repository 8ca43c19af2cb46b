/** What a player could try before the next attempt. The rules may refuse any of it. */

import { sumOf } from '../../ecs/math.ts';
import { expToReach } from '../../game/collection/experience.ts';
import { memberIds, movedIn, type Step, strongestOnBench } from '../../game/fighting/strengthening.ts';
import type { Game } from '../../game/game.ts';
import { levelCap, powerOf } from '../../game/heroes/heroes.ts';
import { moveHero, sheetWearing } from '../../game/heroes/party.ts';
import { canWear } from '../../game/items/gear.ts';
import { offersIn } from '../../game/items/shop.ts';
import type { Save } from '../../game/state/save.ts';

const LEVELS_TRIED = [1, 2, 3, 5, 10, 20];

/** Each hero to each other free cell. Whoever stands there takes the cell that was left. */
export function movesOf(game: Game, save: Save, cells: readonly number[]): Step[] {
  const formations = save.party.flatMap(({ hero, cell: from }) =>
    cells.filter((cell) => cell !== from).map((cell) => moveHero(game, save, hero, cell).party),
  );
  const distinct = new Map(formations.map((formation) => [JSON.stringify(formation), formation]));
  return [...distinct.values()].map((formation) => ({ kind: 'move', formation }));
}

/** Each piece in the shop, for each member whose power it would raise. */
function purchasesOf(game: Game, save: Save): Step[] {
  return offersIn(game, save.place.region).flatMap((offer) => {
    const piece = { item: offer.item, rarity: offer.rarity ?? '', options: [] };
    const stocked = { ...save, gear: { ...save.gear, offered: piece } };
    const powerWith = (id: string, gearId?: string): number =>
      powerOf(game, sheetWearing(game, stocked, save.heroes[id], gearId));
    return memberIds(save)
      .filter((id) => canWear(game, save.heroes[id], piece) && powerWith(id, 'offered') > powerWith(id))
      .map((heroId): Step => ({ kind: 'buy', ...offer, heroId }));
  });
}

/** The next level, and the highest that the experience pool can pay for. */
function levellingsOf(game: Game, save: Save, heroIds: readonly string[]): Step[] {
  const heroes = heroIds.map((id) => save.heroes[id]).filter((hero) => expToReach(game, hero) > 0);
  if (heroes.length < Math.min(2, heroIds.length)) return [];
  const lowest = Math.min(...heroes.map(({ level }) => level)) + 1;
  const highest = Math.max(...heroes.map(({ grade }) => levelCap(game, grade)));
  const paidFor = Array.from({ length: highest - lowest + 1 }, (_, above) => lowest + above).filter(
    (level) => sumOf(heroes.map((hero) => expToReach(game, hero, level))) <= save.expPool,
  );
  const levels = new Set([...paidFor.slice(0, 1), ...paidFor.slice(-1)]);
  return [...levels].map((level) => ({ kind: 'level', heroIds, level }));
}

export function strengtheningsOf(game: Game, save: Save): Step[] {
  const members = memberIds(save);
  const classes = new Set(members.map((id) => save.heroes[id].class));
  const groups = [...members.map((id) => [id]), ...(members.length > 1 ? [members] : [])];
  return [
    { kind: 'equip' },
    ...members.slice(1).map((heroId): Step => ({ kind: 'lead', heroId })),
    ...members.map((heroId): Step => ({ kind: 'train', heroId })),
    ...[...classes].map((heroClass): Step => ({ kind: 'trainClass', class: heroClass })),
    ...strongestOnBench(game, save).flatMap((inId) => members.map((outId): Step => ({ kind: 'recruit', inId, outId }))),
    ...purchasesOf(game, save),
    ...groups.flatMap((heroIds) => levellingsOf(game, save, heroIds)),
    ...LEVELS_TRIED.map((levels): Step => ({ kind: 'levels', levels })),
  ];
}

/** Steps of one family are other ways to do the same thing, so only its best are worth telling. */
export function familyOf(save: Save, step: Step): string {
  switch (step.kind) {
    case 'move':
      return movedIn(save, step.formation).length > 2 ? 'formation' : step.kind;
    case 'recruit':
      return `${step.kind} ${step.inId}`;
    case 'buy':
      return `${step.kind} ${step.heroId}`;
    case 'lead':
      return step.kind;
    default:
      return JSON.stringify(step);
  }
}
