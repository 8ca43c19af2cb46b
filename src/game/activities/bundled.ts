import { expedition, expeditionLog, expeditionWeek } from '../../expedition/activity.ts';
import { slingshotCampaign, slingshotLog } from '../../slingshot/campaign/activity.ts';
import { arena, friendlyBout } from './arena/arena.ts';
import { dungeonDay, dungeonMastery, dungeons } from './dungeons/dungeons.ts';
import type { GameParts } from './installed.ts';
import { raid, raidWeek } from './raid/raid.ts';
import { encounters, stages } from './stages/stages.ts';
import { tower, towerClimb } from './tower/tower.ts';

/** Our own activities, in the order in which the bot visits them. A game can leave any of them out by its name. */
export const BUNDLED_PARTS: readonly GameParts[] = [
  { name: 'stages', activities: [stages, encounters] },
  { name: 'dungeons', activities: [dungeons], slices: [dungeonDay, dungeonMastery] },
  { name: 'raid', activities: [raid], slices: [raidWeek] },
  { name: 'arena', activities: [arena, friendlyBout] },
  { name: 'tower', activities: [tower], slices: [towerClimb] },
  { name: 'expedition', activities: [expedition], slices: [expeditionLog, expeditionWeek] },
  { name: 'slingshot', activities: [slingshotCampaign], slices: [slingshotLog] },
];
