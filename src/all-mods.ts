import { BUNDLED_MODS } from './bundled-mods.ts';
import type { Mod } from './core-api.ts';
import { slingshot } from './slingshot/index.ts';

/** The bundled mods with the other kinds of battle, which the game's page fetches only once it needs them. */
export const ALL_MODS: readonly Mod[] = [...BUNDLED_MODS, slingshot];
