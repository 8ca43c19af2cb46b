import { quote } from '../content/problems.ts';
import { isObject } from '../content/values.ts';
import { SaveRefusal } from './refusal.ts';

type AnySave = Readonly<Record<string, unknown>>;
type Migration = (save: AnySave) => AnySave;

/** By the stage that opened each. */
const FEATURES_OF_VERSION_1 = {
  '1-3': 'summon',
  '1-4': 'codex',
  '1-5': 'tower',
  '1-6': 'fusion',
  '1-7': 'dungeons',
  '1-8': 'patrol',
  '1-9': 'enhance',
  '1-10': 'arena',
  '2-1': 'training',
  '2-2': 'research',
  '2-3': 'treasures',
  '2-4': 'raid',
  '2-5': 'evolve',
};

/** Version 1 kept no pages of other days, so those that it had used stay used up. */
function toVersion2(save: AnySave): AnySave {
  const used = isObject(save.days) && Array.isArray(save.days.used) ? save.days.used : [];
  const firstDay = used.reduce((first: number, range) => Math.min(first, range?.[0]), Number.POSITIVE_INFINITY);
  const stars = isObject(save.stars) ? save.stars : {};
  const featuresKept = Object.entries(FEATURES_OF_VERSION_1).flatMap(([stage, feature]) =>
    stars[stage] ? feature : [],
  );
  const added = {
    otherDays: {},
    otherWeeks: {},
    sales: [],
    declined: [],
    fractions: {},
    sitesReached: [],
    featuresKept,
  };
  return { ...save, ...added, ...(Number.isInteger(firstDay) && { firstDay }) };
}

/** The first turns version 1 into 2, the second 2 into 3, and so on. Each version has a fixture in the tests. */
export const MIGRATIONS: readonly Migration[] = [toVersion2];

/** Brings a save of any earlier version to the one after the last migration. */
export function migrate(save: AnySave, migrations = MIGRATIONS): AnySave {
  const { version } = save;
  const latest = migrations.length + 1;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new SaveRefusal('damaged', `version: expected a whole number from 1, found ${quote(version)}`);
  }
  if (version > latest) throw new SaveRefusal('newer', `version ${version} > ${latest}`);
  let current = save;
  for (let from = version; from < latest; from++) current = { ...migrations[from - 1](current), version: from + 1 };
  return current;
}
