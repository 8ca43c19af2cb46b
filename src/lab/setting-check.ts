/** A setting that changes nothing is refused, since an answer that ignores it would pass for one that had tried it. */

import { InputError } from '../content/problems.ts';
import type { Row } from '../content/table.ts';
import { explainingFirst } from '../sim/trials/accountant.ts';
import { combinationsOf, type Values, valuesOf } from './axis.ts';
import type { Lab } from './lab.ts';
import { causeOfNoEffect } from './no-effect.ts';
import type { Axis, Settings } from './questions.ts';
import type { Scenario } from './scenarios.ts';
import { readSettings, settingsAt } from './settings.ts';
import { isSlingshot } from './slingshot.ts';

/** What a question fights, for finding out whether its settings change that. */
export interface SettingsInUse {
  readonly set: Settings;
  /** Of `set`, those to be checked. All by default. */
  readonly keys?: readonly string[];
  readonly vary?: readonly Axis[];
  readonly seed: number;
  /** The question's own, if it names any. A small question gets a small check. */
  readonly runs?: number;
  readonly showsRewards?: boolean;
  /** Whether the heroes will stand on other cells too. */
  readonly movesHeroes?: boolean;
  /** What is fought under `set`. The values that vary are laid over it afterwards. */
  scenariosWith(set: Settings): readonly Scenario[];
  /** Whatever else the answer depends on, as plain data. */
  restWith?(set: Settings): unknown;
}

/** One thing to fight, with the setting and without it. */
type Pair = readonly [Scenario, Scenario];

/** Over all the pairs. Most settings show in the first few runs, and the check then ends. */
const RUNS = {
  grid: { least: 256, most: 4096, leastEach: 16 },
  slingshot: { least: 16, most: 32, leastEach: 1 },
};
const FIRST_RUNS = 4;
const GROWTH = 8;
const MOST_VALUES_TRIED = 8;

function valuesToTry({ count, isRange, at }: Values): string[] {
  const tried = Math.min(count, isRange ? 3 : MOST_VALUES_TRIED);
  return Array.from({ length: tried }, (_, step) => at(Math.round((count - 1) * (1 - step / Math.max(1, tried - 1)))));
}

function without(set: Settings, key: string): Settings {
  const { [key]: _value, ...others } = set;
  return others;
}

/** The rules and the units of each wave, as the engine has read them. */
function fieldsOf(lab: Lab, scenario: Scenario): Row[] {
  const { engine, trials } = lab.prepare(scenario);
  return trials.setups.flatMap(({ fields, units }) => [
    { ...engine.rules, ...fields },
    ...units.map((unit) => unit.fields),
  ]);
}

function changedFields(lab: Lab, pair: Pair): string[] {
  const [first, second] = pair.map((scenario) => fieldsOf(lab, scenario));
  if (first.length !== second.length) return ['units'];
  return first.flatMap((row, index) =>
    Object.keys({ ...row, ...second[index] }).filter((key) => textOf(row[key]) !== textOf(second[index][key])),
  );
}

const textOf = (value: unknown): string =>
  JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? String(each) : each));

/** All that these runs come to, blow by blow. */
function courseOf(lab: Lab, scenario: Scenario, inUse: SettingsInUse, from: number, runs: number): string {
  const { seed, movesHeroes, showsRewards } = inUse;
  const { trials } = lab.prepare(scenario);
  const { exp, gold, drops, ...fought } = trials.tally(seed, from, runs, explainingFirst(from + runs));
  const cells = movesHeroes ? trials.freeCells() : [];
  const heroes = trials.units.filter(({ side }) => side === 'heroes');
  // Each hero stands on each cell once.
  const formations = cells.flatMap((_, shift) => heroes.map((_hero, index) => cells[(shift + index) % cells.length]));
  const moved =
    cells.length > 0 && trials.score(Uint8Array.from(formations), seed, from, Math.ceil(runs / cells.length));
  return textOf([fought, moved, showsRewards && [exp, gold, drops, trials.items]]);
}

/** Whether the question is refused without the setting, as a party of five is without a larger `maxParty`. */
function isNeeded(work: () => unknown): boolean {
  try {
    work();
    return false;
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

function checkKey(lab: Lab, inUse: SettingsInUse, key: string, points: readonly string[][]): void {
  const { set, vary = [], scenariosWith, restWith } = inUse;
  const isVaried = vary.some((axis) => axis.key === key);
  const rest = isVaried ? set : without(set, key);
  const given = scenariosWith(set);
  if (isNeeded(() => lab.prepare(scenariosWith(rest)[0]))) return;
  const plain = scenariosWith(rest);
  if (plain.length !== given.length || textOf(restWith?.(set)) !== textOf(restWith?.(rest))) return;

  const at = (scenario: Scenario, values: readonly string[]): Settings =>
    settingsAt({ ...scenario, axes: vary }, values);
  const pairs = points.flatMap((values) =>
    given.map((scenario, index): Pair => {
      const other = at(plain[index], values);
      return [
        { ...scenario, set: at(scenario, values) },
        { ...plain[index], set: isVaried ? without(other, key) : other },
      ];
    }),
  );
  const { least, most, leastEach } = RUNS[given.some(({ subject }) => isSlingshot(subject)) ? 'slingshot' : 'grid'];
  const inAll = Math.max(least, Math.min(most, (inUse.runs ?? most) * pairs.length));
  const runs = Math.max(leastEach, Math.floor(inAll / pairs.length));
  const differs = (pair: Pair, from: number, count: number): boolean =>
    new Set(pair.map((scenario) => courseOf(lab, scenario, inUse, from, count))).size > 1;

  const changed = new Set<string>();
  let isAsItWas = true;
  for (const pair of pairs) {
    lab.prepare(pair[0]);
    if (isNeeded(() => lab.prepare(pair[1]))) return;
    const fields = changedFields(lab, pair);
    if (fields.length > 0 && differs(pair, 0, Math.min(runs, FIRST_RUNS))) return;
    for (const field of fields) changed.add(field);
    isAsItWas &&= fields.length === 0 && haveSameCells(lab, pair, key);
  }
  // To say what is so already is no mistake.
  if (isAsItWas) return;

  for (let from = 0, count = 1; from < runs; from += count, count *= GROWTH) {
    if (pairs.some((pair) => differs(pair, from, Math.min(count, runs - from)))) return;
  }
  throw InputError.at(
    key,
    `it has no effect: ${causeOfNoEffect({ key, scenarios: given, changed, runs: runs * pairs.length, showsRewards: inUse.showsRewards })}`,
  );
}

function haveSameCells(lab: Lab, pair: Pair, key: string): boolean {
  const [{ set, isAfter }] = pair;
  const [edit] = readSettings(lab.engineWith({}, isAfter), { [key]: set[key] }).edits;
  if (!edit || edit.table === 'rules') return true;
  const [first, second] = pair.map((each) => lab.engineWith(each.set, isAfter).content.tables.get(edit.table));
  return textOf(first) === textOf(second);
}

/** Fights a few runs with each setting and without it, and refuses one that makes no difference to any. */
export function checkSettingsMatter(lab: Lab, inUse: SettingsInUse): void {
  const { set, keys = Object.keys(set), vary = [] } = inUse;
  const points = combinationsOf(vary.map((axis) => valuesToTry(valuesOf(axis))));
  for (const key of new Set([...keys, ...vary.map((axis) => axis.key)])) checkKey(lab, inUse, key, points);
}
