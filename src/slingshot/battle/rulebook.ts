import { Casting, type Content, defineActions, type PreparedStep, type StepRow, type World } from '../../mod-api.ts';
import type { Knacks } from '../field/field.ts';
import {
  KNACKS,
  type Settings,
  settingsIn,
  type Tactic,
  type Terrain,
  type Troop,
  tacticsTable,
  terrainTable,
  troopsTable,
  type Wits,
  witsTable,
} from '../tables.ts';

export const NO_KNACKS = Object.fromEntries(KNACKS.map((knack) => [knack, 0])) as Knacks;

export const withKnackOf = (knacks: Knacks, { knack, amount }: Tactic): Knacks =>
  knack ? { ...knacks, [knack]: knacks[knack] + amount } : knacks;

export interface ReadyTactic extends Tactic {
  readonly step: PreparedStep | undefined;
}

/** The tables, ready for a battle. A column that holds a reference is a position in one of these lists, plus one. */
interface Book {
  readonly settings: Settings;
  readonly troops: readonly Troop[];
  readonly terrains: readonly Terrain[];
  readonly tactics: readonly ReadyTactic[];
  readonly wits: readonly Wits[];
  readonly labels: ReadonlyMap<object, number>;
}

function bookOf(world: World, content: Content): Book {
  const { prepare } = world.use(Casting);
  const labels = new Map<object, number>();

  function labelled<Row extends { readonly id: string }>(table: string, row: Row): Row {
    labels.set(row, world.label(`${table}:${row.id}`));
    return row;
  }

  function readied(row: Tactic): ReadyTactic {
    const cause = world.label(`${tacticsTable.name}:${row.id}`);
    return labelled(tacticsTable.name, {
      ...row,
      step: row.effect ? prepare(content, row as StepRow, cause) : undefined,
    });
  }

  return {
    settings: settingsIn(content),
    troops: content.rows(troopsTable).map((row) => labelled(troopsTable.name, row)),
    terrains: content.rows(terrainTable).map((row) => labelled(terrainTable.name, row)),
    tactics: content.rows(tacticsTable).map(readied),
    wits: content.rows(witsTable),
    labels,
  };
}

export const Rulebook = defineActions('slingshot:rulebook', (world) =>
  world.derive((content) => bookOf(world, content)),
);
