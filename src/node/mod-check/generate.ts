import * as z from 'zod/mini';
import { partyLimit } from '../../combat/party-limits.ts';
import type { SideName } from '../../combat/sides.ts';
import type { Row } from '../../content/table.ts';
import { randomBits } from '../../ecs/math.ts';
import type { Field } from '../../ecs/mods/catalog.ts';
import type { Mod } from '../../ecs/mods/mod.ts';
import { ALL_CELLS, CELLS } from '../../modes/grid/cells.ts';
import type { Engine } from '../../sim/engine.ts';
import type { AnyBattleFile, UnitFile } from '../../sim/input/battle-file.ts';

/** As much of a JSON Schema as it takes to make up a value. */
interface Described {
  readonly type?: string;
  readonly enum?: readonly unknown[];
  readonly examples?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly items?: Described;
  readonly maxItems?: number;
}

/** Most fields are percents or small counts, whatever their range allows. */
const USUAL_SPAN = 100;
const LONGEST_LIST = 4;

/** Makes up battles that use the fields, rules and rows of some mods. The same number always gives the same one. */
export function createGenerator(engine: Engine, mods: readonly Mod[]): (number: number) => AnyBattleFile {
  const { catalog, content } = engine;
  const ownOf = (fields: ReadonlyMap<string, Field>): (readonly [Field, Described])[] =>
    [...fields.values()]
      .filter(({ component, tableOnly }) => mods.includes(component.mod.original) && !tableOnly)
      .map((field) => [
        field,
        z.toJSONSchema(field.type.schema(content.names), { io: 'input', unrepresentable: 'any' }) as Described,
      ]);
  const [unitFields, battleFields, rules] = [catalog.unitFields, catalog.battleFields, catalog.rules].map(ownOf);
  const ownIds = (table: string): string[] =>
    mods.flatMap(({ rows }) => rows?.[table] ?? []).flatMap(({ id }) => content.names.find(table, String(id)) ?? []);

  return (number) => {
    let rolls = 0;
    const below = (count: number): number => (randomBits(number, rolls++) >>> 0) % count;
    const among = <T>(choices: readonly T[]): T => choices[below(Math.max(1, choices.length))];
    /** A mod's own rows are picked half of the time, however many others there are. */
    const rowOf = (table: string): string =>
      among(ownIds(table).length > 0 && below(2) === 0 ? ownIds(table) : content.names.idsOf(table));

    function madeUp({
      type,
      enum: words,
      examples,
      minimum = 0,
      maximum = USUAL_SPAN,
      items,
      maxItems = LONGEST_LIST,
    }: Described): unknown {
      if (words ?? examples) return among(words ?? examples ?? []);
      if (type === 'boolean') return true;
      if (items) return Array.from({ length: 1 + below(Math.min(maxItems, LONGEST_LIST)) }, () => madeUp(items));
      if (type !== 'integer' && type !== 'number') return undefined;
      const least = Math.max(minimum, Math.min(maximum, 0) - USUAL_SPAN);
      const value = least + (below(1001) / 1000) * Math.min(maximum - least, 2 * USUAL_SPAN);
      return type === 'integer' ? Math.round(value) : value;
    }

    const valuesOf = (fields: typeof rules): Row =>
      Object.fromEntries(fields.map(([{ key }, described]) => [key, madeUp(described)]));

    function sideOf(side: SideName, table: string): UnitFile[] {
      const cells = [...ALL_CELLS];
      const own = unitFields.filter(([{ only = side }]) => only === side);
      return Array.from({ length: 1 + below(Math.min(CELLS, partyLimit(engine.rules, side))) }, () => ({
        unit: rowOf(table),
        cell: cells.splice(below(cells.length), 1)[0],
        level: 1 + below(10),
        ...(below(2) === 0 && catalog.unitFields.has('skills') && { skills: [rowOf('skills')] }),
        ...(below(4) > 0 && valuesOf(own)),
      }));
    }

    return {
      ...valuesOf(battleFields),
      rules: valuesOf(rules),
      heroes: sideOf('heroes', 'heroes'),
      enemies: sideOf('enemies', 'monsters'),
    };
  };
}
