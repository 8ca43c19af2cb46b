import { type Problem, quote, unknownName } from '../../content/problems.ts';
import type { InstalledMod } from '../mods/catalog.ts';
import type { SystemDefinition } from '../mods/mod.ts';
import { MOMENT_NAMES, MOMENTS, type Moment } from './moments.ts';

export interface PlacedSystem {
  readonly definition: SystemDefinition;
  readonly mod: InstalledMod;
  readonly moment: Moment;
  /** The system that takes over from this one, where it is handed the entity. */
  replacement?: PlacedSystem;
}

interface Declared {
  readonly definition: SystemDefinition;
  readonly mod: InstalledMod;
}

function listed(names: string | readonly string[] | undefined): readonly string[] {
  return typeof names === 'string' ? [names] : (names ?? []);
}

function anchorsOf({ replaces, before, after }: SystemDefinition): string[] {
  return [...listed(replaces), ...listed(before), ...listed(after)];
}

function problemWith({ definition, mod }: Declared, cause: string): Problem {
  return { place: `mod ${mod.name}, system ${quote(definition.name)}`, cause };
}

function momentOf(name: string, systems: ReadonlyMap<string, Declared>, visited: string[] = []): Moment | undefined {
  const definition = systems.get(name)?.definition;
  if (!definition || visited.includes(name)) return undefined;
  if (definition.at !== undefined) return definition.at;
  return anchorsOf(definition)
    .map((anchor) => momentOf(anchor, systems, [...visited, name]))
    .find(Boolean);
}

function placementFaults(definition: SystemDefinition, systems: ReadonlyMap<string, Declared>): string[] {
  const anchors = anchorsOf(definition);
  const unknown = anchors.filter((anchor) => !systems.has(anchor));
  if (unknown.length > 0) return unknown.map((anchor) => unknownName('system', anchor, systems.keys()));

  const moment = momentOf(definition.name, systems);
  if (moment === undefined) {
    const cycle = `a cycle: it takes its moment from ${anchors.map(quote).join(', ')}, which leads back to it; add "at"`;
    return [anchors.length > 0 ? cycle : 'it needs "at", "before", "after" or "replaces"'];
  }
  if (!MOMENT_NAMES.includes(moment)) return [unknownName('moment', moment, MOMENT_NAMES)];

  const faults = anchors
    .filter((anchor) => momentOf(anchor, systems) !== moment)
    .map((anchor) => `it runs at ${moment}, but ${quote(anchor)} runs at ${momentOf(anchor, systems)}`);
  if (definition.replaces !== undefined && anchors.length > 1) {
    faults.push('a replacement runs where the replaced system does, so it takes no "before" or "after"');
  }
  if (moment === 'turn' && definition.replaces === undefined && definition.name !== 'turn-order') {
    faults.push('only one system can give the turn: use replaces: "turn-order", or the moment turnStart');
  }
  const filters = { unit: ['unit'], hit: ['source', 'target'], battle: [] as string[] }[MOMENTS[moment]];
  for (const filter of Object.keys(definition.only ?? {})) {
    if (!filters.includes(filter) || (moment === 'target' && filter === 'target')) {
      faults.push(`"only.${filter}" means nothing at ${moment}, which hands over a ${MOMENTS[moment]}`);
    }
  }
  return faults;
}

function linkReplacements(placed: ReadonlyMap<string, PlacedSystem>, problems: Problem[]): void {
  const sharingFirst = [...placed.values()].toSorted(
    (a, b) => Number(!a.definition.shares) - Number(!b.definition.shares),
  );
  for (const system of sharingFirst) {
    let replaced = placed.get(system.definition.replaces ?? '');
    while (replaced?.replacement?.definition.shares) replaced = replaced.replacement;
    if (!replaced) continue;
    if (replaced.replacement) {
      const { mod, definition } = replaced.replacement;
      const cause = `${quote(replaced.definition.name)} is already replaced by ${quote(definition.name)} of mod ${mod.name}`;
      problems.push(problemWith(system, `${cause}; replace that one to go ahead of it`));
    } else if (originalOf(system, placed).definition.replaces !== undefined) {
      problems.push(problemWith(system, `a cycle: it and ${quote(replaced.definition.name)} replace each other`));
    } else {
      replaced.replacement = system;
    }
  }
}

function originalOf(system: PlacedSystem, placed: ReadonlyMap<string, PlacedSystem>): PlacedSystem {
  let original = system;
  for (let steps = 0; steps < placed.size; steps++) {
    original = placed.get(original.definition.replaces ?? '') ?? original;
  }
  return original;
}

/** Systems run in the order installed, except that each waits for those that must come before it. */
function sortByAnchors(placed: ReadonlyMap<string, PlacedSystem>, problems: Problem[]): PlacedSystem[] {
  const originals = [...placed.values()].filter((system) => system.definition.replaces === undefined);
  const resolve = (names: SystemDefinition['before']): PlacedSystem[] =>
    listed(names).map((name) => originalOf(placed.get(name) as PlacedSystem, placed));
  const later = originals.map(({ definition }) => resolve(definition.before));
  const ordered = new Set<PlacedSystem>();

  function visit(system: PlacedSystem, path: readonly PlacedSystem[]): void {
    if (ordered.has(system)) return;
    if (path.includes(system)) {
      const cycle = [...path.slice(path.indexOf(system)), system].map(({ definition }) => quote(definition.name));
      problems.push(problemWith(system, `a cycle: ${cycle.join(' runs after ')}`));
      return;
    }
    const after = resolve(system.definition.after);
    const earlier = originals.filter((other, index) => later[index].includes(system) || after.includes(other));
    for (const other of earlier) visit(other, [...path, system]);
    ordered.add(system);
  }

  for (const system of originals) visit(system, []);
  return [...ordered];
}

/** Gives each system its moment and its place in it. Replacements hang from what they replace. */
export function orderSystems(mods: readonly InstalledMod[], problems: Problem[]): PlacedSystem[] {
  const declared = mods.flatMap((mod) => (mod.definition.systems ?? []).map((definition) => ({ definition, mod })));
  const byName = new Map(declared.map((system) => [system.definition.name, system]));
  const faults = declared.flatMap((system) =>
    placementFaults(system.definition, byName).map((fault) => problemWith(system, fault)),
  );
  problems.push(...faults);
  if (faults.length > 0) return [];

  const placed = new Map<string, PlacedSystem>();
  for (const [name, system] of byName) placed.set(name, { ...system, moment: momentOf(name, byName) as Moment });
  linkReplacements(placed, problems);
  return sortByAnchors(placed, problems);
}
