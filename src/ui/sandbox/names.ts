import type { SideName } from '../../combat/sides.ts';
import type { Content } from '../../content/content.ts';
import type { Wording } from '../../content/wording.ts';
import type { UnitFile } from '../../sim/input/battle-file.ts';
import { UNIT_TABLE_NAMES } from '../../sim/input/unit-tables.ts';
import { say } from '../language.ts';
import type { Spot } from './edits.ts';

export const SIDES: Readonly<Record<SideName, Wording>> = {
  heroes: { en: 'Heroes', ko: '아군' },
  enemies: { en: 'Enemies', ko: '적군' },
};

export const TABLES = {
  heroes: { en: 'Heroes', ko: '영웅' },
  monsters: { en: 'Monsters', ko: '몬스터' },
  terrain: { en: 'Terrain', ko: '지형' },
} satisfies Record<string, Wording>;

export function idsIn(content: Content, table: string): string[] {
  return (content.tables.get(table) ?? []).map(({ id }) => String(id));
}

/** A file may name a row in any letter case, or by an alias. */
export function idIn(content: Content, table: string, text: unknown): string | undefined {
  return typeof text === 'string' ? content.names.find(table, text) : undefined;
}

export function nameIn(content: Content, table: string, text: string): string {
  const name = content.nameOf(table, idIn(content, table, text) ?? text);
  return name ? say(name) : text;
}

export function unitName(content: Content, unit: Partial<UnitFile>): string {
  // A named hero's battle file has the English name of their palette.
  const palette = content.nameOf('palettes', String(unit.palette));
  if (typeof unit.name === 'string') return palette?.en === unit.name ? say(palette) : unit.name;
  const row = idIn(content, 'units', unit.unit) ?? '';
  const table = UNIT_TABLE_NAMES.find((name) => content.indexOf(name, row) >= 0);
  if (table) return nameIn(content, table, row);
  return typeof unit.id === 'string' ? unit.id : '?';
}

export function spotName({ side, cell }: Spot): string {
  return say({ en: '{side}, cell {cell}', ko: '{side} {cell}번 칸' }, { side: say(SIDES[side]), cell });
}
