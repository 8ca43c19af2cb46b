import { SIDE_NAMES } from '../../combat/sides.ts';
import type { Content } from '../../content/content.ts';
import { NEUTRAL_ELEMENT } from '../../content/core-tables.ts';
import { HERO_MODELS, modelsTable, palettesTable, UNIT_MODELS, VARIANTS } from '../../mods/presentation.ts';
import type { Combatant } from '../../sim/results/recording.ts';
import type { Look, Palette } from '../contracts.ts';

/** Higher grades wear the ornament of this one. */
export const FINEST_GRADE = 6;

type Unit = Pick<Combatant, 'id' | 'unit' | 'side' | 'kind' | 'fields'>;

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
  emblem: undefined,
};

function modelOf({ id, unit, side, kind, fields }: Unit): string {
  if (kind === 'obstacle') return id.startsWith('keg') ? 'keg' : 'barricade';
  const named = UNIT_MODELS.find((model) => model === (fields.model ?? unit));
  if (named) return named;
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
  const chosen = palettes.find((palette) => palette.id === fields.palette);
  if (chosen) return chosen;
  const colours = palettes.filter(({ emblem }) => !emblem);
  const matching = colours.filter(({ element }) => element === (fields.element ?? NEUTRAL_ELEMENT));
  const choices = matching.length > 0 ? matching : colours;
  // A class keeps its colours from battle to battle, and the two bundled classes of an element never share them.
  const classes: readonly unknown[] = HERO_MODELS;
  const classIndex = classes.indexOf(unit);
  const choice = classIndex < 0 ? letterSum(id) : Math.floor(classIndex / 2);
  return choices[choice % choices.length] ?? PLAIN_PALETTE;
}

export function lookOf(content: Content, unit: Unit): Look {
  const { fields } = unit;
  const grade = Math.ceil(Number(fields.grade) || (Number(fields.level) || 1) / LEVELS_PER_GRADE);
  const fromFile = content.rows(modelsTable).find(({ id }) => id === (fields.model ?? unit.unit))?.id;
  return {
    model: modelOf(unit),
    ...(fromFile !== undefined && { fromFile }),
    palette: paletteOf(content, unit),
    grade: Math.min(Math.max(grade, 1), FINEST_GRADE),
    variant: VARIANTS.find((variant) => variant === fields.variant),
  };
}

/** Only a hero's body wears a palette and a grade. */
export function isDressed({ model, fromFile }: Look): boolean {
  return fromFile === undefined && HERO_MODELS.some((hero) => hero === model);
}
