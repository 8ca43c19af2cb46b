import { signal } from '@preact/signals';
import { isSamePoint } from '../../game/activities/stages/map.ts';
import { rideTo, wayTo } from '../../game/activities/stages/rides.ts';
import { restNeeded } from '../../game/guidance.ts';
import {
  enterStage,
  isCleared,
  isUnlocked,
  type Point,
  pathTo,
  type Save,
  type Stage,
  stageAt,
  step,
  tileAt,
} from '../../game/index.ts';
import { isWalkable } from '../../game/tables/field-tables.ts';
import { play, toast } from '../adventure/play.ts';
import { say } from '../language.ts';
import { holdTaps } from '../parts/tap-guard.ts';
import type { Session } from '../saves/session.ts';
import { playSound } from '../sound/sound.ts';

/** Quicker than a step by key, as nobody has to steer. The figures hurry to keep up. */
const TRAVEL_STEP_SECONDS = 0.1;

const pace = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, TRAVEL_STEP_SECONDS * 1000));

/** The party's walk. It outlives the field screen, so that it can go on after an encounter. */
export class Journey {
  readonly isWalking = signal(false);
  /** A cleared stage that the party has come to, and that waits for a choice. */
  readonly visited = signal<Stage | undefined>(undefined);
  /** The way still to walk, and where it starts. */
  private readonly plan = signal<{ from: Save['place']; steps: readonly Point[] } | undefined>(undefined);
  /** Goes up with each order, which ends the walk before it. */
  private order = 0;
  private stride: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: Session) {}

  /** Empty once a wipe, a voyage or an imported save has put the party elsewhere. */
  get path(): readonly Point[] {
    const { place } = this.session.save.value;
    const plan = this.plan.value;
    if (plan?.from.region !== place.region) return [];
    if (isSamePoint(plan.from, place)) return plan.steps;
    return plan.steps[0] && isSamePoint(plan.steps[0], place) ? plan.steps.slice(1) : [];
  }

  /** Stands still, and keeps the way for `walkTo` to take up again. */
  stop(): void {
    this.order++;
    this.isWalking.value = false;
  }

  async walkTo(goal: Point): Promise<void> {
    const order = ++this.order;
    await this.stride;
    if (order !== this.order) return;
    const { game, save } = this.session;
    const steps = pathTo(game, save.peek(), goal);
    this.plan.value = steps && { from: save.peek().place, steps };
    this.isWalking.value = steps !== undefined;
    if (!steps) return toast(say({ en: 'There is no way there.', ko: '그곳으로 가는 길이 없습니다.' }));

    for (const [index, point] of steps.entries()) {
      const stepped = this.stepTo(point);
      this.stride = Promise.all([stepped, pace()]);
      const after = await stepped;
      if (after) this.plan.value = { from: after.place, steps: steps.slice(index + 1) };
      await this.stride;
      if (order !== this.order) return;
      if (!after || after.fight || after.report) return this.stop();
    }
    await this.openStage();
    if (order === this.order) this.stop();
  }

  /** By the safest way, which from a town may begin with a ride. */
  async goTo(stage: Stage): Promise<void> {
    const { game, save } = this.session;
    const ride = wayTo(game, save.peek(), stage)?.ride;
    this.stop();
    if (!ride || (await play(this.session, rideTo, ride.id))) await this.walkTo(stage);
  }

  /** Takes up the walk that an encounter cut short, unless the party now needs rest. */
  async walkOn(): Promise<void> {
    const { game, save } = this.session;
    const goal = this.path.at(-1);
    if (goal && !restNeeded(game, save.peek())) await this.walkTo(goal);
  }

  /** One step by key. Walking into the stage that is next starts it, and a cleared one is only crossed. */
  async stepBy(dx: number, dy: number): Promise<void> {
    this.stop();
    const order = this.order;
    await this.stride;
    const { game, save } = this.session;
    const { place, fight } = save.peek();
    const to = { x: place.x + dx, y: place.y + dy };
    if (order !== this.order || fight || !isWalkable(tileAt(game, place.region, to))) return;
    this.plan.value = undefined;
    this.stride = this.stepTo(to).then(async (after) => {
      const stage = stageAt(game, place.region, to);
      if (after && stage && !isCleared(after, stage)) await this.openStage();
    });
  }

  private async stepTo(point: Point): Promise<Save | undefined> {
    const after = await play(this.session, step, point);
    if (after?.fight) holdTaps();
    if (after?.fight) playSound('warning');
    else if (after?.report) playSound(after.report.kind === 'chest' ? 'victory' : 'heal');
    return after;
  }

  private async openStage(): Promise<void> {
    const { game } = this.session;
    const save = this.session.save.peek();
    const stage = stageAt(game, save.place.region, save.place);
    if (!stage || !isUnlocked(game, save, stage)) return;
    holdTaps();
    if (isCleared(save, stage)) this.visited.value = stage;
    else await play(this.session, enterStage);
  }
}
