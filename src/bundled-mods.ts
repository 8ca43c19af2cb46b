import type { Mod } from './core-api.ts';
import { adventure } from './game/tables/adventure.ts';
import { longGame } from './game/tables/long-game.ts';
import { story } from './game/tables/story.ts';
import { lab } from './lab/bands.ts';
import { bosses } from './mods/bosses.ts';
import { chain } from './mods/chain/index.ts';
import { combos } from './mods/combos.ts';
import { commands } from './mods/commands/index.ts';
import { hits } from './mods/hits/index.ts';
import { positions } from './mods/positions.ts';
import { presentation } from './mods/presentation.ts';
import { skills } from './mods/skills/index.ts';
import { statuses } from './mods/statuses/index.ts';
import { terrain } from './mods/terrain/index.ts';
import { traps } from './mods/traps.ts';

/** Installed in every engine. Each changes nothing until a battle uses its fields or rules. */
export const BUNDLED_MODS: readonly Mod[] = [
  hits,
  statuses,
  traps,
  skills,
  positions,
  combos,
  terrain,
  bosses,
  commands,
  chain,
  presentation,
  adventure,
  lab,
  longGame,
  story,
];
