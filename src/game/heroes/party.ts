import { partyLimit } from '../../combat/party-limits.ts';
import { ALL_CELLS } from '../../modes/grid/cells.ts';
import type { UnitFile } from '../../sim/input/battle-file.ts';
import { isInTown } from '../activities/stages/map.ts';
import type { Game } from '../game.ts';
import { type Bonus, slotOf } from '../items/gear.ts';
import { action, ensure, ensureCount, ensureNotSteering } from '../state/action.ts';
import { noteDeclined } from '../state/declined.ts';
import type { Formation, Hero, Save } from '../state/save.ts';
import { bonusesOf, type HeroSheet, hpOf, isUsable, leaderBonus, shareOf, sheetOf } from './heroes.ts';

export interface Member {
  readonly id: string;
  readonly cell: number;
  readonly hero: Hero;
  /** With gear and the leader's bonus. */
  readonly sheet: HeroSheet;
  readonly hp: number;
}

export function partySize(game: Game): number {
  return partyLimit(game.engine.rules, 'heroes');
}

/** The rules that let so many enemies stand against a full party. */
export function roomFor(game: Game, enemies: number): { maxParty?: number } {
  return enemies > partyLimit(game.engine.rules, 'enemies') ? { maxParty: Math.max(enemies, partySize(game)) } : {};
}

export function heroIn(game: Game, save: Save, id: string): Hero {
  const hero = Object.hasOwn(save.heroes, id) ? save.heroes[id] : undefined;
  ensure(hero && isUsable(game, hero), { en: 'That hero is not available.', ko: '사용할 수 없는 영웅입니다.' });
  return hero;
}

/**
 * A hero as it fights, for the screens and the battles alike: with gear, the town's bonuses and, in the party, the
 * leader's, which holds even after a fall. With `gearId`, as it would be with that piece on.
 */
export function sheetWearing(
  game: Game,
  save: Save,
  hero: Hero,
  gearId?: string,
  extra: readonly Bonus[] = [],
): HeroSheet {
  const slot = gearId && slotOf(game, save.gear[gearId].item);
  const dressed = slot ? { ...hero, gear: { ...hero.gear, [slot]: gearId } } : hero;
  const place = save.party.findIndex((member) => save.heroes[member.hero] === hero);
  const led = place < 0 ? [] : leaderBonus(game, save.heroes[save.party[0].hero]);
  return sheetOf(game, dressed, [
    ...bonusesOf(game, save, dressed, place === 0),
    ...shareOf(led, place === 0),
    ...extra,
  ]);
}

/** The leader first. `extras` are further bonuses for each, such as those of a party code. */
export function membersOf(game: Game, save: Save, extras: readonly (readonly Bonus[])[] = []): Member[] {
  return save.party.map(({ hero: id, cell }, place) => {
    const hero = save.heroes[id];
    const sheet = sheetWearing(game, save, hero, undefined, extras[place]);
    return { id, cell, hero, sheet, hp: hpOf(hero, sheet.maxHp) };
  });
}

export function unitOfMember({ id, cell, sheet, hp }: Member): UnitFile {
  return { ...sheet, id, cell, hp };
}

/** The mean of their shares of HP, as a whole percent. It is 0 only when all have fallen. */
export function healthPercent(units: readonly { readonly hp: number; readonly maxHp: number }[]): number {
  const percent = (100 * units.reduce((sum, { hp, maxHp }) => sum + hp / maxHp, 0)) / units.length;
  return percent > 0 ? Math.max(1, Math.floor(percent)) : 0;
}

export function partyHealth(members: readonly Member[]): number {
  return healthPercent(members.map(({ hp, sheet }) => ({ hp, maxHp: sheet.maxHp })));
}

export function restoreHeroes(draft: Save, formation: Formation): void {
  for (const { hero } of formation) Object.assign(draft.heroes[hero], { wound: 0, isFallen: false });
}

export function canSwapHeroes(game: Game, save: Save): boolean {
  return isInTown(game, save) && !save.fight;
}

/** Where a newcomer stands: on the free cell nearest the front for a defender, and nearest the back for others. */
export function freeCellFor(game: Game, save: Save, hero: Hero): number {
  const free = ALL_CELLS.filter((cell) => !save.party.some((member) => member.cell === cell));
  return game.classes.get(hero.class).role === 'defense' ? free[0] : free[free.length - 1];
}

/** Who stands where in the next battle: an activity's own heroes, or else the party. */
export function formationOf({ fight, party }: Save): Formation {
  return fight?.heroes?.map(({ id, cell }) => ({ hero: String(id), cell })) ?? party;
}

function ensureCellEach(formation: Formation): void {
  const heroes = new Set(formation.map(({ hero }) => hero));
  const cells = new Set(formation.map(({ cell }) => cell).filter((cell) => ALL_CELLS.includes(cell)));
  ensure(heroes.size === formation.length && cells.size === formation.length, {
    en: 'Each hero needs a cell of their own.',
    ko: '영웅마다 서로 다른 칸에 서야 합니다.',
  });
}

