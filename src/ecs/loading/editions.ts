import type { Content } from '../../content/content.ts';
import type { Catalog } from '../mods/catalog.ts';
import type { Storage } from '../storage/storage.ts';
import type { RuleValues } from './encode.ts';
import type { Lanes } from './lanes.ts';
import type { LoadPlans } from './load-plan.ts';
import { createLoadPlans } from './load-plan.ts';

/** The installed mods, and the content that has been checked against them. */
export interface Ruleset {
  readonly catalog: Catalog;
  readonly content: Content;
  readonly rules: RuleValues;
}

/** Something worked out from the tables. Read `current` each time: it changes with the engine that is fighting. */
export interface Derived<T> {
  readonly current: T;
}

/** One set of tables, with all that a world has worked out from it. */
export interface Edition {
  readonly ruleset: Ruleset;
  readonly plans: LoadPlans;
  readonly derived: unknown[];
}

/**
 * Lets engines that differ only in their tables share one world. The compiler specialises a system to its arrays only
 * while one copy of it exists, so a second world would make every system about half as fast.
 */
export interface Editions {
  readonly current: Edition;
  /** Makes this the edition in force, and works out whatever it still lacks. */
  select(edition: Edition): void;
  create(ruleset: Ruleset): Edition;
  derive<T>(build: (content: Content) => T): Derived<T>;
}

export function createEditions(storage: Storage, lanes: Lanes, first: Ruleset): Editions {
  const derivations: { readonly build: (content: Content) => unknown; readonly box: { current: unknown } }[] = [];
  const create = (ruleset: Ruleset): Edition => ({
    ruleset,
    plans: createLoadPlans(storage, ruleset.content, ruleset.rules),
    derived: [],
  });
  let current = create(first);
  let isBuilding = false;
  lanes.usePlans(current.plans);

  function built<T>(build: (content: Content) => T): T {
    const wasBuilding = isBuilding;
    isBuilding = true;
    try {
      return build(current.ruleset.content);
    } finally {
      isBuilding = wasBuilding;
    }
  }

  return {
    get current() {
      return current;
    },
    create,
    select(edition) {
      if (edition === current && edition.derived.length === derivations.length) return;
      current = edition;
      lanes.usePlans(edition.plans);
      for (const [index, { build, box }] of derivations.entries()) {
        if (index === edition.derived.length) edition.derived.push(built(build));
        box.current = edition.derived[index];
      }
    },
    derive(build) {
      // One that is made inside another is made again with it.
      const isInner = isBuilding;
      const box = { current: built(build) };
      if (isInner) return box;
      derivations.push({ build, box });
      current.derived.push(box.current);
      return box;
    },
  };
}
