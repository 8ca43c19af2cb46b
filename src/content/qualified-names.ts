import type { Names } from './values.ts';

/** What a bundled name is written with once a user's mod has taken it. */
export const BUNDLED = 'ninefold';

/** The mods whose names someone means by a bare one, nearest first: their own, and then those that they require. */
export type NameScope = readonly string[];

export const qualified = (owner: string, name: string): string => `${owner}:${name}`;

/** The name as it is installed: `mod:name` if a mod in the scope has had to give up the bare one. */
export function inScope(scope: NameScope, name: string, exists: (name: string) => boolean): string {
  return scope.map((owner) => qualified(owner, name)).find(exists) ?? name;
}

/**
 * For one name that several declare: the owners who must qualify it. A user's name wins over a bundled one, and users
 * who share one all give it up, so that it never depends on the order of installing.
 */
export function ownersGivingUp(owners: readonly string[]): string[] {
  const distinct = [...new Set(owners)];
  if (distinct.length < 2) return [];
  const users = distinct.filter((owner) => owner !== BUNDLED);
  return users.length === 1 ? [BUNDLED] : distinct;
}

/** Reads references as a mod means them. `tableOf` gives the installed name of a table. */
export function namesInScope(names: Names, scope: NameScope, tableOf = (table: string): string => table): Names {
  return {
    ...names,
    idsOf: (table) => names.idsOf(tableOf(table)),
    find(table, text) {
      const find = (id: string): string | undefined => names.find(tableOf(table), id);
      return find(inScope(scope, text, (id) => find(id) !== undefined));
    },
  };
}