function placeFighters(game: Game, draft: Save, formation: Formation): void {
  const own = draft.fight?.heroes;
  if (!own) {
    placeParty(game, draft, formation);
    return;
  }
  ensureNotSteering(draft);
  for (const unit of own) unit.cell = formation.find(({ hero }) => hero === unit.id)?.cell ?? unit.cell;
  ensureCellEach(formationOf(draft));
}

function placeParty(game: Game, draft: Save, formation: Formation): void {
  ensureNotSteering(draft);
  ensureCount(formation.length, partySize(game));
  const heroes = new Set(formation.map(({ hero }) => hero));
  for (const id of heroes) heroIn(game, draft, id);
  ensureCellEach(formation);
  const isSameParty = heroes.size === draft.party.length && draft.party.every(({ hero }) => heroes.has(hero));
  ensure(isSameParty || canSwapHeroes(game, draft), {
    en: 'Heroes can be swapped only in town.',
    ko: '영웅 교체는 마을에서만 할 수 있습니다.',
  });
  // Whoever the player sends to the bench is not suggested again.
  for (const { hero } of draft.party) if (!heroes.has(hero)) noteDeclined(draft, `swap ${hero}`);
  draft.party = formation.map(({ hero, cell }) => ({ hero, cell }));
}

/** Sets who stands where, and who leads. Outside a town it must be the same heroes. */
export const arrange = action(placeFighters);

/** Moves a member to a cell. Whoever stood there takes the cell that was left. */
export const moveHero = action((game, draft, heroId: string, cell: number) => {
  const from = formationOf(draft).find(({ hero }) => hero === heroId)?.cell;
  ensure(from, { en: 'That hero is not in the party.', ko: '파티에 없는 영웅입니다.' });
  const moved = formationOf(draft).map((member) => {
    if (member.hero === heroId) return { hero: heroId, cell };
    return member.cell === cell ? { hero: member.hero, cell: from } : member;
  });
  placeFighters(game, draft, moved);
});

/** `slot` counts from 0. */
export const savePreset = action((game, draft, slot: number) => {
  ensureCount(slot + 1, game.settings.presets);
  while (draft.presets.length <= slot) draft.presets.push([]);
  draft.presets[slot] = draft.party.map(({ hero, cell }) => ({ hero, cell }));
});

/** The present party on a preset's cells. Members whom it does not name take the cells of those who are absent. */
function onCellsOf(preset: Formation, party: Formation): Formation {
  const named = preset.filter(({ hero }) => party.some((member) => member.hero === hero));
  const others = party.filter(({ hero }) => !named.some((member) => member.hero === hero));
  const wanted = new Set([...preset.map(({ cell }) => cell), ...others.map(({ cell }) => cell), ...ALL_CELLS]);
  const free = [...wanted].filter((cell) => !named.some((member) => member.cell === cell));
  const placed = [...named, ...others.map(({ hero }, index) => ({ hero, cell: free[index] }))];
  // Without the preset's leader, the present one stays.
  const leader = (named[0] === preset[0] ? preset : party)[0].hero;
  return [...placed.filter(({ hero }) => hero === leader), ...placed.filter(({ hero }) => hero !== leader)];
}

/** The heroes of a preset whom loading it here and now would not bring. */
export function absentFromPreset(game: Game, save: Save, slot: number): string[] {
  const comes = (id: string): boolean =>
    canSwapHeroes(game, save) ? isUsable(game, save.heroes[id]) : save.party.some(({ hero }) => hero === id);
  return (save.presets[slot] ?? []).map(({ hero }) => hero).filter((id) => !comes(id));
}

/** In town it brings the preset's heroes. Elsewhere it only moves those who are there. */
export const loadPreset = action((game, draft, slot: number) => {
  const preset = (draft.presets[slot] ?? []).filter(
    ({ hero }) => draft.heroes[hero] && isUsable(game, draft.heroes[hero]),
  );
  ensure(preset.length > 0, { en: 'That preset is empty.', ko: '비어 있는 프리셋입니다.' });
  const canSwap = canSwapHeroes(game, draft);
  placeParty(game, draft, canSwap ? preset.slice(0, partySize(game)) : onCellsOf(preset, draft.party));
});

/** Brings a hero into the party: on the cell of `outId`, or without one on the first free cell. */
export const swapHero = action((game, draft, inId: string, outId?: string) => {
  const cell = ALL_CELLS.find((free) => !draft.party.some((member) => member.cell === free)) ?? 0;
  const swapped = draft.party.map((member) => (member.hero === outId ? { hero: inId, cell: member.cell } : member));
  placeParty(game, draft, outId === undefined ? [...swapped, { hero: inId, cell }] : swapped);
});

export const countFallen = (save: Save): number => save.party.filter(({ hero }) => save.heroes[hero].isFallen).length;
