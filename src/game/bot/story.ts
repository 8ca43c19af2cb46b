import { isCleared, nextStage } from '../activities/stages/progress.ts';
import { canPayForStage, topUpForStage } from '../entry/thrift.ts';
import { enterStage, repeatStage } from '../fighting/fights.ts';
import type { Stage } from '../game.ts';
import type { Save } from '../state/save.ts';
import { doTownChores, prepareParty } from './chores.ts';
import type { Player } from './player.ts';

/** What it took to get from the stage before to this one. */
export interface StageRecord {
  readonly stage: string;
  readonly cleared: boolean;
  /** Stage attempts, repeats, encounters and challenges. */
  readonly battles: number;
  readonly defeats: number;
  /** The simulated day at the end, from 1. */
  readonly day: number;
  /** The party's averages at the end. */
  readonly level: number;
  readonly grade: number;
}

const EFFORT_AFTER_DEFEAT = 5;
const MOST_REPEATS_AFTER_DEFEAT = 4;

/** Walks to a stage's site, and arrives fit to fight or not at all. */
function reach(player: Player, stage: Stage): boolean {
  if (!player.recover()) player.goHome();
  if (player.isInTown) doTownChores(player);
  if (!player.goTo(stage) || !player.recover()) return false;
  prepareParty(player);
  return true;
}

/** Repeats the last stage that was cleared, and takes the spoils home. */
export function repeatLastStage(player: Player, times: number): void {
  const stage = player.game.stages.all.findLast((each) => isCleared(player.save, each));
  const goal = player.save.battles + times;
  while (stage && player.save.battles < goal && canPayForStage(player)) {
    if (!reach(player, stage)) continue;
    const wanted = Math.max(1, goal - player.save.battles);
    if (!player.tryTo(repeatStage, Math.min(wanted, player.game.settings.mostRepeats))) break;
  }
  player.goHome();
}

function partyAverage({ party, heroes }: Save, of: 'level' | 'grade'): number {
  return party.reduce((sum, { hero }) => sum + heroes[hero][of], 0) / party.length;
}

/** The bot's way through the stages, one attempt at a time. */
export class Story {
  readonly records: StageRecord[] = [];
  private failures = 0;
  private before = { battles: 0, defeats: 0 };

  constructor(
    private readonly player: Player,
    private readonly onStage?: (record: StageRecord, save: Save) => void,
  ) {}

  /** Nothing at the end. */
  get stage(): Stage | undefined {
    return nextStage(this.player.game, this.player.save);
  }

  /** Since the last stage was cleared. */
  get battles(): number {
    return this.player.save.battles - this.before.battles;
  }

  /** Writes down how a stage went, cleared or not. */
  record(stage: Stage): void {
    const { save, defeats, day } = this.player;
    const record = {
      stage: stage.id,
      cleared: isCleared(save, stage),
      battles: this.battles,
      defeats: defeats - this.before.defeats,
      day,
      level: partyAverage(save, 'level'),
      grade: partyAverage(save, 'grade'),
    };
    this.records.push(record);
    this.before = { battles: save.battles, defeats };
    this.failures = 0;
    this.onStage?.(record, save);
  }

  /** Returns whether it was cleared. After a defeat the party trains, and the bot thinks harder the next time. */
  attempt(stage: Stage): boolean {
    const { player } = this;
    if (!topUpForStage(player) || !reach(player, stage) || !player.tryTo(enterStage)) return false;
    player.fightThrough(this.failures === 0 ? 1 : EFFORT_AFTER_DEFEAT);
    if (isCleared(player.save, stage)) {
      this.record(stage);
      return true;
    }
    this.failures++;
    repeatLastStage(player, Math.min(2 * this.failures, MOST_REPEATS_AFTER_DEFEAT));
    return false;
  }
}
