import { percentOf } from '../../../ecs/math.ts';
import type { Chest, Game, Region, Stage } from '../../game.ts';
import { membersOf, restoreHeroes } from '../../heroes/party.ts';
import { bank, findGems, findGold, findItem, noGains } from '../../items/carried-loot.ts';
import { action, ensure, ensureFree, pay } from '../../state/action.ts';
import { rollAmong, rollByWeight, rollChance } from '../../state/luck.ts';
import type { Gains, Save } from '../../state/save.ts';
import { isWalkable, type Point, type Tile } from '../../tables/field-tables.ts';
import { percentWith } from '../../town/bonuses.ts';
import { firstWave } from '../facing.ts';
import { isDeepGround } from './depth.ts';
import { chestAt, encounterChance, isInTown, reveal, stageAt, stepsApart, tileAt } from './map.ts';
import { isUnlocked, openRegions } from './progress.ts';

/** A town banks the pack, heals and revives everyone, and tops up supplies. */
function rest(game: Game, draft: Save): Gains {
  restoreHeroes(draft, draft.party);
  draft.depth = 0;
  draft.supplies = Math.max(draft.supplies, game.settings.townSupplies);
  return bank(draft);
}

export function moveToTown(game: Game, draft: Save, { id, x, y }: Region): void {
  draft.place = { region: id, x, y };
  reveal(game, draft);
  rest(game, draft);
}

function comeHome(game: Game, draft: Save): void {
  const gains = rest(game, draft);
  const hasBrought = gains.gold > 0 || gains.gear.length > 0 || Object.keys(gains.items).length > 0;
  if (hasBrought) draft.report = { kind: 'homecoming', gains };
}

function openChest(game: Game, draft: Save, chest: Chest): void {
  const gains = noGains();
  draft.openedChests.push(chest.id);
  findGold(draft, gains, chest.gold);
  findGems(draft, gains, chest.gems);
  for (const item of chest.items) findItem(game, draft, gains, item, chest.rarity);
  draft.report = { kind: 'chest', gains };
}

/** Monsters are as strong as those of the nearest stage that is open, so a wanderer never meets the end of the game. */
function nearestOpenStage(game: Game, save: Save): Stage | undefined {
  const { place } = save;
  const open = game.stages.all.filter((stage) => stage.region === place.region && isUnlocked(game, save, stage));
  return open.toSorted((a, b) => stepsApart(a, place) - stepsApart(b, place))[0];
}

function meetEnemies(game: Game, draft: Save, tile: Tile): void {
  const groups = game.encounters.filter((row) => row.region === draft.place.region && row.tile === tile.id);
  const stage = nearestOpenStage(game, draft);
  if (groups.length === 0 || !stage) return;
  const wave = game.waves.get(rollByWeight(draft, groups).wave);
  draft.fight = firstWave('encounters', {
    wave: wave.id,
    stage: stage.id,
    tile: tile.id,
    isElite: rollChance(draft, tile.eliteChance),
    shinyCell: rollChance(draft, game.settings.shinyChance) ? rollAmong(draft, wave.enemies).cell : 0,
    ...(isDeepGround(tile) && draft.depth > 0 && { depth: draft.depth }),
  });
}

export function noteSiteReached({ sitesReached }: Save, { id }: Stage): void {
  if (!sitesReached.includes(id)) sitesReached.push(id);
}

/** One step to a neighbouring tile. It may leave a `fight` or a `report` in the save. */
export const step = action((game, draft, to: Point) => {
  ensureFree(draft);
  const { region } = draft.place;
  const tile = tileAt(game, region, to);
  ensure(isWalkable(tile) && stepsApart(draft.place, to) === 1, {
    en: 'The party cannot go there.',
    ko: '그쪽으로는 갈 수 없습니다.',
  });
  delete draft.report;
  draft.place = { region, x: to.x, y: to.y };
  reveal(game, draft);
  const stage = stageAt(game, region, to);
  if (stage) noteSiteReached(draft, stage);
  const chest = chestAt(game, region, to);
  if (chest && !draft.openedChests.includes(chest.id)) openChest(game, draft, chest);
  if (tile.look === 'town') comeHome(game, draft);
  else if (rollChance(draft, encounterChance(game, region, to))) meetEnemies(game, draft, tile);
});

export function needsCamp(save: Save): boolean {
  return save.party.some(({ hero }) => !save.heroes[hero].isFallen && save.heroes[hero].wound > 0);
}

export function campHealPercent(game: Game, save: Save): number {
  return Math.round((game.settings.campHealPercent * percentWith(game, save, 'camp')) / 100);
}

export const camp = action((game, draft) => {
  ensureFree(draft);
  ensure(needsCamp(draft), {
    en: 'Nobody standing is hurt. Only a town revives the fallen.',
    ko: '치료할 영웅이 없습니다. 쓰러진 영웅은 마을에서만 되살아납니다.',
  });
  pay(draft, 'supplies', game.settings.campSupplies);
  for (const { hero, sheet, hp } of membersOf(game, draft)) {
    if (hp > 0) hero.wound = Math.max(0, sheet.maxHp - hp - percentOf(sheet.maxHp, campHealPercent(game, draft)));
  }
});

export function ensureInTown(game: Game, save: Save): void {
  ensureFree(save);
  ensure(isInTown(game, save), { en: 'That can be done only in town.', ko: '마을에서만 할 수 있습니다.' });
}

/** From one town to another. */
export const travel = action((game, draft, regionId: string) => {
  ensureInTown(game, draft);
  const region = openRegions(game, draft).find(({ id }) => id === regionId);
  ensure(region, { en: 'The way there is not open yet.', ko: '아직 길이 열리지 않았습니다.' });
  moveToTown(game, draft, region);
});

export const dismissReport = action((_game, draft) => {
  delete draft.report;
});
