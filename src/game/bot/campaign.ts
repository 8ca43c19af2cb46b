import { isCleared, nextStage } from '../activities/stages/progress.ts';
import { canPayForStage, topUpForStage } from '../entry/thrift.ts';
import { enterStage } from '../fighting/fights.ts';
import { repeatStage } from '../fighting/repeats.ts';
import type { Game, Stage } from '../game.ts';
import { newSave } from '../state/new-save.ts';
import type { Save } from '../state/save.ts';
import { collectPatrol } from '../town/patrol.ts';
import { doTownChores, prepareParty } from './chores.ts';
import { Player } from './player.ts';

/** What it took to get from the stage before to this one. */
interface StageRecord {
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

export interface Campaign {
  readonly seed: number;
  /** How many stages. */
  readonly cleared: number;
  readonly battles: number;
  readonly defeats: number;
  readonly days: number;
  readonly stages: readonly StageRecord[];
}

export interface CampaignOptions {
  /** The id of the last stage to play. */
  readonly until?: string;
  /** It gives up on a stage that has taken this many battles. */
  readonly patience?: number;
  onStage?(record: StageRecord, save: Save): void;
}

const DEFAULT_PATIENCE = 400;
const STAGES_ON_FIRST_DAY = 7;
const STAGES_A_DAY = 3;
const BATTLES_A_DAY = 80;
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
function train(player: Player, stage: Stage, times: number): void {
  const goal = player.save.battles + times;
  while (player.save.battles < goal && canPayForStage(player)) {
    if (reach(player, stage)) player.do(repeatStage, 1);
  }
  player.goHome();
}

/** A day's play: the challenges first, and then the stages until it has done enough of them or of battles. */
class Sitting {
  private stagesLeft = 0;
  private lastBattle = 0;

  constructor(private readonly player: Player) {}

  /** Starts the next one if this one is over. */
  keepUp(): void {
    const { player } = this;
    if (this.stagesLeft > 0 && player.save.battles < this.lastBattle && topUpForStage(player)) return;
    player.goHome();
    player.sleep();
    this.stagesLeft = player.day === 1 ? STAGES_ON_FIRST_DAY : STAGES_A_DAY;
    this.lastBattle = player.save.battles + BATTLES_A_DAY;
    doTownChores(player);
    player.tryTo(collectPatrol, player.now);
    player.visitActivities();
  }

  countStage(): void {
    this.stagesLeft--;
  }
}

function playStage(player: Player, sitting: Sitting, stage: Stage, patience: number): void {
  const previous = player.game.stages.all.findLast((each) => isCleared(player.save, each));
  const limit = player.save.battles + patience;
  for (let failures = 0; player.save.battles < limit; ) {
    sitting.keepUp();
    if (!canPayForStage(player) || !reach(player, stage)) continue;
    player.do(enterStage);
    player.fightThrough(failures === 0 ? 1 : EFFORT_AFTER_DEFEAT);
    if (isCleared(player.save, stage)) break;
    failures++;
    if (previous) train(player, previous, Math.min(2 * failures, MOST_REPEATS_AFTER_DEFEAT));
  }
  sitting.countStage();
}

function partyAverage({ party, heroes }: Save, of: 'level' | 'grade'): number {
  return party.reduce((sum, { hero }) => sum + heroes[hero][of], 0) / party.length;
}

/** Plays a new save from the first stage, until the end or a stage that it cannot clear. */
export function playCampaign(game: Game, seed: number, options: CampaignOptions = {}): Campaign {
  const { until, patience = DEFAULT_PATIENCE, onStage } = options;
  const player = new Player(game, newSave(game, seed));
  const sitting = new Sitting(player);
  const stages: StageRecord[] = [];
  for (let stage = nextStage(game, player.save); stage; stage = nextStage(game, player.save)) {
    const before = { battles: player.save.battles, defeats: player.defeats };
    playStage(player, sitting, stage, patience);
    const { save } = player;
    const record = {
      stage: stage.id,
      cleared: isCleared(save, stage),
      battles: save.battles - before.battles,
      defeats: player.defeats - before.defeats,
      day: player.day,
      level: partyAverage(save, 'level'),
      grade: partyAverage(save, 'grade'),
    };
    stages.push(record);
    onStage?.(record, save);
    if (!record.cleared || stage.id === until) break;
  }
  const cleared = stages.filter((record) => record.cleared).length;
  return { seed, cleared, battles: player.save.battles, defeats: player.defeats, days: player.day, stages };
}
