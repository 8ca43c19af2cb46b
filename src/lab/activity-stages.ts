import type { Row } from '../content/table.ts';
import type { ActivityStage, Progress } from '../game/activities/activity.ts';
import { challengeRival } from '../game/activities/arena/rivals.ts';
import type { InstalledActivity } from '../game/activities/installed.ts';
import { moveToTown } from '../game/activities/stages/field.ts';
import { furthestStage, isUnlocked } from '../game/activities/stages/progress.ts';
import { action } from '../game/state/action.ts';
import { newDay } from '../game/state/calendar.ts';
import { slingshotLog } from '../slingshot/campaign/activity.ts';
import { slingshotStages } from './slingshot.ts';

type Stages = readonly ActivityStage<Row>[];

/** As strong as the last open stage of its region, which is the worst that the party can meet there. */
function encounters({ game, save }: Progress): Stages {
  return game.encounters.flatMap(({ region, tile, wave }) => {
    const ofRegion = game.stages.all.filter((stage) => stage.region === region);
    const stage = ofRegion.findLast((each) => isUnlocked(game, save, each)) ?? ofRegion[0];
    return stage ? [{ id: wave, plan: { wave, stage: stage.id, tile, isElite: false, shinyCell: 0 } }] : [];
  });
}

const atTheArena = action((game, draft) => {
  delete draft.fight;
  draft.today = newDay();
  draft.featuresKept.push('arena');
  moveToTown(game, draft, game.regions.get(game.stages.all[0].region));
});

/** A rival searches for its cells against the party, which is slow, so only one that is asked for does. */
function rivals({ game, save }: Progress): Stages {
  return game.rivals.all.map(({ id }) => ({
    id,
    get plan() {
      return challengeRival(game, atTheArena(game, save), id).fight?.plan ?? {};
    },
  }));
}

/** What our own activities would give as their `stages`. It is kept here so that the game's page does not have to load it. */
const OUR_STAGES: Readonly<Record<string, (progress: Progress) => Stages>> = {
  encounters,
  arena: rivals,
  stages: ({ game }) => game.stages.all.map(({ id }) => ({ id, plan: { stage: id } })),
  tower: ({ game }) => game.tower.all.map(({ floor }) => ({ id: `F${floor}`, plan: { floor } })),
  dungeons: ({ game }) =>
    game.dungeons.all.flatMap(({ id }) =>
      game.tiers.all.map(({ tier }) => ({ id: `${id}-${tier}`, plan: { dungeon: id, tier } })),
    ),
  raid: ({ game, save }) =>
    game.raids.all.map(({ id }) => ({ id, plan: { raid: id, stage: furthestStage(game, save).id } })),
  slingshot({ engine, read }) {
    const { wits } = read(slingshotLog);
    return slingshotStages(engine).map(({ id }) => ({ id, plan: { stage: id, wits } }));
  },
};

export function stagesOfActivity(progress: Progress, { key, definition }: InstalledActivity): Stages {
  return (Object.hasOwn(OUR_STAGES, key) ? OUR_STAGES[key](progress) : definition.stages?.(progress)) ?? [];
}
