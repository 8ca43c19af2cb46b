import { totalStars } from '../activities/stages/progress.ts';
import { stages } from '../activities/stages/stages.ts';
import { towerClimb } from '../activities/tower/tower.ts';
import { bestGrade } from '../collection/summon.ts';
import { costOf } from '../entry/costs.ts';
import type { Game } from '../game.ts';
import { powerOf } from '../heroes/heroes.ts';
import { membersOf } from '../heroes/party.ts';
import { DAY, DAYS_A_WEEK, passTime } from '../state/calendar.ts';
import type { Save } from '../state/save.ts';
import { PASSES } from '../tables/entry-costs.ts';
import type { Habits } from '../tables/players.ts';
import { collectPatrol } from '../town/patrol.ts';
import { doTownChores } from './chores.ts';
import { playExpedition } from './expedition.ts';
import type { Player } from './player.ts';
import { roam } from './roaming.ts';
import { secondsOf } from './stopwatch.ts';
import { repeatLastStage, type Story } from './story.ts';

/** Where things stood at the end of a day. */
export interface DayRecord {
  readonly day: number;
  /** Played on that day. */
  readonly minutes: number;
  /** The sum of the party's. */
  readonly power: number;
  readonly cleared: number;
  readonly stars: number;
  readonly floor: number;
  /** Of the best hero. */
  readonly grade: number;
}

/** The most of a visit that the stages take before the rest has had its turn, and that any one activity takes. */
const SHARE_OF_STORY = 0.4;
const SHARE_OF_ACTIVITY = 0.3;

const paysLikeStages = (game: Game, activity: string): boolean =>
  PASSES.some((pass) => costOf(game, activity, pass) > 0 && costOf(game, stages.name, pass) > 0);

/** A player who comes every day. Time that one visit runs over is taken from the next. */
class Routine {
  /** Played so far. */
  seconds = 0;
  private visitEnd = 0;
  private readonly visitSeconds: number;

  constructor(
    private readonly player: Player,
    private readonly story: Story,
    private readonly habits: Habits,
  ) {
    this.visitSeconds = (habits.minutes * 60) / habits.visits;
    player.watchers.push((deed) => {
      this.seconds += secondsOf(player.game, habits, deed);
    });
  }

  /** From now on, the player starts no fight once this share of a visit has passed. */
  private allow(share: number): void {
    const end = Math.min(this.visitEnd, this.seconds + share * this.visitSeconds);
    this.player.hasTime = () => this.seconds < end;
  }

  private keepDoing(share: number, once: () => void): void {
    this.allow(share);
    for (let before = -1; before < this.seconds && this.player.hasTime(); once()) before = this.seconds;
    this.player.goHome();
  }

  private playStages(share: number): void {
    const { story } = this;
    this.keepDoing(share, () => story.stage && story.attempt(story.stage));
  }

  /** Repeats are instant, and a run of Expedition is never cut short, so these happen whatever the time. */
  private keepAppointments(): void {
    const { player, habits } = this;
    repeatLastStage(player, habits.repeats);
    const daysLeftInWeek = DAYS_A_WEEK - 1 - ((player.day - 1) % DAYS_A_WEEK);
    player.hasTime = () => true;
    if (daysLeftInWeek < habits.expeditions) playExpedition(player);
  }

  visit(index: number): void {
    const { player, story, habits } = this;
    this.visitEnd += this.visitSeconds;
    player.timeOfDay = (DAY * (index + 0.5)) / habits.visits;
    if (index === 0) player.sleep();
    else player.do(passTime, player.now);
    player.tryTo(collectPatrol, player.now);
    const allowActivity = (): void => this.allow(SHARE_OF_ACTIVITY);
    // The stages would take all the stamina, while a challenge leaves them their part. So it goes first.
    player.visitActivities(allowActivity, (key) => paysLikeStages(player.game, key));
    this.playStages(SHARE_OF_STORY);
    player.visitActivities(allowActivity, (key) => !paysLikeStages(player.game, key));
    if (index === 0) this.keepAppointments();
    if (story.stage) {
      this.keepDoing(SHARE_OF_ACTIVITY / 2, () => roam(player));
      this.playStages(1);
    }
    this.keepDoing(1, () => roam(player));
    doTownChores(player);
  }
}

export function playDays(
  player: Player,
  story: Story,
  habits: Habits,
  days: number,
  onDay?: (record: DayRecord, save: Save) => void,
): DayRecord[] {
  const routine = new Routine(player, story, habits);
  return Array.from({ length: days }, () => {
    const before = routine.seconds;
    for (let index = 0; index < habits.visits; index++) routine.visit(index);
    const { game, save } = player;
    const record = {
      day: player.day,
      minutes: Math.round((routine.seconds - before) / 6) / 10,
      power: membersOf(game, save).reduce((sum, { sheet }) => sum + powerOf(game, sheet), 0),
      cleared: story.records.length,
      stars: totalStars(save),
      floor: game.slices.has(towerClimb) ? player.progress.read(towerClimb).floor : 0,
      grade: bestGrade(save),
    };
    onDay?.(record, save);
    return record;
  });
}
