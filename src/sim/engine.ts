import { Battle } from '../combat/components.ts';
import type { Simulator } from '../combat/simulator.ts';
import type { Content } from '../content/content.ts';
import type { RowEdit } from '../content/drafts.ts';
import { hashOf } from '../content/hash.ts';
import { once } from '../content/once.ts';
import { InputError, quote } from '../content/problems.ts';
import type { Row } from '../content/table.ts';
import { isObject } from '../content/values.ts';
import type { EventDefinition } from '../ecs/events/events.ts';
import type { Ruleset } from '../ecs/loading/editions.ts';
import type { Mod } from '../ecs/mods/mod.ts';
import type { Clock } from '../ecs/schedule/profiler.ts';
import type { Command } from '../mods/commands/list.ts';
import type { Batch, PackedBattles } from './batch/batch.ts';
import { createBatchBuilders } from './batch/batch.ts';
import type { Profile, ProfileOptions } from './batch/profile.ts';
import { runBatchIn, SystemError } from './batch/runner.ts';
import type { AnyBattleFile, BattleFile } from './input/battle-file.ts';
import { createBattleReader, type Setup } from './input/read-battle.ts';
import { refusalAmong } from './input/refused-command.ts';
import type { Instruments } from './instruments.ts';
import type { LiveOptions } from './live/live.ts';
import { createLiveBattles, type LiveBattle, type Snapshot } from './live/live.ts';
import { decodeEvents, type Recording } from './results/recording.ts';
import { attackLog, createSummaryReader, type Result, type Summary } from './results/result.ts';
import type { Workings } from './results/workings.ts';
import { createTrials, type Trials } from './trials/trials.ts';

export interface Platform {
  readonly clock: Clock;
  instruments(): Instruments;
}

/** One entry for each battle, in the order in which they were packed. */
export interface BatchResult {
  /** 1 victory, 2 defeat, 3 draw. */
  readonly outcome: Uint8Array;
  readonly rounds: Uint16Array;
}

export interface RecordedBattle extends Recording {
  /** The battle's mode, unless that is the grid. */
  readonly mode?: string;
  /** Every rule as it stood in this battle. */
  readonly rules: Row;
  /** The mods that the battle's file switched on. */
  readonly mods: readonly string[];
  readonly result: Result;
}

export interface Engine {
  readonly content: Content;
  /** @internal The fields and rules that the installed mods declare. */
  readonly catalog: Ruleset['catalog'];
  /** The rules as the content sets them. */
  readonly rules: Row;
  /** Every installed mod, the core first. */
  readonly mods: readonly Mod[];
  readonly eventTypes: readonly EventDefinition[];
  /** Fights one battle, with its log. */
  run(battle: AnyBattleFile): Result;
  /** Fights one battle, and keeps every event. */
  record(battle: AnyBattleFile): RecordedBattle;
  /** Fights one battle, and keeps what its events leave out: the stats along the way, and each step of each hit. */
  explain(battle: AnyBattleFile): Workings;
  /** Checks battles and lays them out in typed arrays. It fights nothing. */
  pack(battles: Iterable<AnyBattleFile>): Batch;
  runBatch(batch: Batch): BatchResult;
  /** Fights many battles for their full results. One that is refused or fails gives its error in its place. */
  runAll(
    battles: Iterable<AnyBattleFile>,
    options?: { readonly log?: boolean },
  ): (Summary | Result | InputError | SystemError)[];
  /** Begins a battle that is fought turn by turn, and takes commands. */
  start(battle: AnyBattleFile, options?: LiveOptions): LiveBattle;
  /** A second live battle, which goes on from a snapshot. */
  resume(snapshot: Snapshot): LiveBattle;
  /** Prepares one battle, or waves through which the heroes carry their wounds, for many runs. */
  trials(waves: AnyBattleFile | readonly AnyBattleFile[]): Trials;
  /** Another engine, with the same mods and with these cells of its tables changed. */
  edited(edits: readonly RowEdit[]): Engine;
  /** Fights a batch with the profiler on. */
  profile(batch: Batch, options?: ProfileOptions): Profile;
}

/** A batch holds positions of rows and of components, so it suits any engine in which those agree. */
function fingerprintOf({ catalog, content }: Ruleset): string {
  const layout = catalog.components.map(({ mod, definition }) => [
    mod.name,
    definition.name,
    Object.keys(definition.columns),
  ]);
  return hashOf([catalog.mods.map(({ name }) => name), layout, [...content.tables]]);
}

