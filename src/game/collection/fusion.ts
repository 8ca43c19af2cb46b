import { ensureInTown } from '../activities/stages/field.ts';
import { ensureOpen } from '../features.ts';
import type { Game } from '../game.ts';
import { enlist, isAtCap, isUsable, rollHeroKind } from '../heroes/heroes.ts';
import { heroIn } from '../heroes/party.ts';
import { noGains } from '../items/carried-loot.ts';
import { award } from '../items/prizes.ts';
import { action, ensure, snapshotOf } from '../state/action.ts';
import { rollAmong, rollChance } from '../state/luck.ts';
import type { Hero, Save } from '../state/save.ts';

/** Why a hero can never be used up, if so. */
export function protectionOf(save: Save, id: string): 'locked' | 'placed' | undefined {
  if (save.heroes[id].isLocked) return 'locked';
  if (save.party.some(({ hero }) => hero === id)) return 'placed';
  return undefined;
}

export type Warning = 'main' | 'limited' | 'starter' | 'enhanced' | 'trained' | 'preset';

/** Why using this hero up needs the player's word. */
export function warningsFor(game: Game, save: Save, id: string): Warning[] {
  const { palette, character, enhance, skillLevel } = save.heroes[id];
  const warnings: (Warning | false | undefined)[] = [
    game.legends.find(palette)?.kind,
    character !== undefined && 'starter',
    enhance > 0 && 'enhanced',
    skillLevel > 1 && 'trained',
    presetsWith(save, id).length > 0 && 'preset',
  ];
  return warnings.filter((warning): warning is Warning => Boolean(warning));
}

/** Their slots, from 0. */
export function presetsWith({ presets }: Save, id: string): number[] {
  return presets.flatMap((preset, slot) => (preset.some(({ hero }) => hero === id) ? [slot] : []));
}

/** The heroes of a grade that a bulk action may use up: none that is protected, or that would need a warning. */
export function sparesOf(game: Game, save: Save, grade: number): string[] {
  return Object.keys(save.heroes).filter((id) => {
    const hero = save.heroes[id];
    const isKnown = isUsable(game, hero) && game.palettes.find(hero.palette) !== undefined;
    return hero.grade === grade && isKnown && !protectionOf(save, id) && warningsFor(game, save, id).length === 0;
  });
}

/** Takes a hero out of the save. Gear is only referred to, so what the hero wore is spare again. */
function useUp(game: Game, draft: Save, id: string, isConfirmed: boolean): Hero {
  const hero = heroIn(game, draft, id);
  ensure(!protectionOf(draft, id), {
    en: 'A hero who is locked or in the party cannot be used up.',
    ko: '잠겼거나 파티에 있는 영웅은 사용할 수 없습니다.',
  });
  ensure(isConfirmed || warningsFor(game, draft, id).length === 0, {
    en: 'A hero who is named, enhanced, trained or in a preset needs your confirmation.',
    ko: '이름 있는 영웅, 강화하거나 수련한 영웅, 프리셋에 있는 영웅은 확인이 필요합니다.',
  });
  delete draft.heroes[id];
  draft.presets = draft.presets.map((preset) => preset.filter((member) => member.hero !== id));
  return hero;
}

/** The new hero keeps the higher skill level of the two, so that its books are not wasted. */
function fusePair(game: Game, draft: Save, ids: readonly string[], isConfirmed: boolean): string {
  const [first, second] = ids.map((id) => useUp(game, draft, id, isConfirmed));
  ensure(first.grade === second.grade && first.grade < game.topGrade && isAtCap(game, first) && isAtCap(game, second), {
    en: `Fusion takes two heroes of one grade below ★${game.topGrade}, both at max level.`,
    ko: `합성에는 ★${game.topGrade} 미만의 같은 등급, 최고 레벨 영웅 둘이 필요합니다.`,
  });
  const grade = first.grade + 1;
  const mains = game.legends.all.filter(({ kind }) => kind === 'main');
  const isMain = mains.length > 0 && rollChance(draft, game.grades.get(grade).mainChance);
  const id = enlist(draft, isMain ? { ...rollAmong(draft, mains), grade } : rollHeroKind(game, draft, grade));
  draft.heroes[id].skillLevel = Math.max(first.skillLevel, second.skillLevel);
  return id;
}

export const fuse = action((game, draft, firstId: string, secondId: string, isConfirmed: boolean = false) => {
  ensureOpen(game, draft, 'fusion');
  const heroes = [fusePair(game, draft, [firstId, secondId], isConfirmed)];
  draft.report = { kind: 'prize', source: 'fusion', gains: { ...noGains(), heroes } };
});

export function fusablePairs(game: Game, save: Save, grade: number): string[][] {
  const ready = grade < game.topGrade ? sparesOf(game, save, grade).filter((id) => isAtCap(game, save.heroes[id])) : [];
  return Array.from({ length: Math.floor(ready.length / 2) }, (_, pair) => ready.slice(2 * pair, 2 * pair + 2));
}

export const fuseAll = action((game, draft, grade: number) => {
  ensureOpen(game, draft, 'fusion');
  const pairs = fusablePairs(game, snapshotOf(draft), grade);
  ensure(pairs.length > 0, {
    en: 'No two spare heroes of that grade are at max level.',
    ko: '합성할 최고 레벨 영웅이 둘 이상 없습니다.',
  });
  const heroes = pairs.map((pair) => fusePair(game, draft, pair, false));
  draft.report = { kind: 'prize', source: 'fusion', gains: { ...noGains(), heroes } };
});

function releaseHeroes(game: Game, draft: Save, ids: readonly string[], isConfirmed: boolean): void {
  ensureInTown(game, draft);
  ensure(ids.length > 0, { en: 'There is nobody to release.', ko: '방출할 영웅이 없습니다.' });
  const gold = ids.reduce((sum, id) => sum + game.grades.get(useUp(game, draft, id, isConfirmed).grade).releaseGold, 0);
  const gains = noGains();
  award(game, draft, gains, { gold });
  draft.report = { kind: 'prize', source: 'release', gains };
}

export const release = action((game, draft, id: string, isConfirmed: boolean = false) =>
  releaseHeroes(game, draft, [id], isConfirmed),
);

export const releaseAll = action((game, draft, grade: number) =>
  releaseHeroes(game, draft, sparesOf(game, snapshotOf(draft), grade), false),
);

export const setLocked = action((game, draft, id: string, isLocked: boolean) => {
  heroIn(game, draft, id).isLocked = isLocked;
});
