import { SIDE_NAMES } from '../../combat/sides.ts';
import { InputError } from '../../content/problems.ts';
import { isObject } from '../../content/values.ts';
import { biomeIn } from '../../game/tables/biomes.ts';
import { isCell } from '../../modes/grid/cells.ts';
import type { Biome } from '../../render/contracts.ts';
import type { Engine } from '../../sim/engine.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { decodeLink, encodeLink } from '../../sim/replay/link.ts';
import { readBattle } from '../game-files.ts';
import { modsParameter, refuseWithoutMods } from '../needed-mods.ts';
import { hrefOf } from '../route.ts';
import { onGrid } from './on-grid.ts';

const READY_BATTLE = 'examples/forest.json';
const PASSED_ON = ['speed', 'round'];

export interface Opening {
  readonly battle: BattleFile;
  readonly biome: Biome;
  /** Why the address could not be followed. */
  readonly refusal?: unknown;
}

function isOnCell(value: unknown): value is Readonly<Record<string, unknown>> {
  return isObject(value) && isCell(value.cell as number);
}

function fitsGrid(units: unknown): boolean {
  return Array.isArray(units) && units.every(isOnCell) && new Set(units.map(({ cell }) => cell)).size === units.length;
}

function isPatch(patch: unknown): boolean {
  return isOnCell(patch) && SIDE_NAMES.some((side) => side === patch.side) && typeof patch.type === 'string';
}

/** A link may hold an unfinished setup, which a reload must not lose. It only has to fit on the board. */
function fitsBoard(value: unknown): value is BattleFile {
  if (!isObject(value)) return false;
  const { heroes, enemies, rules = {}, terrain = [] } = value;
  return fitsGrid(heroes) && fitsGrid(enemies) && isObject(rules) && Array.isArray(terrain) && terrain.every(isPatch);
}

function battleInLink(engine: Engine, data: string): BattleFile {
  const value = decodeLink(data);
  if (fitsBoard(value)) return value;
  // One of these two says why it does not fit.
  onGrid(engine.record(value as BattleFile));
  throw InputError.at('', 'expected a battle');
}

function withSeed(battle: BattleFile, seed: string | null): BattleFile {
  if (seed === null) return battle;
  if (!/^\d{1,15}$/.test(seed)) throw InputError.at('seed', 'expected a whole number');
  return { ...battle, seed: Number(seed) };
}

export function openingOf(engine: Engine, parameters: URLSearchParams): Opening {
  const biome = biomeIn(engine.content, parameters.get('biome')).id;
  const data = parameters.get('data');
  let battle = readBattle(READY_BATTLE);
  try {
    refuseWithoutMods(engine, parameters);
    if (data !== null) battle = battleInLink(engine, data);
    return { battle: withSeed(battle, parameters.get('seed')), biome };
  } catch (error) {
    return { battle, biome, refusal: error };
  }
}

/** The address of a page that carries the whole battle. */
export function hrefWith(
  engine: Engine,
  page: string,
  battle: BattleFile,
  biome: Biome,
  opened: URLSearchParams,
): string {
  const parameters: Record<string, string> = { data: encodeLink(battle), biome, ...modsParameter(engine, battle) };
  for (const [key, value] of opened) {
    if (PASSED_ON.includes(key)) parameters[key] = value;
  }
  // A seed before the # stays in the address, and would undo every change to the battle's own.
  if (new URLSearchParams(location.search).has('seed')) parameters.seed = JSON.stringify(battle.seed ?? 0);
  return hrefOf(page, parameters);
}
