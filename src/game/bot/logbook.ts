import { arena } from '../activities/arena/arena.ts';
import { activityOf, firstWave, planIn } from '../activities/facing.ts';
import { isDeepGround } from '../activities/stages/depth.ts';
import { nextStage } from '../activities/stages/progress.ts';
import { bossOf, encounters } from '../activities/stages/stages.ts';
import { tower } from '../activities/tower/tower.ts';
import { evolve } from '../collection/enhance.ts';
import { fuse } from '../collection/fusion.ts';
import { summon } from '../collection/summon.ts';
import { previewOf } from '../fighting/preview.ts';
import type { Game } from '../game.ts';
import { searchFormation } from '../heroes/formation-search.ts';
import type { BattleReport, Save } from '../state/save.ts';
import { type Deed, USUAL_TRIES } from './player.ts';

interface Bouts {
  fought: number;
  /** Or drawn. */
  lost: number;
}

/** What a campaign shows beside its money. */
export interface Log {
  /** Whole fights, by activity and by rival. Instant repeats are not among them. */
  readonly fights: Record<string, Bouts>;
  readonly rivals: Record<string, Bouts>;
  /** Encounters on danger tiles, by their depth from 0, with the gold that they paid. */
  readonly depths: (Bouts & { gold: number })[];
  /** By each floor without a boss: how far its win rate is below that of the floor before, for the party that first faced it. */
  readonly floorDrops: Record<number, number>;
  evolutions: number;
  /** Heroes summoned after the story's end, and how many of them were fused, fought in the party, or are main heroes. */
  readonly lateSummons: { count: number; used: number };
}

const RUNS_A_FLOOR = 20;

function count(tallies: Record<string, Bouts>, key: string, isLost: boolean): void {
  if (!Object.hasOwn(tallies, key)) tallies[key] = { fought: 0, lost: 0 };
  tallies[key].fought++;
  tallies[key].lost += Number(isLost);
}

export class Logbook {
  readonly log: Log = {
    ...{ fights: {}, rivals: {}, depths: [], floorDrops: {} },
    ...{ evolutions: 0, lateSummons: { count: 0, used: 0 } },
  };
  private readonly unusedSummons = new Set<string>();

  constructor(private readonly game: Game) {}

  /** The party has been placed for the floor that it faces, and is placed afresh for any other. */
  private winRateOn(save: Save, floor: number, isPlaced: boolean): number {
    const waves = previewOf(this.game, save, firstWave(tower.name, { floor }));
    const cells = searchFormation(this.game, waves, isPlaced ? 0 : USUAL_TRIES, save.battles);
    return this.game.engine.trials(waves).score(Uint8Array.from(cells), floor, 0, RUNS_A_FLOOR).wins[0] / RUNS_A_FLOOR;
  }

  private weighFloor(save: Save, floor: number): void {
    if (floor === 1 || floor in this.log.floorDrops || bossOf(this.game, this.game.tower.get(floor))) return;
    const rate = this.winRateOn(save, floor, true);
    // A floor that is always won is no drop, whatever came before.
    this.log.floorDrops[floor] = rate === 1 ? 0 : this.winRateOn(save, floor - 1, false) - rate;
  }

  private noteBattle({ before, after }: Deed, { fight, outcome, gains }: BattleReport): void {
    const { game, log } = this;
    const floor = planIn(tower, fight)?.floor;
    if (floor !== undefined) this.weighFloor(before, floor);
    if (after.fight?.wave) return;
    const isLost = outcome !== 'victory' && !activityOf(game, fight).isScored;
    count(log.fights, fight.activity, isLost);
    const rival = planIn(arena, fight)?.rival;
    if (rival !== undefined) count(log.rivals, rival, isLost);
    const encounter = planIn(encounters, fight);
    if (!encounter || !isDeepGround(game.tiles.get(encounter.tile))) return;
    const { depth = 0 } = encounter;
    while (log.depths.length <= depth) log.depths.push({ fought: 0, lost: 0, gold: 0 });
    log.depths[depth].fought++;
    log.depths[depth].lost += Number(isLost);
    log.depths[depth].gold += gains.gold;
  }

  private noteSummons({ action, before, after }: Deed): void {
    const { game, log, unusedSummons } = this;
    if (action === summon && !nextStage(game, before)) {
      for (const id of after.report?.gains.heroes ?? []) unusedSummons.add(id);
      log.lateSummons.count += after.report?.gains.heroes.length ?? 0;
    }
    if (after.heroes === before.heroes && after.party === before.party) return;
    for (const id of unusedSummons) {
      const hero = after.heroes[id];
      const isKept = hero && (game.legends.find(hero.palette) || after.party.some((member) => member.hero === id));
      const isFused = action === fuse && !hero && Object.hasOwn(before.heroes, id);
      if (!isKept && !isFused) continue;
      unusedSummons.delete(id);
      log.lateSummons.used++;
    }
  }

  note(deed: Deed): void {
    const { report } = deed.after;
    if (report?.kind === 'battle') this.noteBattle(deed, report);
    else this.noteSummons(deed);
    if (deed.action === evolve) this.log.evolutions++;
  }
}
