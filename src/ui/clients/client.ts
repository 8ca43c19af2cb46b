/** The client half of a mod: what it adds to the page. Our own activities and chain mode are written the same way. */
import type { ComponentChildren, ComponentType } from 'preact';
import type { RecordOf, Shape } from '../../content/values.ts';
import type { Wording } from '../../content/wording.ts';
import type { Activity, GameAction, Progress } from '../../game/activities/activity.ts';
import type { UnitState } from '../../render/battle-state.ts';
import type { Biome } from '../../render/plain-types.ts';
import type { RecordedBattle } from '../../sim/engine.ts';
import type { BattleView } from '../battle/view.ts';
import type { Session } from '../saves/session.ts';
import type { Steering } from '../steering/interface.ts';

/** English, and any other languages by their codes. */
export type Words = Wording | { readonly en: string; readonly [language: string]: string };

export interface GameProps {
  readonly progress: Progress;
  /** Runs an action and stores the save. If the game refuses, the player is told why, and it gives false. */
  act<Arguments extends unknown[]>(action: GameAction<Arguments>, ...rest: Arguments): Promise<boolean>;
  /** @internal */
  readonly session: Session;
}

export interface ScreenProps extends GameProps {
  onClose(): void;
  /** The text in the link from `copyLinkTo` that opened the page, if one did. Anyone may have written it. */
  readonly link?: string;
  /** Whether that link alone lets the player in, because the activity `admitsGuests`. */
  readonly isGuest: boolean;
}

export interface FightProps<Plan> extends GameProps {
  readonly plan: Plan;
}

export interface BattleProps {
  readonly view: BattleView;
  /** Only while the player has a hand in the battle. */
  readonly steering?: Steering;
}

export interface ControlProps extends BattleProps {
  readonly steering: Steering;
  /** Only in the game, as opposed to a battle from a file or a link. */
  readonly game?: GameProps;
}

export interface OverlayProps extends BattleProps {
  /** In pixels from the overlay's top left. */
  pointOf(unit: string): { readonly x: number; readonly y: number } | undefined;
  pointOfCell(side: 'heroes' | 'enemies', cell: number): { readonly x: number; readonly y: number };
}

export interface SceneProps extends BattleProps {
  readonly biome: Biome;
  /** Opens a unit's card. */
  inspect(unit: string): void;
}

/** What the page shows of an activity. */
export interface ActivityScreens<P extends Shape = Shape> {
  readonly activity: Activity<P>;
  /** What its entry opens. */
  readonly Screen?: ComponentType<ScreenProps>;
  /** Puts a dot on its building. */
  needsAttention?(progress: Progress): boolean;
  /** Over its fights. */
  heading?(progress: Progress, plan: RecordOf<P>): { readonly title?: string; readonly tags?: readonly Tag[] };
  /** Beside the board while the player places the heroes. */
  briefing?(props: FightProps<RecordOf<P>>): ComponentChildren;
  /** Under the result of a fight. */
  result?(props: FightProps<RecordOf<P>> & { readonly isWon: boolean }): ComponentChildren;
  /** The result's main button, where another fight follows naturally. */
  sequel?(progress: Progress, plan: RecordOf<P>, isWon: boolean): Sequel | undefined;
  /** The result's other button, which leads back to its screen. */
  readonly back?: Words;
  /** The scenery of its battles. That of the party's region, by default. */
  biome?(progress: Progress, plan: RecordOf<P>): string;
}

/** A tone gives it the colour of an elite or a shiny monster. */
export type Tag = string | { readonly text: string; readonly tone: 'elite' | 'shiny' };

export interface Sequel {
  readonly label: Words;
  readonly action: GameAction;
}

/** Gives the player a hand in a battle. */
export interface Control {
  /** The battle waits for the player to answer these. */
  readonly questions?: readonly { readonly name: string }[];
  /** The battles that it is for. By default, those in which the mod is active. */
  when?(battle: Pick<RecordedBattle, 'rules' | 'combatants' | 'mode' | 'events'>): boolean;
  /** For costly policies: the rest of the battle is then not fought after each input, so the view knows no future. */
  readonly isSlowToFight?: boolean;
  /** Under the board. */
  readonly Panel: ComponentType<ControlProps>;
  /** Beside the Auto button. */
  readonly Tools?: ComponentType<ControlProps>;
}

export interface UnitGauge {
  readonly name: Words;
  readonly value: number;
  readonly most: number;
  readonly color: string;
}

export interface UnitBadge {
  readonly name: Words;
  /** A row of the icons table. */
  readonly icon?: string;
  /** A letter or two, or a number. */
  readonly text?: string | number;
}

export interface Client {
  readonly activities?: readonly ActivityScreens[];
  /** Each has a button in the menu. */
  readonly screens?: readonly { readonly title: Words; readonly Screen: ComponentType<ScreenProps> }[];
  readonly controls?: readonly Control[];
  readonly panels?: {
    readonly field?: ComponentType<GameProps>;
    readonly placing?: ComponentType<GameProps>;
    readonly battle?: ComponentType<BattleProps>;
    readonly result?: ComponentType<GameProps>;
  };
  /** Each is asked about every unit on the board, and returns nothing for those that it has nothing to say of. */
  readonly gauges?: readonly ((unit: UnitState, view: BattleView) => UnitGauge | undefined)[];
  readonly badges?: readonly ((unit: UnitState, view: BattleView) => UnitBadge | undefined)[];
  /** Laid over the board. */
  readonly overlays?: readonly ComponentType<OverlayProps>[];
  /** In place of the board, by the name of a mode. */
  readonly scenes?: Readonly<Record<string, ComponentType<SceneProps>>>;
  /** By a language's code: its own name, and translations by their English text. */
  readonly languages?: Readonly<
    Record<string, { readonly name: string; readonly words?: Readonly<Record<string, string>> }>
  >;
}

export function defineClient(client: Client): Client {
  return client;
}

/** Has the compiler check the plan that the screens are given. */
export function screensOf<P extends Shape>(
  activity: Activity<P>,
  screens: Omit<ActivityScreens<P>, 'activity'>,
): ActivityScreens {
  return { ...screens, activity } as unknown as ActivityScreens;
}
