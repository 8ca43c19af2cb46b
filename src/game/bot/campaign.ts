import { InputError } from '../../content/problems.ts';
import type { Engine } from '../../sim/engine.ts';
import { topUpForStage } from '../entry/thrift.ts';
import { createGame, type Game } from '../game.ts';
import { newSave } from '../state/new-save.ts';
import type { Save } from '../state/save.ts';
import type { Habits } from '../tables/players.ts';
import { collectPatrol } from '../town/patrol.ts';
import { type Accounts, Bookkeeper } from './accounts.ts';
import { doTownChores } from './chores.ts';
import { type DayRecord, playDays } from './days.ts';
import { type Log, Logbook } from './logbook.ts';
import { Player } from './player.ts';
import { type StageRecord, Story } from './story.ts';

export interface Campaign {
  readonly seed: number;
  /** How many stages. */
  readonly cleared: number;
  readonly battles: number;
  readonly defeats: number;
  readonly days: number;
  readonly stages: readonly StageRecord[];
  readonly ledger: Accounts;
}

/** A campaign of so many days, with all that the game offers. */
export interface LongCampaign extends Campaign, Log {
  readonly player: string;
  readonly progress: readonly DayRecord[];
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

/** `without` names bundled activities to leave out. */
export function createCampaignGame(engine: Engine, without?: readonly string[]): Game {
  const game = createGame(engine, without);
  if (game.activities.has('stages')) return game;
  throw InputError.at('campaign', 'the config file leaves out the stages, which are what it plays');
}

function withBooks(game: Game, seed: number, onStage: CampaignOptions['onStage']) {
  const player = new Player(game, newSave(game, seed));
  const bookkeeper = new Bookkeeper(game, player.save);
  player.watchers.push((deed) => bookkeeper.note(deed));
  const story = new Story(player, onStage);
  const summary = (): Campaign => ({
    seed,
    cleared: story.records.filter((record) => record.cleared).length,
    battles: player.save.battles,
    defeats: player.defeats,
    days: player.day,
    stages: story.records,
    ledger: bookkeeper.accounts,
  });
  return { player, story, summary };
}

function startDay(player: Player): void {
  player.goHome();
  player.sleep();
  doTownChores(player);
  player.tryTo(collectPatrol, player.now);
  player.visitActivities();
}

/** Plays a new save at a set number of stages a day, until the story's end or a stage that it cannot clear. */
export function playCampaign(game: Game, seed: number, options: CampaignOptions = {}): Campaign {
  const { until, patience = DEFAULT_PATIENCE, onStage } = options;
  const { player, story, summary } = withBooks(game, seed, onStage);
  const left = { stages: 0, lastBattle: 0 };
  for (let stage = story.stage; stage; stage = story.stage) {
    if (story.battles >= patience) {
      story.record(stage);
      break;
    }
    if (left.stages === 0 || player.save.battles >= left.lastBattle || !topUpForStage(player)) {
      left.lastBattle = player.save.battles + BATTLES_A_DAY;
      startDay(player);
      left.stages = player.day === 1 ? STAGES_ON_FIRST_DAY : STAGES_A_DAY;
    }
    if (!story.attempt(stage)) continue;
    left.stages--;
    if (stage.id === until) break;
  }
  return summary();
}

/** Plays a new save for so many days, with the time that such a player gives it. */
export function playLongCampaign(
  game: Game,
  seed: number,
  habits: Habits,
  days: number,
  onDay?: (record: DayRecord, save: Save) => void,
): LongCampaign {
  const { player, story, summary } = withBooks(game, seed, undefined);
  const logbook = new Logbook(game);
  player.watchers.push((deed) => logbook.note(deed));
  const progress = playDays(player, story, habits, days, onDay);
  if (story.stage) story.record(story.stage);
  return { player: habits.id, ...summary(), progress, ...logbook.log };
}
