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

type Change = (part: AnySave) => AnySave;

/** What is no object is left as it is, for the schema to refuse. */
function changed(owner: AnySave, key: string, change: Change): AnySave {
  const part = owner[key];
  return isObject(part) ? { [key]: change(part) } : {};
}

const each =
  (change: Change): Change =>
  (parts) =>
    Object.assign({ ...parts }, ...Object.keys(parts).map((key) => changed(parts, key, change)));

/** A slice that holds nothing is not stored. */
const sliceOf = (name: string, data: object, isUsed: unknown): AnySave =>
  isUsed ? { [name]: { version: 1, data } } : {};

function fightOfVersion3({ kind, isScouted, ...rest }: AnySave): AnySave {
  if (kind === 'encounter') return { activity: 'encounters', plan: rest, wave: 0, rounds: 0, isScouted };
  const { stage, challenge, ...progress } = rest;
  if (!isObject(challenge)) return { activity: 'stages', plan: { stage }, ...progress, isScouted };
  const { mode, ...plan } = challenge;
  return { activity: mode === 'dungeon' ? 'dungeons' : mode, plan, rounds: 0, ...progress, isScouted };
}

/** Version 3 has activities: each fight names its own, and the tower, the dungeons and the raid keep slices. */
function toVersion3({ towerFloor, ...save }: AnySave): AnySave {
  const day: Change = ({ dungeonWins: wins, ...page }) => ({
    ...page,
    slices: sliceOf('dungeons', { wins }, Object.keys(wins ?? {}).length),
  });
  const week: Change = ({ raidTries: tries, raidDamage: damage, raidPercent: percent, ...page }) => ({
    ...page,
    slices: sliceOf('raid', { tries, damage, percent }, tries || damage || percent),
  });
  const report: Change = (read) => ({
    ...read,
    ...changed(read, 'fight', fightOfVersion3),
    ...(isObject(read.battle) &&
      isObject(read.battle.rules) &&
      read.battle.rules.chainManual === true && { isWatched: true }),
  });
  return {
    ...save,
    slices: sliceOf('tower', { floor: towerFloor }, towerFloor),
    mods: [],
    ...changed(save, 'fight', fightOfVersion3),
    ...changed(save, 'report', report),
    ...changed(save, 'today', day),
    ...changed(save, 'otherDays', each(day)),
    ...changed(save, 'thisWeek', week),
    ...changed(save, 'otherWeeks', each(week)),
  };
}

/** Version 4 counts how deep the party is in the field, and the summons towards a great one. */
const toVersion4: Migration = (save) => ({ ...save, depth: 0, summons: 0 });

/** The first turns version 1 into 2, the second 2 into 3, and so on. Each version has a fixture in the tests. */
export const MIGRATIONS: readonly Migration[] = [toVersion2, toVersion3, toVersion4];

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
