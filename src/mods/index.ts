import type { Mod } from '../modding.ts';
import { adventure } from './adventure/index.ts';
import { bosses } from './bosses.ts';
import { chain } from './chain/index.ts';
import { combos } from './combos.ts';
import { commands } from './commands.ts';
import { hits } from './hits/index.ts';
import { lab } from './lab.ts';
import { longGame } from './long-game/index.ts';
import { positions } from './positions.ts';
import { presentation } from './presentation.ts';
import { skills } from './skills/index.ts';
import { statuses } from './statuses/index.ts';
import { terrain } from './terrain/index.ts';
import { traps } from './traps.ts';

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
];
