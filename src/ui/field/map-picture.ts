import { useMemo } from 'preact/hooks';
import {
  countStars,
  type Game,
  isCleared,
  isSeen,
  isUnlocked,
  type Point,
  type Region,
  type Save,
  type Stage,
  starsOf,
} from '../../game/index.ts';
import { biomeIn } from '../../game/tables/biomes.ts';
import type { FieldMarker, FieldPicture } from '../../render/field/contracts.ts';
import { lookOf } from '../../render/figures/look.ts';
import { lookOfHero, townName } from '../adventure/names.tsx';
import { stageNumber, stageTitle } from '../adventure/stage-text.ts';
import { language, say } from '../language.ts';

const STAGE_STATES = {
  locked: { en: '{title}, locked', ko: '{title}, 잠김' },
  open: { en: '{title}, next', ko: '{title}, 다음 목표' },
  done: { en: '{title}, {stars} of 3 stars', ko: '{title}, 별 {stars}개' },
};

function stageMarker(game: Game, save: Save, stage: Stage): FieldMarker {
  const lastWave = game.waves.get(stage.waves[stage.waves.length - 1]);
  const monsters = lastWave.enemies.map(({ unit }) => game.monsters.get(unit));
  const guard = monsters.find(({ boss }) => boss) ?? monsters[0];
  const unit = String(guard.id);
  const stars = countStars(starsOf(save, stage));
  const reached = isCleared(save, stage) ? 'done' : 'open';
  const state = isUnlocked(game, save, stage) ? reached : 'locked';
  return {
    id: `stage ${stage.id}`,
    x: stage.x,
    y: stage.y,
    kind: guard.boss ? 'boss' : 'stage',
    state,
    stars,
    label: stageNumber(stage),
    description: say(STAGE_STATES[state], { title: stageTitle(game, stage), stars }),
    look: lookOf(game.content, { id: unit, unit, side: 'enemies', kind: 'listed', fields: guard }),
  };
}

function markersOf(game: Game, save: Save, region: Region): FieldMarker[] {
  const isHere = (row: { region: string }): boolean => row.region === region.id;
  const name = townName(region);
  const chests = game.chests.all.filter(isHere).map(({ id, x, y }): FieldMarker => {
    const isEmpty = save.openedChests.includes(id);
    const description = say(isEmpty ? { en: 'Empty chest', ko: '빈 상자' } : { en: 'Chest', ko: '보물 상자' });
    return { id: `chest ${id}`, x, y, kind: 'chest', state: isEmpty ? 'done' : 'open', label: '', description };
  });
  return [
    { id: 'town', x: region.x, y: region.y, kind: 'town', state: 'open', label: name, description: name },
    ...game.stages.all.filter(isHere).map((stage) => stageMarker(game, save, stage)),
    ...chests,
  ];
}

/** Each part keeps its identity until it changes, which is how the scene knows what to build again. */
export function usePicture(game: Game, save: Save, path: readonly Point[]): FieldPicture {
  const region = game.regions.get(save.place.region);
  const tiles = useMemo(
    () => (game.maps.get(region.id) ?? []).map((row) => row.map((tile) => tile?.look ?? 'void')),
    [region],
  );
  const isSeenAt = useMemo(() => (x: number, y: number) => isSeen(save, region.id, { x, y }), [region, save.explored]);
  const markers = useMemo(() => markersOf(game, save, region), [region, save.stars, save.openedChests, language.value]);
  const party = useMemo(
    () => save.party.map(({ hero }) => lookOfHero(game, save.heroes[hero])),
    [save.party, save.heroes],
  );
  const isFallen = save.party.map(({ hero }) => save.heroes[hero].isFallen);
  return {
    biome: biomeIn(game.engine.content, region.biome),
    tiles,
    isSeen: isSeenAt,
    markers,
    party,
    isFallen,
    at: save.place,
    path,
  };
}
