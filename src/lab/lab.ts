import { InputError, within } from '../content/problems.ts';
import { createGame, type Game } from '../game/game.ts';
import type { Engine } from '../sim/engine.ts';
import type { BattleFile } from '../sim/input/battle-file.ts';
import type { Trials } from '../sim/trials/trials.ts';
import { withPartyChanges } from './party-changes.ts';
import { withoutSaves } from './player.ts';
import type { Settings } from './questions.ts';
import type { Scenario, Watch } from './scenarios.ts';
import { labelOf } from './scope.ts';
import { readSettings, unknownKey } from './settings.ts';
import { hasSides, teamOf, unitIdsOf, wavesOf, withChanges } from './waves.ts';

interface Prepared {
  readonly engine: Engine;
  readonly waves: readonly BattleFile[];
  readonly trials: Trials;
  readonly certain: boolean;
}

/** One thread's engines. Every thread that works on a question needs a lab with the same mods and tables. */
export interface Lab {
  /** The lab's own engine, unless the settings change a table. */
  engineWith(set: Settings, isAfter?: boolean): Engine;
  gameWith(set: Settings, isAfter?: boolean): Game;
  /** The scenario's battles, not yet checked by the engine. */
  wavesOf(scenario: Scenario): BattleFile[];
  prepare(scenario: Scenario): Prepared;
  /** The battles of one run, with their seeds and wounds, and the engine to fight them on. */
  battlesOf(watch: Watch): { readonly engine: Engine; readonly battles: readonly BattleFile[] };
}

const MOST_ENGINES_KEPT = 4;
const MOST_SCENARIOS_KEPT = 8;

/** Keeps the values most lately used. */
function createCache<T>(size: number): (key: unknown, make: () => T) => T {
  const values = new Map<string, T>();
  return (key, make) => {
    const text = JSON.stringify(key, withoutSaves);
    const value = values.get(text) ?? make();
    values.delete(text);
    values.set(text, value);
    if (values.size > size) values.delete(values.keys().next().value as string);
    return value;
  };
}

/** `after` is what `compare` sets against the first engine. */
export function createLab(engine: Engine, after: Engine = engine): Lab {
  const engines = createCache<Engine>(MOST_ENGINES_KEPT);
  const scenarios = createCache<Prepared>(MOST_SCENARIOS_KEPT);
  const games = new WeakMap<Engine, Game>();

  function engineWith(set: Settings, isAfter = false): Engine {
    const base = isAfter ? after : engine;
    const { edits, editKeys } = readSettings(base, set);
    if (edits.length === 0) return base;
    const place = editKeys.map((key) => `${key}=${set[key]}`).join(', ');
    return engines([base === engine, edits], () => within(place, () => base.edited(edits)));
  }

  function gameWith(set: Settings, isAfter = false): Game {
    const edited = engineWith(set, isAfter);
    const game = games.get(edited) ?? createGame(edited);
    games.set(edited, game);
    return game;
  }

  function changedWaves({ subject, set, team, isAfter }: Scenario): BattleFile[] {
    const edited = engineWith(set, isAfter);
    const { content } = edited;
    const changes = readSettings(isAfter ? after : engine, set);
    const gameOf = (): Game => gameWith(set, isAfter);
    const changed = subject.kind === 'battle' ? subject : withPartyChanges(gameOf(), subject, changes);
    const waves = wavesOf(gameOf, changed, team?.[0]);
    if (!waves.every(hasSides)) {
      within(labelOf(subject), () => edited.run(waves[0]));
      throw InputError.at(labelOf(subject), 'expected a battle');
    }
    if (changes.units.length + changes.unknown.length > 0) {
      const ids = waves.flatMap((wave) => unitIdsOf(content, wave));
      const stray = changes.unknown[0] ?? changes.units.find(({ id }) => !ids.includes(id))?.key;
      if (stray !== undefined) throw unknownKey(content, stray, ids);
    }
    // A stage raises maxParty for a large wave, and that must outlast a smaller party size.
    const { maxParty: _maxParty, ...stageRules } = changes.rules;
    const rules = subject.kind === 'stage' ? stageRules : changes.rules;
    return waves
      .map((wave) => withChanges(content, wave, { ...changes, rules }))
      .map((wave) => (team ? { ...wave, heroes: teamOf(content, wave, team) } : wave));
  }

  function prepare({ subject, set, team, isAfter = false }: Scenario): Prepared {
    return scenarios([subject, set, team, isAfter], () => {
      const edited = engineWith(set, isAfter);
      const waves = changedWaves({ subject, set, team, isAfter });
      const trials = within(labelOf(subject), () => edited.trials(waves));
      return { engine: edited, waves, trials, certain: trials.isCertain() };
    });
  }

  return {
    engineWith,
    gameWith,
    wavesOf: changedWaves,
    prepare,
    battlesOf(watch) {
      const { engine: edited, trials } = prepare(watch);
      return { engine: edited, battles: trials.battlesOfRun(watch.seed, watch.run, watch.cells) };
    },
  };
}
