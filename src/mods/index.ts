import type { Mod } from '../modding.ts';

/** Installed in every engine. Each changes nothing until a battle uses its fields or rules. */
export const BUNDLED_MODS: readonly Mod[] = [];
