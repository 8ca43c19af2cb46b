/** The interface of a thing to do in the game. The bundled activities use it as a mod's do. */

import type { Content } from '../../content/content.ts';
import type { RecordOf, Shape } from '../../content/values.ts';
import type { Wording } from '../../content/wording.ts';
import type { Engine, RecordedBattle } from '../../sim/engine.ts';
import type { AnyBattleFile, UnitFile } from '../../sim/input/battle-file.ts';
import type { Game } from '../game.ts';
import type { HeroSheet } from '../heroes/heroes.ts';
import type { Luck } from '../state/luck.ts';
import type { BattleReport, Gains, Save } from '../state/save.ts';
import type { Editable, Slice } from '../state/slice.ts';

export type Currency = 'gold' | 'gems' | 'medals' | 'supplies';

export interface Prize {
  readonly gold?: number;
  /** For the pool, from which any hero can be given it. */
  readonly exp?: number;
  readonly gems?: number;
  readonly medals?: number;
  readonly items?: readonly string[];
  /** The palette of a named hero. */
  readonly legend?: string;
}

/** A battle file that may leave out its heroes, who are then the party, and its seed, which is then rolled. */
export interface Opposition extends Pick<AnyBattleFile, 'enemies' | 'rules'> {
  readonly heroes?: AnyBattleFile['heroes'];
  readonly [field: string]: unknown;
}

/** The player's save, to read. */
export interface Progress {
  readonly engine: Engine;
  readonly content: Content;
  readonly purse: Readonly<Record<Currency, number>>;
  /** As it fights, with its gear and bonuses. The leader is first. */
  readonly party: readonly UnitFile[];
  /** Every hero whom the player owns. */
  readonly collection: readonly {
    readonly class: string;
    readonly palette: string;
    readonly grade: number;
    readonly level: number;
  }[];
  /** The palettes that an ordinary hero can have, as opposed to a named one. */
  readonly colours: readonly string[];
  /** Today, counted in days since 1970 by the player's clock. */
  readonly day: number;
  isCleared(stage: string): boolean;
  /** Whether the player has been shown a hint, by any name that `markSeen` was given. */
  hasSeen(hint: string): boolean;
  /** A slice that cannot be read gives its starting state. */
  read<S extends Shape>(slice: Slice<S>): RecordOf<S>;
  /** True for a daily or weekly slice in a day or week that has nothing to give, such as one before the save began. */
  isSpent<S extends Shape>(slice: Slice<S>): boolean;
  /** A hero of grade 1 as the game would field them, with no gear or bonus. */
  hero(heroClass: string, palette: string, level: number): HeroSheet;
  /** A row of the waves table at a level, with `strength` percent of its stats. */
  wave(id: string, level: number, strength?: number): Opposition;
  /** @internal */
  readonly game: Game;
  /** @internal */
  readonly save: Save;
}

/** The player's save, while an action changes it. If the action throws, none of it happens. */
export interface ProgressDraft extends Progress {
  /** Each roll moves the save's own luck on, so a reload cannot buy another. */
  readonly roll: Luck;
  /** The slice's state, to change in place. It is checked against the schema when the action ends. */
  edit<S extends Shape>(slice: Slice<S>): Editable<RecordOf<S>>;
  /** Refuses if the player has too little. */
  pay(currency: Currency, amount: number): void;
  award(prize: Prize): void;
  markSeen(hint: string): void;
  /** Ends the action, and tells the player why. */
  refuse(reason: Wording): never;
  /** Takes the player to a fight. `heroes` are the activity's own, who fight in place of the party. */
  face<P extends Shape>(activity: Activity<P>, plan: RecordOf<P>, heroes?: readonly Partial<UnitFile>[]): void;
  /** @internal */
  readonly gains: Gains;
}

/** Something that a player or a bot can do. */
export type GameAction<Arguments extends unknown[] = []> = (draft: ProgressDraft, ...rest: Arguments) => void;

/** A battle that has just been fought. */
export interface BattleEnd<Plan> {
  readonly plan: Plan;
  /** From 0. */
  readonly wave: number;
  readonly battle: RecordedBattle;
  /** Whether the fight ends with it: it was the last wave, or it was not won. */
  readonly isOver: boolean;
  readonly isWon: boolean;
  /** On the cells where the player put them, with the HP that they have left. */
  readonly heroes: readonly (UnitFile & { readonly hp: number })[];
  /** @internal */
  readonly report: BattleReport;
}

/** Plays the game with no screen: the bot does, and so can a test. */
export interface GamePlayer {
  readonly progress: Progress;
  /** Returns false if the game refuses. */
  act<Arguments extends unknown[]>(action: GameAction<Arguments>, ...rest: Arguments): boolean;
  /** Lines up and fights what is waiting, through all its waves. Returns whether they were all won. */
  fight(): boolean;
  /** Comes back on the next day. */
  sleep(): void;
}

/** A fight that the lab can be asked about by name. */
export interface ActivityStage<Plan> {
  readonly id: string;
  readonly plan: Plan;
  /** As for `face`: the activity's own, who fight in place of the party. */
  readonly heroes?: readonly Partial<UnitFile>[];
}

export interface Activity<P extends Shape = Shape> {
  readonly kind: 'activity';
  readonly name: string;
  /** What the player sees it as. Its name, by default. */
  readonly title?: Wording;
  readonly about?: Wording;
  /** Where the player finds it. In town, by default. */
  readonly entry?: 'town' | 'title' | 'both';
  /** Whether a link from `linkTo` lets in a player who has not got as far as `after`. */
  readonly admitsGuests?: boolean;
  /** The stage that opens it. Without one it is open from the start. */
  readonly after?: string;
  /** What tells one of its fights from another. It is stored while the fight is under way. */
  readonly plan: P;
  /** Every wave of a fight. It is called whenever they are shown, so it must give the same each time. */
  battles(progress: Progress, plan: RecordOf<P>): readonly Opposition[];
  /** The fights that the lab takes as `--stage NAME:ID`. */
  stages?(progress: Progress): readonly ActivityStage<RecordOf<P>>[];
  /** What winning every wave pays. */
  prize?(progress: Progress, plan: RecordOf<P>): Prize;
  /** Runs when the player presses Fight, and may refuse. */
  beforeBattle?(draft: ProgressDraft, start: { readonly plan: RecordOf<P>; readonly wave: number }): void;
  afterBattle?(draft: ProgressDraft, end: BattleEnd<RecordOf<P>>): void;
  /** Runs when the player retreats, and may refuse. */
  onRetreat?(draft: ProgressDraft, plan: RecordOf<P>): void;
  /** What the bot does here on each day on which it is open. */
  bot?(player: GamePlayer): void;
  /** Whether the player may fight it in chain mode. */
  readonly allowsChain?: boolean;
  /** Whether a battle counts however it ends, so that none is shown or counted as a defeat. */
  readonly isScored?: boolean;
  /** Whether its battles are left out of the feats that make treasures grow. */
  readonly isPractice?: boolean;
  /** @internal Wounds stay, enemies drop loot, and scouting has a price. */
  readonly isInField?: boolean;
  /** @internal Its fights count for the week, so one that has not begun is called off when the week turns. */
  readonly isWeekly?: boolean;
  /** @internal The formations that the bot thinks through. */
  readonly botTries?: number;
}

export function defineActivity<const P extends Shape>(activity: Omit<Activity<P>, 'kind'>): Activity<P> {
  return { ...activity, kind: 'activity' };
}
