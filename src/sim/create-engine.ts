import type { Simulator } from '../combat/simulator.ts';
import { createSimulator } from '../combat/simulator.ts';
import type { RowEdit, TableFiles } from '../content/drafts.ts';
import { once } from '../content/once.ts';
import type { OwnTables } from '../content/own-tables.ts';
import type { TableDefinition } from '../content/table.ts';
import { type AdmittedMods, createCatalog } from '../ecs/mods/catalog.ts';
import { asBundled, type Mod } from '../ecs/mods/mod.ts';
import { CORE_RULES, core } from './core-mod.ts';
import type { Engine } from './engine.ts';
import { engineOn, type Platform } from './engine.ts';
import { type BundledTables, createRuleset } from './ruleset.ts';

export interface EngineOptions {
  /** Installed after the bundled mods. */
  readonly mods?: readonly Mod[];
  /** CSV text by file name. A table that is left out is the bundled one. */
  readonly content?: TableFiles;
  /** How many battles are fought at once, from 1 to 256. It changes speed, never results. */
  readonly lanes?: number;
}

/** What an engine needs from the platform that it runs on. */
export interface Host extends Platform, BundledTables {
  readonly bundledMods: readonly Mod[];
  /** A page that has no mods of its users' does without it. */
  admitMods?(core: Mod, bundled: readonly Mod[], users: readonly Mod[]): AdmittedMods;
  /** Likewise for their tables. */
  admitTables?(files: TableFiles, tables: readonly TableDefinition[], bundled: TableFiles): OwnTables;
}

export const DEFAULT_LANES = 256;

/** By their mods and their number of lanes: worlds with the bundled mods alone, which all such engines share. */
const sharedWorlds = new Map<readonly Mod[], Map<number, Simulator>>();

/** An engine that is used from inside a system of its own relative cannot share that one's world, and moves to a spare. */
function withSpare(engine: Engine, isBusy: () => boolean, spare: () => Engine): Engine {
  const free = (): Engine => (isBusy() ? spare() : engine);
  return {
    ...engine,
    run: (battle) => free().run(battle),
    record: (battle) => free().record(battle),
    explain: (battle) => free().explain(battle),
    runAll: (battles, options) => free().runAll(battles, options),
    runBatch: (batch) => free().runBatch(batch),
    trials: (waves) => free().trials(waves),
    start: (battle, options) => free().start(battle, options),
  };
}

function admitted({ bundledMods, admitMods }: Host, users: readonly Mod[]): AdmittedMods {
  if (admitMods) return admitMods(core, bundledMods, users);
  if (users.length > 0) throw new Error('this host takes no mods');
  return { mods: bundledMods.map(asBundled), areNamesShared: false, problems: [] };
}

function ownTables(host: Host, files: TableFiles, tables: readonly TableDefinition[]): OwnTables | undefined {
  if (Object.keys(files).length === 0) return undefined;
  if (!host.admitTables) throw new Error('this host takes no tables');
  return host.admitTables(files, tables, host.bundledTables);
}

export function createEngineOn(host: Host, options: EngineOptions = {}): Engine {
  const { mods = [], content = {}, lanes = DEFAULT_LANES } = options;
  const bundledWorlds = sharedWorlds.get(host.bundledMods) ?? new Map<number, Simulator>();
  sharedWorlds.set(host.bundledMods, bundledWorlds);
  const shared = mods.length === 0 ? bundledWorlds.get(lanes) : undefined;
  const catalog = shared?.ruleset.catalog ?? createCatalog(core, admitted(host, mods));

  function engineWith(edits: readonly RowEdit[], relative: Simulator | undefined): Engine {
    const ruleset = createRuleset(catalog, host, (tables) => ownTables(host, content, tables), edits);
    const ownSimulator = (): Simulator => createSimulator(ruleset, lanes, CORE_RULES);
    const simulator = relative?.withTables(ruleset) ?? ownSimulator();
    if (mods.length === 0 && !bundledWorlds.has(lanes)) bundledWorlds.set(lanes, simulator);
    const edited: Engine['edited'] = (more) => engineWith([...edits, ...more], simulator);
    const spare = once(() => engineOn(ownSimulator(), host, edited));
    return withSpare(engineOn(simulator, host, edited), simulator.isLentOut, spare);
  }

  return engineWith([], shared);
}
