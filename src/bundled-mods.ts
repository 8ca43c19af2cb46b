import { BATTLE_MODS } from './battle-mods.ts';
import type { Mod } from './core-api.ts';
import { expeditionTables } from './expedition/tables.ts';
import { adventure } from './game/tables/adventure.ts';
import { longGame } from './game/tables/long-game.ts';
import { story } from './game/tables/story.ts';
import { lab } from './lab/bands.ts';
import { slingshotTables } from './slingshot/campaign/tables.ts';

/** Installed in every engine. Those after the battle's own are only tables, which no battle file reads. */
export const BUNDLED_MODS: readonly Mod[] = [
  ...BATTLE_MODS,
  adventure,
  lab,
  longGame,
  story,
  expeditionTables,
  slingshotTables,
];
