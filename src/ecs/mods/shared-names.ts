import type { NameScope } from '../../content/qualified-names.ts';
import { ownersGivingUp, qualified } from '../../content/qualified-names.ts';
import type { Complain, Row } from '../../content/table.ts';
import type { ColumnDefinition, ComponentDefinition } from '../storage/component.ts';
import type { Mod, ModeDefinition, SystemDefinition } from './mod.ts';
import { asBundled } from './mod.ts';
import type { Naming } from './scoped-world.ts';
import { scopedType, scopedWorld } from './scoped-world.ts';
import { withCodeWrapped } from './wrap-code.ts';

/** Lets mods that were written apart be installed together, by qualifying the names that they share. */

/** Commands and modes are not here, because their own code holds their names. */
const PARTS = ['components', 'systems', 'events', 'streams', 'actions', 'effects', 'tables'] as const;

type Part = { readonly name: string };

const keyOfField = (column: string, { options }: ColumnDefinition): string => options?.key ?? column;

/** Each as `kind name`. */
function declarationsOf(mod: Mod): string[] {
  const fields = (mod.components ?? []).flatMap(({ scope, columns }) =>
    Object.entries(columns).flatMap(([column, declared]) =>
      declared.type ? `${scope} ${keyOfField(column, declared)}` : [],
    ),
  );
  const ownTables = (mod.tables ?? []).map(({ name }) => name);
  const rows = Object.entries(mod.rows ?? {})
    .filter(([table]) => !ownTables.includes(table))
    .flatMap(([table, added]) =>
      added.flatMap((row) => (typeof row?.id === 'string' ? `rows ${table} ${row.id}` : [])),
    );
  return [
    `mods ${mod.name}`,
    ...PARTS.flatMap((kind) => (mod[kind] ?? []).map(({ name }) => `${kind} ${name}`)),
    ...fields,
    ...rows,
  ];
}

function scopeOf(mod: Mod, users: readonly Mod[]): NameScope {
  const scope = new Set([mod.name]);
  for (const name of scope) {
    const required = users.find((other) => other.name === name)?.requires ?? [];
    for (const each of required) if (users.some((other) => other.name === each)) scope.add(each);
  }
  return [...scope];
}

function scopedComponent(component: ComponentDefinition, naming: Naming): ComponentDefinition {
  const { scope, check, checkWithUnits, checked } = component;
  const keyOf = (key: string): string => naming.nameOf(scope, key);
  const columns = Object.entries(component.columns).map(([column, declared]) => {
    if (!declared.type) return [column, declared];
    const { defaultFrom, scalesWith, defaultRule } = declared.options ?? {};
    const options = {
      ...declared.options,
      key: keyOf(keyOfField(column, declared)),
      defaultFrom: defaultFrom && keyOf(defaultFrom),
      scalesWith: scalesWith && keyOf(scalesWith),
      defaultRule: defaultRule && naming.nameOf('battle', defaultRule),
    };
    return [column, { ...declared, options, type: scopedType(declared.type, naming) }];
  });
  const ownKeys = Object.entries(component.columns).map(([column, declared]) => keyOfField(column, declared));
  const asWritten = (fields: Row): Row => ({
    ...fields,
    ...Object.fromEntries(ownKeys.map((key) => [key, fields[keyOf(key)]])),
  });
  const placed =
    (complain: Complain): Complain =>
    (key, cause) =>
      complain(keyOf(key), cause);
  return {
    ...component,
    columns: Object.fromEntries(columns),
    checked: checked?.map(keyOf),
    check: check && ((fields, complain, tables) => check(asWritten(fields), placed(complain), tables)),
    checkWithUnits:
      checkWithUnits &&
      ((fields, units, complain, tables) => checkWithUnits(asWritten(fields), units, placed(complain), tables)),
  };
}

function scopedSystem(system: SystemDefinition, naming: Naming): SystemDefinition {
  const anchor = (name: string): string => naming.nameOf('systems', name);
  const { before, after, replaces, only } = system;
  return {
    ...system,
    ...(before && { before: [before].flat().map(anchor) }),
    ...(after && { after: [after].flat().map(anchor) }),
    ...(replaces && { replaces: anchor(replaces) }),
    ...(only && {
      only: Object.fromEntries(Object.entries(only).map(([role, component]) => [role, naming.installed(component)])),
    }),
  };
}

