import { planIn } from '../activities/facing.ts';
import { isDeepGround } from '../activities/stages/depth.ts';
import { step } from '../activities/stages/field.ts';
import { encounterChance, pathTo, stepsApart, tileAt } from '../activities/stages/map.ts';
import { furthestStage, isCleared } from '../activities/stages/progress.ts';
import { encounters, retreatCost } from '../activities/stages/stages.ts';
import { retreat, scout } from '../fighting/fights.ts';
import { previewOf } from '../fighting/preview.ts';
import type { Game, Stage } from '../game.ts';
import { stakeOf } from '../items/carried-loot.ts';
import { neighboursOf, type Point } from '../tables/field-tables.ts';
import { doTownChores } from './chores.ts';
import type { Player } from './player.ts';

const RUNS_OF_SCOUT = 16;
/** It scouts an elite group once the party's wounds show that the monsters are a match for it. */
const HURT_ENOUGH_TO_SCOUT = 95;

/** Two danger tiles side by side, as near as can be to a stage's site. */
function huntingGround(game: Game, stage: Stage): Point[] | undefined {
  const { region } = stage;
  const isGood = (point: Point): boolean =>
    isDeepGround(tileAt(game, region, point)) && encounterChance(game, region, point) > 0;
  const points = (game.maps.get(region) ?? []).flatMap((tiles, y) => tiles.map((_, x) => ({ x, y }))).filter(isGood);
  points.sort((a, b) => stepsApart(a, stage) - stepsApart(b, stage));
  const first = points.find((point) => neighboursOf(point).some(isGood));
  return first && [first, neighboursOf(first).find(isGood) as Point];
}

/** Whether a scout finds that fighting would cost more, on average, than running. */
function isTooRisky(player: Player): boolean {
  const isWorrying = planIn(encounters, player.save.fight)?.isElite && player.health < HURT_ENOUGH_TO_SCOUT;
  if (!isWorrying || !player.tryTo(scout) || !player.save.fight) return false;
  const { game, save } = player;
  const won = game.engine.trials(previewOf(game, save, player.save.fight)).victories(save.battles, 0, RUNS_OF_SCOUT);
  const risk = won.filter((isWon) => !isWon).length / RUNS_OF_SCOUT;
  return risk * stakeOf(game, save).gold > retreatCost(game, save);
}

/** Paces to and fro, ever deeper, until someone falls, the supplies run out or time is up. */
function hunt(player: Player, ground: readonly Point[]): void {
  for (let pace = 1; player.hasTime(); pace++) {
    player.do(step, ground[pace % 2]);
    if (!player.save.fight) continue;
    if (isTooRisky(player)) {
      player.do(retreat);
      return;
    }
    player.fightThrough();
    if (player.isInTown || !player.recover()) return;
  }
}

/** Fetches the first unopened chest that lies nearest to a cleared stage. Returns false if there is none. */
function fetchChest(player: Player): boolean {
  const { game, save } = player;
  for (const chest of game.chests.all.filter(({ id }) => !save.openedChests.includes(id))) {
    const sites = game.stages.all.filter(({ region }) => region === chest.region);
    const [site] = sites.sort((a, b) => stepsApart(a, chest) - stepsApart(b, chest));
    if (!site || !isCleared(save, site)) continue;
    if (player.goTo(site)) player.follow(pathTo(game, player.save, chest));
    return true;
  }
  return false;
}

/** One trip from town into the field, and back. */
export function roam(player: Player): void {
  const { game } = player;
  const stage = furthestStage(game, player.save);
  if (!isCleared(player.save, stage)) return;
  doTownChores(player);
  const ground = huntingGround(game, stage);
  if (!fetchChest(player) && ground && player.goTo(stage)) {
    const path = pathTo(game, player.save, ground[0]);
    if (path && player.follow(path)) hunt(player, ground);
  }
  player.goHome();
}
