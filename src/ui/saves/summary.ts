import type { Wording } from '../../content/wording.ts';
import type { Save } from '../../game/state/save.ts';

interface Figure {
  readonly name: Wording;
  of(save: Save): number;
}

const STAGES: Figure = {
  name: { en: 'Stages', ko: '스테이지' },
  of: (save) => Object.values(save.stars).filter((mask) => mask > 0).length,
};
const LEVEL: Figure = {
  name: { en: 'Top level', ko: '최고 레벨' },
  of: (save) => Object.values(save.heroes).reduce((top, hero) => Math.max(top, hero.level), 0),
};
const BATTLES: Figure = { name: { en: 'Battles', ko: '전투' }, of: (save) => save.battles };

/** Enough to tell one save from another in a list. */
export const BRIEF_FIGURES = [STAGES, LEVEL, BATTLES];

export const ALL_FIGURES: readonly Figure[] = [
  ...BRIEF_FIGURES,
  { name: { en: 'Heroes', ko: '영웅' }, of: (save) => Object.keys(save.heroes).length },
  { name: { en: 'Gear', ko: '장비' }, of: (save) => Object.keys(save.gear).length },
  { name: { en: 'Gold', ko: '골드' }, of: (save) => save.gold + save.pack.gold },
  { name: { en: 'Gems', ko: '보석' }, of: (save) => save.gems },
];