/** The engine on one simulator. `edited` makes the engine for other tables. */
export function engineOn(simulator: Simulator, { clock, instruments }: Platform, edited: Engine['edited']): Engine {
  const { ruleset } = simulator;
  const { log } = simulator.parts.ecs;
  const { outcome: outcomeOf, round } = simulator.world.use(Battle);
  const read = createBattleReader(ruleset);
  const startBatch = createBatchBuilders(ruleset);
  const fingerprint = once(() => fingerprintOf(ruleset));
  const packedHere = new WeakSet<Batch>();
  const readSummary = createSummaryReader(simulator);

  function packSetups(setups: readonly Setup[]): PackedBattles {
    const builder = startBatch(setups.length);
    for (const setup of setups) builder.add(setup);
    return builder.finish();
  }

  function checkBatch(batch: Batch): void {
    if (packedHere.has(batch) || batch?.fingerprint === fingerprint()) return;
    const cause = batch?.fingerprint ? 'it was packed with other mods or content' : 'expected what engine.pack returns';
    throw InputError.at('batch', cause);
  }

  function recordLane(battle: number, setup: Setup, numbers: readonly number[] = log.take(battle)): RecordedBattle {
    const { combatants, events } = decodeEvents(simulator, setup, numbers);
    const summary = readSummary(battle, setup, events);
    const rules = Object.entries(ruleset.rules).map(([key, value]) => [key, setup.fields[key] ?? value]);
    return {
      ...(setup.mode !== 0 && { mode: ruleset.catalog.modes[setup.mode].definition.name }),
      combatants,
      events,
      rules: Object.fromEntries(rules),
      mods: setup.mods.indexes.slice(1).map((index) => ruleset.catalog.mods[index].name),
      result: { ...summary, log: attackLog(events, setup.mods.indexes.length > 1) },
    };
  }

  function summarizeLane(battle: number, setup: Setup): Summary {
    const numbers = log.take(battle);
    return readSummary(battle, setup, numbers.length === 0 ? [] : decodeEvents(simulator, setup, numbers).events);
  }

  function fight<T>(setups: readonly Setup[], keepsLog: boolean, readLane: (battle: number, setup: Setup) => T): T[] {
    const results = new Array<T>(setups.length);
    runBatchIn(simulator, packSetups(setups), {
      log: keepsLog ? 'all' : 'results',
      finish(battle, position) {
        results[position] = readLane(battle, setups[position]);
      },
    });
    return results;
  }

  const internals = { simulator, read, pack: packSetups };

  function fightAlone<T>(setup: Setup, keepsLog: boolean, readLane: (battle: number, setup: Setup) => T): T {
    const result = catching(SystemError, () => fight([setup], keepsLog, readLane)[0]);
    if (!(result instanceof SystemError)) return result;
    throw refusalAmong(setup.fields.commands as Command[] | undefined, result.cause) ?? result;
  }

  const record: Engine['record'] = (battle) => fightAlone(read(battle), true, recordLane);

  const runAll: Engine['runAll'] = (battles, { log: keepsLog = false } = {}) => {
    const readLane = keepsLog
      ? (battle: number, setup: Setup): Summary => recordLane(battle, setup).result
      : summarizeLane;
    const entries = Array.from(battles, (battle) => catching(InputError, () => read(battle)));
    const setups = entries.filter((entry): entry is Setup => !(entry instanceof InputError));
    const together = catching(SystemError, () => fight(setups, keepsLog, readLane));
    let next = 0;
    return entries.map((entry, position) => {
      if (entry instanceof InputError) return entry;
      if (!(together instanceof SystemError)) return together[next++];
      const alone = catching(InputError, () => catching(SystemError, () => fightAlone(entry, keepsLog, readLane)));
      return alone instanceof SystemError ? alone.at(position) : alone;
    });
  };

  return {
    content: ruleset.content,
    catalog: ruleset.catalog,
    rules: ruleset.rules,
    mods: ruleset.catalog.mods.map(({ original }) => original),
    eventTypes: log.types,
    run: (battle) => record(battle).result,
    record,
    explain: (battle) => instruments().workingsOf(internals, battle),
    runAll,
    pack(battles) {
      if (typeof battles?.[Symbol.iterator] !== 'function')
        throw InputError.at('battles', `expected a list, got ${quote(battles)}`);
      const builder = startBatch(Array.isArray(battles) ? battles.length : 0);
      let position = 0;
      let last: Setup | undefined;
      for (const battle of battles) {
        try {
          last = read(battle, last?.units);
          builder.add(last);
        } catch (error) {
          throw error instanceof InputError ? error.within(`battles[${position}]`) : error;
        }
        position++;
      }
      const batch = {
        ...builder.finish(),
        // It takes longer than packing thousands of battles, and only another engine has a use for it.
        get fingerprint() {
          return fingerprint();
        },
      };
      packedHere.add(batch);
      return batch;
    },
    runBatch(batch) {
      checkBatch(batch);
      const outcome = new Uint8Array(batch.size);
      const rounds = new Uint16Array(batch.size);
      runBatchIn(simulator, batch, {
        log: 'none',
        finish(battle, position) {
          outcome[position] = outcomeOf[battle];
          rounds[position] = round[battle];
        },
      });
      return { outcome, rounds };
    },
    trials: (waves) => createTrials(internals, (isObject(waves) ? [waves] : waves) as readonly BattleFile[]),
    ...createLiveBattles(internals, recordLane),
    edited,
    profile(batch, profileOptions = {}) {
      checkBatch(batch);
      const { runs = batch.size, clock: given = clock } = profileOptions;
      if (batch.size === 0 || !Number.isSafeInteger(runs) || runs < 1) {
        throw InputError.at('profile', 'expected at least one battle, and a whole number of runs from 1');
      }
      return instruments().profileBatch(simulator, batch, profileOptions, given);
    },
  };
}

/** Returns an error of the given class instead of throwing it. */
function catching<T, E extends Error>(kind: new (...parts: never[]) => E, work: () => T): T | E {
  try {
    return work();
  } catch (error) {
    if (error instanceof kind) return error;
    throw error;
  }
}
