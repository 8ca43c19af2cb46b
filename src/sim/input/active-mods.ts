import { quote } from '../../content/problems.ts';
import type { Ruleset } from '../../ecs/loading/editions.ts';
import type { Catalog, Field, InstalledMod } from '../../ecs/mods/catalog.ts';
import { ModSet } from '../../ecs/mods/mod-set.ts';

/** Which mods a battle switches on, and whether its mode allows them. A mode is a position in the catalog's modes. */
export interface ModSwitches {
  /** The mods that are active in every battle of the mode. */
  startOf(mode: number): ModSet;
  allows(mode: number, mods: ModSet): boolean;
  /** Why the field cannot be given in this mode, if it cannot. */
  objectionTo(field: Field, mode: number): string | undefined;
}

/** The rules table switches a mod on with a flag that is set, or with a row for a rule that needs none. */
function switchesModOn(rule: Field, { rules, content }: Ruleset): boolean {
  const value = rules[rule.key];
  return typeof value === 'boolean' ? value : rule.default !== undefined && content.indexOf('rules', rule.key) >= 0;
}

export function createModSwitches(ruleset: Ruleset): ModSwitches {
  const { mods, modes, rules, unconditional } = ruleset.catalog;
  const byTable = [...rules.values()]
    .filter((rule) => switchesModOn(rule, ruleset))
    .map(({ component }) => component.mod);
  const core = ModSet.first();

  const misfitIn = (indexes: readonly number[], mode: number): InstalledMod | undefined =>
    indexes.map((index) => mods[index]).find(({ onlyIn }) => onlyIn?.includes(modes[mode].definition.name) === false);

  const starts = modes.map(({ mod: owner }, mode) =>
    [owner, ...unconditional, ...byTable]
      .filter(({ activates }) => !misfitIn(activates, mode))
      .reduce((set, mod) => set.with(mod), core),
  );
  const verdicts = modes.map((): (boolean | undefined)[] => []);

  return {
    startOf: (mode) => starts[mode],
    allows(mode, { number, indexes }) {
      verdicts[mode][number] ??= !misfitIn(indexes, mode);
      return verdicts[mode][number];
    },
    objectionTo({ component }, mode) {
      const onlyIn = misfitIn(component.mod.activates, mode)?.onlyIn;
      return (
        onlyIn &&
        `it works only in the mode ${onlyIn.join(' or ')}, and this battle's is ${modes[mode].definition.name}`
      );
    },
  };
}

/** A command with a payload is carried out by its own mod, so it would do nothing where that one is off. */
export function objectionToCommand({ mods }: Catalog, active: ModSet, name: string): string | undefined {
  const owner = mods.find(({ definition }) => definition.commands?.some((each) => each.name === name && !each.counter));
  if (!owner || active.indexes.includes(owner.index)) return undefined;
  return `${quote(name)} belongs to mod ${owner.name}, which is off in this battle: nothing uses its fields, rules or mode`;
}
