import type { Engine } from '../../sim/engine.ts';
import type { GameAction, GamePlayer, Progress } from '../activities/activity.ts';
import { asAction } from '../activities/draft.ts';
import { activityOf } from '../activities/facing.ts';
import { ProgressView } from '../activities/progress.ts';
import { camp, dismissReport, needsCamp, step, travel } from '../activities/stages/field.ts';
import { isInTown, pathToTown } from '../activities/stages/map.ts';
import { rideTo, wayTo } from '../activities/stages/rides.ts';
import { thriftyIn } from '../entry/thrift.ts';
import { isOpen } from '../features.ts';
import { fight } from '../fighting/fights.ts';
import { isOnGrid, previewOf } from '../fighting/preview.ts';
import type { Game, Stage } from '../game.ts';
import { createGame } from '../game.ts';
import { searchFormation } from '../heroes/formation-search.ts';
import { arrange, formationOf, membersOf, partyHealth } from '../heroes/party.ts';
import { type Action, ensure, Refused } from '../state/action.ts';
import { DAY, type Now, passTime } from '../state/calendar.ts';
import { newSave } from '../state/new-save.ts';
import type { Save } from '../state/save.ts';
import type { Point } from '../tables/field-tables.ts';
import { MOST_IN_A_ROW } from './repeatedly.ts';
import { visitOf } from './visits.ts';

/** Formations that it thinks through before a fight. A player also tries a few, not all. */
export const USUAL_TRIES = 8;
const WINS_TO_BE_CONTENT = 4;
/** A Monday. */
const FIRST_DAY = 4 * DAY;
/** It camps before a stage below this percent of HP. */
const RESTED = 80;

/** An action that the bot has taken. */
export interface Deed {
  readonly action: unknown;
  readonly before: Save;
  /** With the report that the action left. */
  readonly after: Save;
  readonly day: number;
  /** The activity whose own bot took it, if any. */
  readonly activity?: string;
}

/** The hands of the bot: it holds a save, and changes it only through the actions that the screens use. */
export class Player implements GamePlayer {
  /** Battles lost or drawn. */
  defeats = 0;
  day = 0;
  /** In milliseconds after midnight. */
  timeOfDay = DAY / 2;
  /** While it is false, an activity's bot cannot start a fight. */
  hasTime = (): boolean => true;
  readonly watchers: ((deed: Deed) => void)[] = [];
  private visiting?: string;

  constructor(
    readonly game: Game,
    public save: Save,
  ) {}

  do<Arguments extends unknown[]>(action: Action<Arguments>, ...rest: Arguments): void {
    const before = this.save;
    this.save = action(this.game, before, ...rest);
    for (const watch of this.watchers)
      watch({ action, before, after: this.save, day: this.day, activity: this.visiting });
    const { report } = this.save;
    if (!report) return;
    if (report.kind === 'battle' && report.outcome !== 'victory' && !activityOf(this.game, report.fight).isScored)
      this.defeats++;
    if (report.kind === 'repeat' && (report.stoppedBy === 'draw' || report.stoppedBy === 'defeat')) this.defeats++;
    this.save = dismissReport(this.game, this.save);
  }

  /** Returns false if the game refuses. */
  tryTo<Arguments extends unknown[]>(action: Action<Arguments>, ...rest: Arguments): boolean {
    try {
      this.do(action, ...rest);
      return true;
    } catch (error) {
      if (error instanceof Refused) return false;
      throw error;
    }
  }

  get progress(): Progress {
    return new ProgressView(this.game, this.save);
  }

  act<Arguments extends unknown[]>(change: GameAction<Arguments>, ...rest: Arguments): boolean {
    return this.tryTo((game, save) => {
      const after = asAction(change)(game, save, ...rest);
      ensure(!after.fight || save.fight || this.hasTime(), { en: 'That is enough for today.' });
      return after;
    });
  }

  fight(): boolean {
    const { defeats, save } = this;
    this.fightThrough();
    return save.fight !== undefined && this.defeats === defeats;
  }

  /** Does what the day allows in each activity that is open, or in those of them that are chosen. */
  visitActivities(beforeEach?: () => void, isChosen: (key: string) => boolean = () => true): void {
    for (const { definition, feature, key } of this.game.activities.values()) {
      if (feature === undefined || !isChosen(key) || !isOpen(this.game, this.save, feature)) continue;
      beforeEach?.();
      this.visiting = key;
      visitOf(definition)?.(thriftyIn(this, key));
      this.visiting = undefined;
    }
  }

  get now(): Now {
    return { time: FIRST_DAY + (this.day - 1) * DAY + this.timeOfDay, offset: 0 };
  }

  /** Comes back the next day at the same hour. */
  sleep(): void {
    this.day++;
    this.do(passTime, this.now);
  }

  get memberIds(): string[] {
    return this.save.party.map(({ hero }) => hero);
  }

  get isInTown(): boolean {
    return isInTown(this.game, this.save);
  }

  /** In percent. */
  get health(): number {
    return partyHealth(membersOf(this.game, this.save));
  }

  get hasFallen(): boolean {
    return this.save.party.some(({ hero }) => this.save.heroes[hero].isFallen);
  }

  lineUp(tries: number): void {
    const { game, save } = this;
    if (!save.fight || tries === 0) return;
    const waves = previewOf(game, save, save.fight);
    if (!isOnGrid(waves[0])) return;
    // Outside the field wounds do not last, so a formation that wins is good enough.
    const { isInField, isScored } = activityOf(game, save.fight);
    if (
      !isInField &&
      !isScored &&
      game.engine.trials(waves).victories(save.battles, 0, WINS_TO_BE_CONTENT).every(Boolean)
    )
      return;
    const cells = searchFormation(game, waves, tries, save.battles);
    this.do(
      arrange,
      formationOf(save).map(({ hero }, index) => ({ hero, cell: cells[index] })),
    );
  }

  /** Fights what is waiting, through all its waves. `effort` multiplies the formations that it tries. */
  fightThrough(effort = 1): void {
    if (!this.save.fight) return;
    this.lineUp(effort * (activityOf(this.game, this.save.fight).botTries ?? USUAL_TRIES));
    // A first wave is that of another fight, which this one has led to.
    do this.do(fight);
    while (this.save.fight?.wave);
  }

  /** Camps if that is needed. Returns false when only a town can make the party fit again. */
  recover(): boolean {
    for (let camps = 0; !this.hasFallen && this.health < RESTED; camps++) {
      if (camps === MOST_IN_A_ROW) return false;
      if (this.save.supplies < this.game.settings.campSupplies || !needsCamp(this.save)) return false;
      this.do(camp);
    }
    return !this.hasFallen;
  }

  /** Returns false when a wipe sent the party home on the way. */
  follow(path: readonly Point[] = []): boolean {
    for (const point of path) {
      this.do(step, point);
      if (!this.save.fight) continue;
      this.fightThrough();
      if (this.isInTown) return false;
    }
    return true;
  }

  goHome(): void {
    this.follow(pathToTown(this.game, this.save));
  }

  goTo(goal: Stage): boolean {
    if (goal.region !== this.save.place.region) {
      this.goHome();
      this.do(travel, goal.region);
    }
    const way = wayTo(this.game, this.save, goal);
    if (way?.ride) this.do(rideTo, way.ride.id);
    return this.follow(way?.steps);
  }
}

/** A new game on its first day, for a test or a script to play. */
export function createPlayer(engine: Engine, seed = 1): GamePlayer {
  const game = createGame(engine);
  const player = new Player(game, newSave(game, seed));
  player.sleep();
  return player;
}
