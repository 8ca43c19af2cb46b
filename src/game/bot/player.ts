import { camp, dismissReport, needsCamp, step, travel } from '../activities/stages/field.ts';
import { isInTown, pathToTown } from '../activities/stages/map.ts';
import { rideTo, wayTo } from '../activities/stages/rides.ts';
import { fight } from '../fighting/fights.ts';
import { previewOf } from '../fighting/preview.ts';
import type { Game, Stage } from '../game.ts';
import { searchFormation } from '../heroes/formation-search.ts';
import { arrange, membersOf, partyHealth } from '../heroes/party.ts';
import { type Action, Refused } from '../state/action.ts';
import { DAY, type Now, passTime } from '../state/calendar.ts';
import type { Fight, Save } from '../state/save.ts';
import type { Point } from '../tables/field-tables.ts';

/** Formations that it thinks through before each kind of fight. A player also tries a few, not all. */
const TRIES = { stage: 40, encounter: 0, challenge: 8 };
/** Noon on a Monday. */
const FIRST_SITTING = 4.5 * DAY;
/** It camps before a stage below this share of HP. */
const RESTED = 0.8;

/** Tables can make a thing free or a purse bottomless, and the bot must still come to an end. */
const MOST_IN_A_ROW = 200;

/** Calls `once` until it returns false, or has been called as often as a player would. */
export function repeatedly(once: () => boolean): void {
  for (let left = MOST_IN_A_ROW; left > 0 && once(); left--);
}

/** A raid is not meant to be won. */
const isRaid = (fight: Fight): boolean => fight.kind === 'challenge' && fight.challenge.mode === 'raid';

/** The hands of the bot: it holds a save, and changes it only through the actions that the screens use. */
export class Player {
  /** Battles lost or drawn. */
  defeats = 0;
  day = 0;

  constructor(
    readonly game: Game,
    public save: Save,
  ) {}

  do<Arguments extends unknown[]>(action: Action<Arguments>, ...rest: Arguments): void {
    this.save = action(this.game, this.save, ...rest);
    const { report } = this.save;
    if (!report) return;
    if (report.kind === 'battle' && report.outcome !== 'victory' && !isRaid(report.fight)) this.defeats++;
    if (report.kind === 'repeat' && report.stoppedBy && report.stoppedBy !== 'fall') this.defeats++;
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

  get now(): Now {
    return { time: FIRST_SITTING + (this.day - 1) * DAY, offset: 0 };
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

  get hasFallen(): boolean {
    return this.save.party.some(({ hero }) => this.save.heroes[hero].isFallen);
  }

  lineUp(tries: number): void {
    const { game, save } = this;
    if (!save.fight || tries === 0) return;
    const cells = searchFormation(game, previewOf(game, save, save.fight), tries, save.battles);
    this.do(
      arrange,
      save.party.map(({ hero }, index) => ({ hero, cell: cells[index] })),
    );
  }

  /** Fights what is waiting, through all its waves. `effort` multiplies the formations that it tries. */
  fightThrough(effort = 1): void {
    if (this.save.fight) this.lineUp(effort * TRIES[this.save.fight.kind]);
    while (this.save.fight) this.do(fight);
  }

  /** Camps if that is needed. Returns false when only a town can make the party fit again. */
  recover(): boolean {
    for (let camps = 0; !this.hasFallen && partyHealth(membersOf(this.game, this.save)) < RESTED; camps++) {
      if (camps === MOST_IN_A_ROW) return false;
      if (this.save.supplies < this.game.settings.campSupplies || !needsCamp(this.save)) return false;
      this.do(camp);
    }
    return !this.hasFallen;
  }

  /** Returns false when a wipe sent the party home on the way. */
  private follow(path: readonly Point[] = []): boolean {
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
