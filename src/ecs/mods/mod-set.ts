import type { InstalledMod } from './catalog.ts';

/** The mods that are active in a battle. Adding to a set is remembered, because packing does it for every unit. */
export class ModSet {
  /** Its position among the sets that came from the same first one. */
  readonly number: number;
  private readonly grown: (ModSet | undefined)[] = [];

  private constructor(
    /** In the order installed. */
    readonly indexes: readonly number[],
    private readonly family: Map<string, ModSet>,
  ) {
    this.number = family.size;
    family.set(indexes.join(), this);
  }

  /** The core alone. */
  static first(): ModSet {
    return new ModSet([0], new Map());
  }

  /** With this mod, and those that it requires. */
  with(mod: InstalledMod): ModSet {
    return this.grown[mod.index] ?? this.grow(mod);
  }

  private grow(mod: InstalledMod): ModSet {
    const indexes = [...new Set([...this.indexes, ...mod.activates])].sort((a, b) => a - b);
    const set = this.family.get(indexes.join()) ?? new ModSet(indexes, this.family);
    this.grown[mod.index] = set;
    return set;
  }
}
