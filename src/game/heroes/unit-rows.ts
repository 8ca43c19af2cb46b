import { MOST_HP, MOST_STAT } from '../../combat/components.ts';
import type { Row } from '../../content/table.ts';

export interface LeveledSkill {
  readonly id: string;
  readonly level: number;
}

type CoreStat = 'maxHp' | 'attack' | 'defense';

export function skillList(row: Row): readonly LeveledSkill[] {
  return (row.skills as readonly LeveledSkill[] | undefined) ?? [];
}

/** A hero's or monster's stats, each put through `scale` and kept within what the engine takes. */
export function coreStats(
  row: Row,
  scale: (base: number, stat: CoreStat) => number,
): Record<CoreStat, number> & { attackMax?: number } {
  const scaled = (field: string, stat: CoreStat, most: number): number =>
    Math.min(most, scale(Number(row[field]), stat));
  return {
    maxHp: Math.max(1, scaled('maxHp', 'maxHp', MOST_HP)),
    attack: scaled('attack', 'attack', MOST_STAT),
    defense: scaled('defense', 'defense', MOST_STAT),
    ...(row.attackMax !== undefined && { attackMax: scaled('attackMax', 'attack', MOST_STAT) }),
  };
}
