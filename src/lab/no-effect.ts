import { InputError } from '../content/problems.ts';
import type { Engine } from '../sim/engine.ts';
import type { Settings } from './questions.ts';
import type { Scenario } from './scenarios.ts';
import { readSettings } from './settings.ts';
import { formatWhole } from './tables/table.ts';

/** The fields and rules that change only what a victory pays. */
const LOOT = ['gold', 'drops', 'luck', 'dropBonus', 'rankBonus', 'expPerLevel'];
const LOOKS = ['model', 'palette', 'grade', 'variant'];
const WORDS = /^(name|about|hint|town)$|Ko$/;

/** A setting that made no difference to `runs` runs. */
interface Finding {
  readonly key: string;
  readonly scenarios: readonly Scenario[];
  /** The fields and rules of the battles that it did change. */
  readonly changed: ReadonlySet<string>;
  readonly runs: number;
  readonly showsRewards?: boolean;
}

export function causeOfNoEffect({ key, scenarios, changed, runs, showsRewards }: Finding): string {
  const isOnly = (fields: readonly string[]): boolean =>
    changed.size > 0 && [...changed].every((field) => fields.includes(field));
  const tried = `${formatWhole(runs)} runs went the same way with it as without it`;
  const [, heroClass] = key.match(/^heroes\.(.+)\.element$/) ?? [];
  if (heroClass !== undefined && scenarios.some(({ subject }) => subject.kind !== 'battle')) {
    return `in the game a hero takes its element from its colour; set palettes.COLOUR.element, or ${heroClass}.element`;
  }
  if (isOnly(['level'])) {
    return 'a level raises only the stats that a unit takes from its row, and these are written out; set maxHp, attack or defense';
  }
  if (isOnly(LOOKS)) return 'here it changes only how a unit looks';
  if (!showsRewards && isOnly([...LOOT, 'level'])) return 'it changes only rewards, and only sim reports those';
  if (changed.size > 0) return `it never comes into play in these battles, and ${tried}`;
  return `nothing in these battles uses that cell, or something else overrides it, and ${tried}`;
}

/** No question can depend on words, pictures or sounds, so these are refused without a fight. */
export function refuseCosmetics(engine: Engine, set: Settings): void {
  for (const [key, text] of Object.entries(set)) {
    const [edit] = readSettings(engine, { [key]: text }).edits;
    const table = engine.content.definitions.find(({ name }) => name === edit?.table);
    if (table && (table.isCosmetic || Object.keys(edit.cells).some((column) => WORDS.test(column)))) {
      throw InputError.at(key, 'it has no effect: that cell changes only what a player reads, sees or hears');
    }
  }
}
