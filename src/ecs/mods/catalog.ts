import type { ContentSources } from '../../content/drafts.ts';
import { InputError, type Problem, quote, unknownName } from '../../content/problems.ts';
import type { StoredType } from '../../content/values.ts';
import { orderSystems, type PlacedSystem } from '../schedule/system-order.ts';
import type { ColumnDefinition, ComponentDefinition, FieldOptions } from '../storage/component.ts';
import type { Mod, ModeDefinition } from './mod.ts';

export interface InstalledMod {
  readonly definition: Mod;
  /** The object that was given to the engine, of which `definition` is a copy. */
  readonly original: Mod;
  readonly name: string;
  readonly index: number;
  /** The indexes of itself and of everything that it requires, directly or not. */
  readonly activates: readonly number[];
  /** The modes that it works in; undefined for all. */
  readonly onlyIn: readonly string[] | undefined;
}

export interface InstalledMode {
  readonly definition: ModeDefinition;
  readonly mod: InstalledMod;
}

export interface InstalledComponent {
  readonly definition: ComponentDefinition;
  readonly index: number;
  readonly mod: InstalledMod;
  readonly fields: readonly Field[];
}

/** A key that battle files may use: a unit field, a top-level field or a rule. */
export interface Field extends FieldOptions<unknown> {
  readonly key: string;
  readonly column: string;
  readonly isRule: boolean;
  readonly type: StoredType<unknown, unknown>;
  readonly component: InstalledComponent;
}

/** Everything that the installed mods declare, checked and put in order. */
export interface Catalog {
  readonly mods: readonly InstalledMod[];
  readonly components: readonly InstalledComponent[];
  readonly systems: readonly PlacedSystem[];
  /** The first is the default. */
  readonly modes: readonly InstalledMode[];
  readonly unitFields: ReadonlyMap<string, Field>;
  readonly battleFields: ReadonlyMap<string, Field>;
  readonly rules: ReadonlyMap<string, Field>;
  /** The mods that no field, rule or mode switches on. They are active in every battle of a mode that they work in. */
  readonly unconditional: readonly InstalledMod[];
  /** Whether any mod has had to give up a name. */
  readonly areNamesShared: boolean;
  readonly modRows: ContentSources['modRows'];
}

/** Keys that battle files and unit tables use for other purposes. */
export const RESERVED_KEYS = {
  unit: ['id', 'name', 'nameKo', 'unit', 'growth', 'note'],
  battle: ['$schema', 'combatId', 'rules', 'heroes', 'enemies'],
};

export function duplicate(mod: string, kind: string, name: string, owner: string | undefined): Problem {
  return { place: `mod ${mod}`, cause: `duplicate ${kind} ${quote(name)}: mod ${owner} already declares it` };
}

/** Keeps the given order, except that a mod comes after those that it requires. */
function installInOrder(mods: readonly Mod[], problems: Problem[]): InstalledMod[] {
  const byName = new Map(mods.map((mod) => [mod.name, mod]));
  const installed = new Map<string, InstalledMod>();

  function install(mod: Mod, path: readonly string[]): readonly number[] {
    const { name, requires = [] } = mod;
    const known = installed.get(name);
    if (known) return known.activates;
    if (path.includes(name)) {
      const cycle = [...path.slice(path.indexOf(name)), name].join(' requires ');
      problems.push({ place: `mod ${name}`, cause: `a cycle: ${cycle}` });
      return [];
    }
    const needed = requires.flatMap((required) => {
      const dependency = byName.get(required);
      if (dependency) return install(dependency, [...path, name]);
      problems.push({ place: `mod ${name}`, cause: `it requires an ${unknownName('mod', required, byName.keys())}` });
      return [];
    });
    const index = installed.size;
    const activates = [...new Set([0, ...needed, index])];
    const onlyIn = mod.onlyIn ?? (index > 0 && mod.modes?.length ? mod.modes.map((mode) => mode.name) : undefined);
    installed.set(name, { definition: mod, original: mod.original ?? mod, name, index, activates, onlyIn });
    return activates;
  }

  for (const mod of mods) install(mod, []);
  return [...installed.values()];
}

