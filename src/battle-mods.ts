import type { Mod } from './core-api.ts';
import { advance } from './mods/advance.ts';
import { attackStrings } from './mods/attack-string.ts';
import { bosses } from './mods/bosses.ts';
import { cards } from './mods/cards/index.ts';
import { chain } from './mods/chain/index.ts';
import { combos } from './mods/combos.ts';
import { commands } from './mods/commands/index.ts';
import { guard } from './mods/guard.ts';
import { hits } from './mods/hits/index.ts';
import { positions } from './mods/positions.ts';
import { presentation } from './mods/presentation.ts';
import { skills } from './mods/skills/index.ts';
import { rareTriggers } from './mods/skills/rare-triggers.ts';
import { speed } from './mods/speed.ts';
import { statuses } from './mods/statuses/index.ts';
import { terrain } from './mods/terrain/index.ts';
import { traps } from './mods/traps.ts';

/** Each changes nothing until a battle uses its fields or rules. */
export const BATTLE_MODS: readonly Mod[] = [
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
  speed,
  attackStrings,
  rareTriggers,
  guard,
  advance,
  cards,
  presentation,
];
