import { quote } from '../content/problems.ts';
import { SaveRefusal } from './refusal.ts';

type AnySave = Readonly<Record<string, unknown>>;
type Migration = (save: AnySave) => AnySave;

/** The first turns version 1 into 2, the second 2 into 3, and so on. Each version has a fixture in the tests. */
export const MIGRATIONS: readonly Migration[] = [];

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
