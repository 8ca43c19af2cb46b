import { Summoned } from '../../combat/events.ts';
import type { Content } from '../../content/content.ts';
import { hashOf } from '../../content/hash.ts';
import { BUNDLED } from '../../content/qualified-names.ts';
import type { Wording } from '../../content/wording.ts';
import type { BattleEvent, EventDefinition } from '../../ecs/events/events.ts';
import type { Mod } from '../../ecs/mods/mod.ts';
import type { TerrainPatch } from '../../mods/terrain/table.ts';
import type { Engine, RecordedBattle } from '../engine.ts';
import type { AnyBattleFile, BattleFile } from '../input/battle-file.ts';
import type { Combatant } from '../results/recording.ts';
import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from './replay-format.ts';

/** Functions are left out, because a minifier rewrites their source. JSON drops those of the parts kept whole. */
function declarationOf(mod: Mod): unknown {
  return {
    ...mod,
    // They change no battle.
    activities: undefined,
    slices: undefined,
    tables: mod.tables?.map(({ name, columns }) => [name, Object.keys(columns)]),
    components: mod.components?.map(({ name, scope, columns }) => [name, scope, columns]),
    systems: mod.systems?.map(({ only = {}, ...placement }) => [
      placement,
      Object.entries(only).map(([role, component]) => [role, component?.name]),
    ]),
  };
}

/** Our other kinds of battle have no say in this one, and a page installs them only when it needs them. */
function isElsewhere({ scope, modes = [] }: Mod, mode: unknown): boolean {
  return scope?.[0] === BUNDLED && modes.length > 0 && !modes.some(({ name }) => name === mode);
}

export function modsHashOf(engine: Engine, mode?: unknown): string {
  const mods = engine.catalog.mods.filter(({ definition }) => !isElsewhere(definition, mode));
  return hashOf(mods.map(({ original }) => declarationOf(original)));
}

function rulesInPlay(engine: Engine, { rules, mode }: RecordedBattle): RecordedBattle['rules'] {
  const idle = engine.catalog.mods.flatMap(({ definition }) =>
    isElsewhere(definition, mode) ? (definition.components ?? []) : [],
  );
  const isIdle = (key: string): boolean =>
    idle.some((each) => each === engine.catalog.rules.get(key)?.component.definition);
  return Object.fromEntries(Object.entries(rules).filter(([key]) => !isIdle(key))) as RecordedBattle['rules'];
}

function terrainOf(battle: AnyBattleFile): readonly TerrainPatch[] {
  return (battle.terrain as readonly TerrainPatch[] | undefined) ?? [];
}

/** A file may name terrain in any letter case, but a player has no tables to look it up in. */
function copyWithTerrainIds(battle: AnyBattleFile, { names }: Content): BattleFile {
  // The path of the schema means nothing on another machine.
  const copy: BattleFile = JSON.parse(JSON.stringify({ ...battle, $schema: undefined }));
  if (copy.terrain === undefined) return copy;
  return { ...copy, terrain: terrainOf(copy).map((patch) => ({ ...patch, type: names.find('terrain', patch.type) })) };
}

function typeInReplay({ name, fields, line, caption, visual }: EventDefinition): Replay['eventTypes'][number] {
  // A recording leaves out the template's number.
  const recorded = Object.entries(fields).filter(([field]) => name !== Summoned.name || field !== 'template');
  return {
    name,
    fields: Object.fromEntries(recorded),
    ...(line && { line }),
    ...(caption && { caption }),
    ...(visual && { visual }),
  };
}

function labelsIn(events: readonly BattleEvent[], types: readonly EventDefinition[]): Set<string> {
  const labels = new Set<string>();
  for (const { name, fields } of types) {
    const labelFields = Object.keys(fields).filter((field) => fields[field] === 'label');
    for (const event of events.filter(({ type }) => type === name)) {
      for (const field of labelFields) labels.add(String(event[field]));
    }
  }
  return labels;
}

/** An obstacle has the id of its terrain, with a number after it if that was taken. */
function terrainIdOf({ id }: Combatant, content: Content): string {
  return content.indexOf('terrain', id) >= 0 ? id : id.replace(/-\d+$/, '');
}

function namesFor(engine: Engine, battle: BattleFile, recorded: RecordedBattle): Record<string, Wording> {
  const { content } = engine;
  const names = new Map<string, Wording>();

  function add(key: string, table: string, id: string): void {
    const name = content.nameOf(table, id);
    if (name && !names.has(key)) names.set(key, name);
  }

  for (const label of labelsIn(recorded.events, engine.eventTypes)) {
    for (const { index } of label.matchAll(/:/g)) add(label, label.slice(0, index), label.slice(index + 1));
  }
  for (const combatant of recorded.combatants) {
    const { unit, kind, id, fields } = combatant;
    if (typeof fields.palette === 'string') add(`palettes:${fields.palette}`, 'palettes', fields.palette);
    for (const table of content.definitions.filter(({ namesUnits }) => namesUnits)) {
      const character = content.rows(table).find(({ name }) => name === combatant.name);
      if (character) add(`cast:${character.id}`, table.name, String(character.id));
    }
    if (unit !== undefined) {
      add(`units:${unit}`, 'heroes', unit);
      add(`units:${unit}`, 'monsters', unit);
    } else if (kind === 'obstacle') {
      add(`units:${id}`, 'terrain', terrainIdOf(combatant, content));
    }
  }
  for (const { type } of terrainOf(battle)) add(`terrain:${type}`, 'terrain', type);
  for (const item of recorded.result.itemsDropped) add(`items:${item}`, 'items', item);
  return Object.fromEntries(names);
}

/** What it takes to put a battle's events into words. */
export function wordsFor(
  engine: Engine,
  battle: BattleFile,
  recorded: RecordedBattle,
): Pick<Replay, 'eventTypes' | 'names'> {
  const occurring = new Set(recorded.events.map(({ type }) => type));
  return {
    eventTypes: engine.eventTypes.filter(({ name }) => occurring.has(name)).map(typeInReplay),
    names: namesFor(engine, battle, recorded),
  };
}

/** Fights a battle, and keeps all that it takes to show it again. */
export function makeReplay(engine: Engine, battle: AnyBattleFile): Replay {
  const recorded = engine.record(battle);
  const copy = copyWithTerrainIds(battle, engine.content);
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    battle: copy,
    contentHash: engine.content.hash,
    modsHash: modsHashOf(engine, recorded.mode),
    ...wordsFor(engine, copy, recorded),
    ...recorded,
    rules: rulesInPlay(engine, recorded),
  };
}

/** The names of the installed mods that are not bundled. */
export function usersMods(engine: Engine): string[] {
  return engine.catalog.mods
    .slice(1)
    .flatMap(({ name, definition }) => (definition.scope?.[0] === BUNDLED ? [] : name));
}