function installComponents(mods: readonly InstalledMod[]): InstalledComponent[] {
  const declared = mods.flatMap((mod) => {
    const { components = [], streams = [], commands = [] } = mod.definition;
    const counters = [...streams, ...commands].flatMap(({ counter }) => counter ?? []);
    return [...components, ...counters].map((definition) => ({ definition, mod }));
  });
  const keyOf = (column: string, { options }: ColumnDefinition): string => options?.key ?? column;
  const isTakenByOthers = (key: string, own: ComponentDefinition): boolean =>
    declared.some(
      ({ definition }) =>
        definition !== own &&
        definition.scope === own.scope &&
        Object.entries(definition.columns).some(([column, other]) => other.type && keyOf(column, other) === key),
    );
  return declared.map(({ definition, mod }, index) => {
    const fields: Field[] = [];
    const component = { definition, index, mod, fields };
    for (const [column, declaration] of Object.entries(definition.columns)) {
      const { source, type, options } = declaration;
      if (!type) continue;
      const wanted = keyOf(column, declaration);
      const key = options?.stepsAside && isTakenByOthers(wanted, definition) ? `${mod.name}:${wanted}` : wanted;
      fields.push({ ...options, key, column, isRule: source === 'rule', type, component });
    }
    return component;
  });
}

function fieldsIn(scope: 'unit' | 'battle', components: readonly InstalledComponent[], problems: Problem[]): Field[] {
  const fields = new Map<string, Field>();
  for (const { definition, mod, fields: declared } of components) {
    if (definition.scope !== scope) continue;
    for (const field of declared) {
      const kind = field.isRule ? 'rule' : 'field';
      const owner = fields.get(field.key)?.component.mod.name;
      if (owner !== undefined) problems.push(duplicate(mod.name, kind, field.key, owner));
      if (RESERVED_KEYS[scope].includes(field.key) || field.key in Object.prototype) {
        problems.push({ place: `mod ${mod.name}`, cause: `the ${kind} name ${quote(field.key)} is reserved` });
      }
      fields.set(field.key, field);
    }
  }
  return [...fields.values()];
}

function byKey(fields: readonly Field[]): Map<string, Field> {
  return new Map(fields.map((field) => [field.key, field]));
}

function throwIfAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InputError(problems);
}

/** The bundled mods and the users', as they are to be installed, with what is wrong with them so far. */
export interface AdmittedMods {
  readonly mods: readonly Mod[];
  readonly areNamesShared: boolean;
  readonly problems: readonly Problem[];
  readonly modRows?: ContentSources['modRows'];
}

/** Checks the mods against each other. The core comes first, and is a mod like the rest. */
export function createCatalog(core: Mod, admitted: AdmittedMods): Catalog {
  const { mods: others, areNamesShared } = admitted;
  const problems = [...admitted.problems];
  throwIfAny(problems);

  const mods = installInOrder([core, ...others], problems);
  const components = installComponents(mods);
  const unitFields = fieldsIn('unit', components, problems);
  const battleFields = fieldsIn('battle', components, problems);
  const systems = orderSystems(mods, problems);
  const modes = mods.flatMap((mod) => (mod.definition.modes ?? []).map((definition) => ({ definition, mod })));
  throwIfAny(problems);

  const switchable = new Set([...unitFields, ...battleFields].map((field) => field.component.mod));
  for (const { mod } of modes) switchable.add(mod);
  const unconditional = mods.filter(
    (mod) => !switchable.has(mod) && !mod.definition.onlyWhenRequired && (mod.definition.systems?.length ?? 0) > 0,
  );
  return {
    mods,
    components,
    systems,
    modes,
    unitFields: byKey(unitFields),
    battleFields: byKey(battleFields.filter((field) => !field.isRule)),
    rules: byKey(battleFields.filter((field) => field.isRule)),
    unconditional,
    areNamesShared,
    modRows: admitted.modRows,
  };
}