/** Fields by the keys that this mod wrote, for a mode's checks. */
function fieldsAsWritten(fields: Row, scope: string, naming: Naming): Row {
  const bare = Object.keys(fields).map((key) => key.slice(key.lastIndexOf(':') + 1));
  return { ...fields, ...Object.fromEntries(bare.map((key) => [key, fields[naming.nameOf(scope, key)]])) };
}

function scopedMode(mode: ModeDefinition, naming: Naming): ModeDefinition {
  const { placement, rankOf, check } = mode;
  const ofUnit = (fields: Row): Row => fieldsAsWritten(fields, 'unit', naming);
  return {
    ...mode,
    placement: placement && naming.installed(placement),
    rankOf: rankOf && ((fields) => rankOf(ofUnit(fields))),
    check:
      check &&
      ((units, complain, tables, battle) => {
        const written = units.map((unit) => ({ ...unit, fields: ofUnit(unit.fields) }));
        check(written, complain, tables, fieldsAsWritten(battle, 'battle', naming));
      }),
  };
}

function scopedMod(mod: Mod, naming: Naming): Mod {
  const { installed, nameOf } = naming;
  const byTable = <T>(entries: Readonly<Record<string, T>> | undefined): Record<string, T> | undefined =>
    entries && Object.fromEntries(Object.entries(entries).map(([table, value]) => [nameOf('tables', table), value]));
  const rules = mod.rows?.rules?.map((row) => ({ ...row, rule: nameOf('battle', String(row?.rule)) }));
  const renamed: Mod = {
    ...mod,
    name: nameOf('mods', mod.name),
    requires: mod.requires?.map((name) => nameOf('mods', name)),
    components: mod.components?.map((component) => scopedComponent(installed(component), naming)),
    systems: mod.systems?.map((system) => scopedSystem(installed(system), naming)),
    modes: mod.modes?.map((mode) => scopedMode(mode, naming)),
    events: mod.events?.map(installed),
    streams: mod.streams?.map(installed),
    actions: mod.actions?.map(installed),
    effects: mod.effects?.map(installed),
    tables: mod.tables?.map(installed).map((table) => ({
      ...table,
      columns: Object.fromEntries(
        Object.entries(table.columns).map(([column, type]) => [column, scopedType(type, naming)]),
      ),
    })),
    rows: byTable(mod.rows && { ...mod.rows, ...(rules && { rules }) }),
    patches: byTable(mod.patches),
  };
  return withCodeWrapped(renamed, (create) => (world) => create(scopedWorld(world, naming)));
}

/** The bundled mods and then the users'. While no name is shared, they are as they were written. */
export function withNamesApart(
  bundled: readonly Mod[],
  users: readonly Mod[],
): { mods: Mod[]; areNamesShared: boolean } {
  const all = [...bundled.map(asBundled), ...users.map((mod) => ({ ...mod, scope: scopeOf(mod, users) }))];
  const owners = new Map<string, string[]>();
  for (const mod of users.length > 0 ? all : []) {
    for (const declaration of declarationsOf(mod))
      owners.set(declaration, [...(owners.get(declaration) ?? []), mod.scope[0]]);
  }
  const givenUp = new Set(
    [...owners].flatMap(([declaration, sharers]) => ownersGivingUp(sharers).map((owner) => `${owner} ${declaration}`)),
  );
  if (givenUp.size === 0) return { mods: all, areNamesShared: false };

  const standIns = new Map<unknown, unknown>();
  for (const mod of all) {
    const [owner] = mod.scope;
    const renamed = (part: Part): Part => ({ ...part, name: qualified(owner, part.name), original: part }) as Part;
    for (const kind of PARTS) {
      for (const part of (mod[kind] ?? []).filter(({ name }) => givenUp.has(`${owner} ${kind} ${name}`))) {
        standIns.set(part, { ...renamed(part), ...('counter' in part && { counter: renamed(part.counter) }) });
      }
    }
  }

  function namingOf(scope: NameScope): Naming {
    return {
      scope,
      installed: <T>(part: T) => (standIns.get(part) ?? part) as T,
      nameOf(kind, name) {
        const nearest = scope.find((owner) => owners.get(`${kind} ${name}`)?.includes(owner));
        return nearest !== undefined && givenUp.has(`${nearest} ${kind} ${name}`) ? qualified(nearest, name) : name;
      },
    };
  }

  return { mods: all.map((mod) => scopedMod(mod, namingOf(mod.scope))), areNamesShared: true };
}
