import type { Drop, ROUND_LIMIT_RULES, Role } from '../../combat/components.ts';

/** The rules of the core. Mods add their own keys. */
export interface RuleSettings {
  maxParty?: number;
  elementPercent?: number;
  minDamage?: number;
  roundLimit?: number;
  atRoundLimit?: (typeof ROUND_LIMIT_RULES)[number];
  overtimePercent?: number;
  maxRounds?: number;
  expPerLevel?: number;
  [rule: string]: unknown;
}

/** A unit gives `id`, `maxHp`, `attack` and `defense`, or names a table row in `unit`. */
export interface UnitFile {
  cell: number;
  unit?: string;
  id?: string;
  name?: string;
  maxHp?: number;
  hp?: number;
  attack?: number;
  defense?: number;
  element?: string;
  role?: Role;
  level?: number;
  luck?: number;
  dropBonus?: number;
  gold?: number;
  drops?: readonly Drop[];
  [field: string]: unknown;
}

/** A battle as it is written in JSON. The engine checks it, so parsed JSON can be passed as it is. */
export interface BattleFile<Unit = UnitFile> {
  combatId?: string;
  seed?: number;
  rankBonus?: number;
  rules?: RuleSettings;
  heroes: readonly Unit[];
  enemies: readonly Unit[];
  [field: string]: unknown;
}

/** A battle of any mode. Off the grid, units have the mode's own fields in place of `cell`. */
export type AnyBattleFile = BattleFile<Partial<UnitFile>>;
