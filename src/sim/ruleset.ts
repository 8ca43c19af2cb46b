import { MODE_KIND } from '../combat/mode.ts';
import type { CheckedTables } from '../content/bundled-drafts.ts';
import { buildContent } from '../content/content.ts';
import type { AddedRows, RowEdit, TableFiles } from '../content/drafts.ts';
import type { RowPatches } from '../content/mod-rows.ts';
import type { OwnTables } from '../content/own-tables.ts';
import { InputError } from '../content/problems.ts';
import { BUNDLED } from '../content/qualified-names.ts';
import { defineTable, type Row, type TableDefinition, type Tables } from '../content/table.ts';
import { reference, text } from '../content/values.ts';
import type { Ruleset } from '../ecs/loading/editions.ts';
import type { Catalog } from '../ecs/mods/catalog.ts';
import type { Mod } from '../ecs/mods/mod.ts';
import { COMMAND_KIND } from '../mods/commands/list.ts';
import { unitTables } from './input/unit-tables.ts';

function ruleValues(catalog: Catalog, table: TableDefinition, tables: Tables): Row {
  const defaults = [...catalog.rules.values()].map((rule) => [rule.key, rule.default]);
  return Object.fromEntries([...defaults, ...tables.rows(table).map((row) => [row.rule, row.value])]);
}

function rulesTable(catalog: Catalog): TableDefinition {
  const table: TableDefinition = defineTable({
    name: 'rules',
    key: 'rule',
    columns: { rule: reference('rule', 'rule'), value: text() },
    // A folder made before a rule existed still opens.
    overlays: true,
    typeOfCell: (column, key) => (column === 'value' ? catalog.rules.get(key)?.type : undefined),
    check({ rule }, complain, tables) {
      catalog.rules.get(rule)?.component.definition.check?.(
        ruleValues(catalog, table, tables),
        (key, cause) => {
          if (key === rule) complain('value', cause);
        },
        tables,
      );
    },
  });
  return table;
}

function rowsAddedBy({ name, rows = {}, tables = [], commands = [], scope = [name] }: Mod): AddedRows[] {
  const declared = commands.map((command) => ({ id: command.name }));
  const all = declared.length === 0 ? rows : { ...rows, commands: [...(rows.commands ?? []), ...declared] };
  return Object.entries(all).map(([table, added]) => ({
    mod: name,
    scope,
    table,
    rows: added,
    areDefaults: tables.some((own) => own.name === table),
    // The first release had no command with a payload.
    areLater: scope[0] === BUNDLED && table === 'commands' && declared.length > 0,
  }));
}

function patchesBy({ name, patches = {}, scope = [name] }: Mod): RowPatches[] {
  return Object.entries(patches).map(([table, rows]) => ({ mod: name, scope, table, rows }));
}

export interface BundledTables {
  readonly bundledTables: TableFiles;
  /** What the build has found in them, where a platform keeps that. */
  readonly checkedTables?: CheckedTables;
}

/** Checks the tables against the mods. */
export function createRuleset(
  catalog: Catalog,
  { bundledTables: bundled, checkedTables }: BundledTables,
  ownAmong: (tables: readonly TableDefinition[]) => OwnTables | undefined,
  edits: readonly RowEdit[] = [],
): Ruleset {
  const definitions = catalog.mods.map((mod) => mod.definition);
  const table = rulesTable(catalog);
  const ours = [table, ...unitTables(catalog)];
  for (const { name, tables = [] } of definitions) {
    const taken = ours.find((own) => tables.some((declared) => declared.name === own.name));
    if (taken) throw InputError.at(`mod ${name}`, `duplicate table "${taken.name}": the core already declares it`);
  }

  const tables = [...ours, ...definitions.flatMap((mod) => mod.tables ?? [])];
  const content = buildContent(
    {
      tables,
      areNamesShared: catalog.areNamesShared,
      declared: {
        rule: catalog.rules,
        [MODE_KIND]: new Map(catalog.modes.map(({ definition }, position) => [definition.name, position])),
        [COMMAND_KIND]: new Map(
          definitions.flatMap((mod) => mod.commands ?? []).map((command) => [command.name, command]),
        ),
        'unit field': catalog.unitFields,
        'battle field': catalog.battleFields,
        effects: new Map(definitions.flatMap((mod) => mod.effects ?? []).map((effect) => [effect.name, effect])),
      },
      unions: { units: ['heroes', 'monsters'] },
    },
    {
      bundled: catalog.modRows?.filesFollowingTables(bundled, tables) ?? bundled,
      checked: checkedTables,
      own: ownAmong(tables),
      edits,
      modRows: catalog.modRows,
      added: definitions.flatMap(rowsAddedBy),
      patches: definitions.flatMap(patchesBy),
    },
  );

  const rules = ruleValues(catalog, table, content);
  const unset = [...catalog.rules.keys()].filter((key) => rules[key] === undefined);
  if (unset.length > 0) {
    throw new InputError(
      unset.map((key) => ({
        place: 'rules.csv',
        cause: `the rule "${key}" of mod ${catalog.rules.get(key)?.component.mod.name} has no row and no default`,
      })),
    );
  }
  return { catalog, content, rules };
}
