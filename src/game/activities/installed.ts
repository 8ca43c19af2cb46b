import { InputError, quote, refuseUnknownKeys, unknownName, within } from '../../content/problems.ts';
import { BUNDLED, namesInScope, qualified } from '../../content/qualified-names.ts';
import type { Row } from '../../content/table.ts';
import type { Names } from '../../content/values.ts';
import { isObject, problemsIn, record } from '../../content/values.ts';
import type { Wording } from '../../content/wording.ts';
import type { Mod } from '../../ecs/mods/mod.ts';
import type { Engine } from '../../sim/engine.ts';
import type { Slice } from '../state/slice.ts';
import type { InstalledSlice } from '../state/stored-slices.ts';
import { installSlice } from '../state/stored-slices.ts';
import { featuresTable } from '../tables/collection-tables.ts';
import type { Activity } from './activity.ts';

/** The activities and slices of a mod, or of one part of our own game. */
export type GameParts = Pick<Mod, 'name' | 'activities' | 'slices'>;

export interface InstalledActivity {
  readonly definition: Activity;
  /** In the save: a mod's is `mod:name`. */
  readonly key: string;
  /** The mod, or the part of our own game. */
  readonly owner: string;
  /** The feature that opens it. The field's activities have none. */
  readonly feature?: string;
  /** Returns the plan, or throws an InputError that says what is wrong with it. */
  checkPlan(plan: unknown): Row;
}

/** Something that opens in the course of the game. */
export interface Feature {
  readonly id: string;
  readonly name: Wording;
  readonly about: Wording;
  /** The stage that opens it, if it is not open from the start. */
  readonly after?: string;
}

export interface Installed {
  readonly activities: ReadonlyMap<string, InstalledActivity>;
  readonly slices: ReadonlyMap<object, InstalledSlice>;
  readonly features: readonly Feature[];
}

const HOOKS = ['battles', 'stages', 'prize', 'beforeBattle', 'afterBattle', 'onRetreat', 'bot'];
const ACTIVITY_KEYS = [
  ...['kind', 'name', 'title', 'about', 'entry', 'after', 'plan', ...HOOKS],
  ...['allowsChain', 'isScored', 'isPractice', 'admitsGuests'],
];
const SLICE_KEYS = ['kind', 'name', 'version', 'schema', 'start', 'migrations', 'resets'];

function checkShape(key: string, shape: unknown): void {
  if (!isObject(shape) || !Object.values(shape).every((type) => isObject(type) && 'schema' in type))
    throw InputError.at(key, 'expected a type for each key, such as { floor: whole(1, 99) }');
}

function checkChoice(key: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value)) throw InputError.at(key, unknownName(key, value, choices));
}

/** What TypeScript would have caught, for mods that are loaded without a type check. */
function checkParts({ activities = [], slices = [] }: GameParts): void {
  for (const activity of activities as Activity[]) {
    within(`activity ${activity.name}`, () => {
      refuseUnknownKeys(activity, ACTIVITY_KEYS, '');
      checkShape('plan', activity.plan);
      checkChoice('entry', activity.entry, ['town', 'title', 'both']);
      if (typeof activity.battles !== 'function') throw InputError.at('', 'it needs a "battles" function');
    });
  }
  for (const slice of slices as Slice[]) {
    within(`slice ${slice.name}`, () => {
      refuseUnknownKeys(slice, SLICE_KEYS, '');
      checkShape('schema', slice.schema);
      checkChoice('resets', slice.resets, ['day', 'week']);
    });
  }
  for (const names of [activities, slices].map((parts) => parts.map(({ name }) => name))) {
    const repeated = names.find((name, index) => names.indexOf(name) < index);
    if (repeated !== undefined) throw InputError.at('', `two of its parts are named ${quote(repeated)}`);
  }
}

function installActivity(
  definition: Activity,
  key: string,
  names: Names,
): Pick<InstalledActivity, 'definition' | 'key' | 'checkPlan'> {
  const parser = record(definition.plan).schema(names);

  function checkPlan(plan: unknown): Row {
    const { data, error } = parser.safeParse(plan);
    if (error) throw new InputError(problemsIn(error, `activity ${key}: plan`));
    return JSON.parse(JSON.stringify(data));
  }

  return { definition, key, checkPlan };
}

function featureOf({ name, title, about, after }: Activity, id: string, names: Names): Feature {
  const stage = after === undefined ? undefined : names.find('stages', after);
  if (after !== undefined && stage === undefined)
    throw InputError.at(`activity ${name}: after`, unknownName('stage', after, names.idsOf('stages')));
  return { id, name: title ?? { en: name }, about: about ?? { en: '' }, after: stage };
}

/** Ours, except for those that the game is `without`, and then the mods'. */
export function installParts(
  { content, mods }: Engine,
  bundled: readonly GameParts[],
  without: readonly string[],
): Installed {
  const { names } = content;
  const ours = bundled.map(({ name }) => name);
  for (const name of without)
    if (!ours.includes(name)) throw InputError.at('without', unknownName('activity', name, ours));
  const activities = new Map<string, InstalledActivity>();
  const slices = new Map<object, InstalledSlice>();
  const features = content
    .rows(featuresTable)
    .filter(({ id }) => !without.includes(id))
    .map(
      ({ id, after, about, aboutKo }): Feature => ({
        id,
        name: content.nameOf(featuresTable.name, id) ?? { en: id },
        about: { en: about, ko: aboutKo },
        after,
      }),
    );

  function install(parts: GameParts, isOurs: boolean): void {
    const owner = isOurs ? qualified(BUNDLED, parts.name) : parts.name;
    const keyOf = (name: string): string => (isOurs ? name : qualified(owner, name));
    const seen = isOurs ? names : namesInScope(names, [owner]);
    if (!isOurs) checkParts(parts);
    for (const slice of (parts.slices ?? []) as Slice[])
      slices.set(
        slice,
        within(`slice ${slice.name}`, () => installSlice(slice, keyOf(slice.name), owner, seen)),
      );
    if (isOurs && without.includes(parts.name)) return;
    for (const activity of (parts.activities ?? []) as Activity[]) {
      const key = keyOf(activity.name);
      const feature = activity.isInField ? undefined : isOurs ? parts.name : key;
      if (!isOurs) features.push(featureOf(activity, key, seen));
      activities.set(key, { ...installActivity(activity, key, seen), owner, feature });
    }
  }

  for (const parts of bundled) install(parts, true);
  for (const mod of mods) within(`mod ${mod.name}`, () => install(mod, false));
  const hasStages = !without.includes('stages');
  return {
    activities,
    slices,
    features: hasStages ? features : features.map((each) => ({ ...each, after: undefined })),
  };
}
