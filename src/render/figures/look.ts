import type { Content } from '../../content/content.ts';
import { NEUTRAL_ELEMENT } from '../../content/core-tables.ts';
import { SIDE_NAMES } from '../../ecs/grid.ts';
import { palettesTable } from '../../mods/presentation.ts';
import type { Combatant } from '../../sim/recording.ts';
import type { Look, Palette } from '../contracts.ts';
import { HERO_MODELS, isModelName, type ModelName } from './model-names.ts';

type Unit = Pick<Combatant, 'id' | 'unit' | 'side' | 'kind' | 'fields'>;

export const TOP_GRADE = 6;
const LEVELS_PER_GRADE = 10;

/** For a content folder whose palettes table is empty. */
const PLAIN_PALETTE: Palette = {
  id: 'plain',
  name: 'Plain',
  nameKo: '기본',
  element: NEUTRAL_ELEMENT,
  main: '#6b7689',
  trim: '#dfe6f0',
  hair: '#2c2a3d',
  skin: '#f6cfa8',
};

function modelOf({ id, unit, side, kind, fields }: Unit): ModelName {
  if (kind === 'obstacle') return id.startsWith('keg') ? 'keg' : 'barricade';
  if (isModelName(unit)) return unit;
  const isHero = side === SIDE_NAMES[0];
  if (fields.role === 'attack') return isHero ? 'archer' : 'goblin';
  if (fields.role === 'utility') return isHero ? 'mage' : 'imp';
  return isHero ? 'warrior' : 'slime';
}

function letterSum(text: string): number {
  return [...text].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
}

function paletteOf(content: Content, { id, unit, fields }: Unit): Palette {
  const palettes = content.rows(palettesTable);
  const matching = palettes.filter(({ element }) => element === (fields.element ?? NEUTRAL_ELEMENT));
  const choices = matching.length > 0 ? matching : palettes;
  // A class keeps its colours from battle to battle, and the two bundled classes of an element never share them.
  const classes: readonly ModelName[] = HERO_MODELS;
  const classIndex = isModelName(unit) ? classes.indexOf(unit) : -1;
  const choice = classIndex < 0 ? letterSum(id) : Math.floor(classIndex / 2);
  return choices[choice % choices.length] ?? PLAIN_PALETTE;
}

export function lookOf(content: Content, unit: Unit): Look {
  const grade = Math.ceil((Number(unit.fields.level) || 1) / LEVELS_PER_GRADE);
  return { model: modelOf(unit), palette: paletteOf(content, unit), grade: Math.min(Math.max(grade, 1), TOP_GRADE) };
}
