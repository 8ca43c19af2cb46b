/** The names that `--stage` takes, and the fights of the game that they stand for. */

import { foldCase } from '../content/draft.ts';
import { CellError } from '../content/numbers.ts';
import { InputError, quote, unknownName, within } from '../content/problems.ts';
import type { Row } from '../content/table.ts';
import type { ActivityStage, Progress } from '../game/activities/activity.ts';
import { linedUp } from '../game/activities/facing.ts';
import type { InstalledActivity } from '../game/activities/installed.ts';
import { ProgressView } from '../game/activities/progress.ts';
import { nextStage } from '../game/activities/stages/progress.ts';
import type { Floor, Game } from '../game/game.ts';
import { membersOf, partyHealth } from '../game/heroes/party.ts';
import { type Recruit, withRecruits } from '../game/heroes/recruits.ts';
import type { Save } from '../game/state/save.ts';
import { stagesTable } from '../game/tables/stage-tables.ts';
import type { Stage } from '../slingshot/campaign/tables.ts';
import { MODE } from '../slingshot/tables.ts';
import { stagesOfActivity } from './activity-stages.ts';
import { EXPEDITION } from './bands.ts';
import { detailsOf, idIn } from './party.ts';
import { blankSave, saveOf } from './player.ts';
import type { Player, StageFight, Subject } from './scenarios.ts';
import { slingshotStages } from './slingshot.ts';

const FLOOR_ID = /^f(\d+)$/i;
const SLINGSHOT_ID = /^f\d+-\d+$/i;
const MOST_IDS_NAMED = 6;

/** The fight that is waiting in a save, from the wave that it has got to. */
export const CURRENT = 'current';

export type StageSubject = Extract<Subject, { kind: 'stage' }>;

/** The lab takes the tower's floors as stages, with ids such as `F14`. */
function floorOf(game: Game, id: string): Floor | undefined {
  return game.stages.find(id) ? undefined : game.tower.find(Number(id.match(FLOOR_ID)?.[1]));
}

/** An id that the adventure or the tower has too is theirs. */
export function slingshotStageOf(game: Game, id: string): Stage | undefined {
  if (game.stages.find(id) || floorOf(game, id)) return undefined;
  return slingshotStages(game.engine).find((stage) => foldCase(stage.id) === foldCase(id));
}

/** These activities' stages go by their bare ids. */
function activityOfBareId(game: Game, id: string): string | undefined {
  if (game.stages.find(id)) return 'stages';
  if (floorOf(game, id)) return 'tower';
  return slingshotStageOf(game, id) && MODE;
}

/** By its key, or a mod's by its own name or that of the mod. */
function activityNamed({ activities }: Game, name: string): InstalledActivity | undefined {
  const namesOf = ({ key, definition, owner }: InstalledActivity): string[] => [key, definition.name, owner];
  for (const rank of [0, 1, 2]) {
    const found = [...activities.values()].filter((each) => foldCase(namesOf(each)[rank]) === foldCase(name));
    if (found.length > 1)
      throw InputError.at('', `${quote(name)} could be ${found.map(({ key }) => key).join(' or ')}`);
    if (found.length === 1) return found[0];
  }
  return undefined;
}

function nameOf(game: Game, { key }: InstalledActivity, { id }: ActivityStage<Row>): string {
  return activityOfBareId(game, id) === key ? id : `${key}:${id}`;
}

/** Splits `1-5/2+key=value`. The wave counts from 1. */
function partsOf(game: Game, entry: string): { name: string; wave?: number; details: [string, string][] } {
  if (game.stages.find(entry)) return { name: entry, details: [] };
  const [head, details] = detailsOf(entry);
  const [, name = head, wave] = head.match(/^(.+)\/(\d+)$/s) ?? [];
  return { name, details, ...(wave !== undefined && { wave: Number(wave) }) };
}

/** An activity, with all its stages or with the one that is named after a colon. */
function listingOf(progress: Progress, name: string): [InstalledActivity, readonly ActivityStage<Row>[]] | undefined {
  const { game } = progress;
  const bare = activityOfBareId(game, name);
  const whole = bare === undefined ? activityNamed(game, name) : undefined;
  if (whole) return [whole, stagesOfActivity(progress, whole)];
  const colon = name.lastIndexOf(':');
  const activity = activityNamed(game, bare ?? name.slice(0, Math.max(0, colon)));
  if (!activity) return undefined;
  const id = bare === undefined ? name.slice(colon + 1) : name;
  const listed = stagesOfActivity(progress, activity);
  const wanted = activity.key === 'tower' && /^\d+$/.test(id) ? `F${id}` : id;
  const stage = listed.find((each) => foldCase(each.id) === foldCase(wanted));
  if (stage) return [activity, [stage]];
  const ids = listed.map((each) => each.id);
  const some = `${ids.slice(0, MOST_IDS_NAMED).join(', ')}${ids.length > MOST_IDS_NAMED ? ', …' : ''}`;
  throw InputError.at(activity.key, `${unknownName('stage', id, ids)}; it has ${some || 'none by name'}`);
}

/** Where a row of the waves table is first fought. */
function placeOfWave(game: Game, wave: string): string | undefined {
  const courses = [...game.stages.all, ...game.tower.all.map(({ floor, waves }) => ({ id: `F${floor}`, waves }))];
  const course = courses.find(({ waves }) => waves.includes(wave));
  if (course) return `${course.id}/${course.waves.indexOf(wave) + 1}`;
  if (game.encounters.some((row) => row.wave === wave)) return `encounters:${wave}`;
  const [raid, dungeon] = [game.raids, game.dungeons].map(({ all }) => all.find((row) => row.wave === wave));
  return raid ? `raid:${raid.id}` : dungeon && `dungeons:${dungeon.id}-${game.tiers.all[0]?.tier}`;
}

function idsOf(progress: Progress, name: string): string[] {
  const { game } = progress;
  const { names } = game.content;
  if (name === 'all') return game.stages.all.map(({ id }) => id);
  const stage = names.find('stages', stagesTable.idInCell?.(name) ?? name);
  if (stage !== undefined) return [stage];
  if (name === CURRENT) return [name];
  const region = names.find('regions', name);
  if (region !== undefined) return game.stages.all.filter((each) => each.region === region).map(({ id }) => id);
  const [activity, listed = []] = listingOf(progress, name) ?? [];
  if (activity) return listed.length > 0 ? listed.map((each) => nameOf(game, activity, each)) : [activity.key];
  const slingshotIds = slingshotStages(game.engine).map(({ id }) => id);
  if (SLINGSHOT_ID.test(name) && slingshotIds.length > 0) {
    throw InputError.at('', unknownName('Slingshot stage', name, slingshotIds));
  }
  if (FLOOR_ID.test(name)) {
    throw InputError.at('stage', `the tower has ${game.tower.all.length} floors, got ${quote(name)}`);
  }
  const wave = names.find('waves', name);
  if (wave === undefined) return [stageNamed(progress, name)];
  const place = placeOfWave(game, wave);
  if (place === undefined) throw InputError.at('stage', `no stage fights the wave ${quote(wave)}, so it has no level`);
  return [place];
}

/** By its name in either language. */
function stageNamed(progress: Progress, name: string): string {
  const { game } = progress;
  try {
    return idIn(game, 'stages', 'stage', name);
  } catch {
    const groups = [...game.regions.all.map(({ id }) => id), ...game.activities.keys(), 'all', CURRENT];
    const ofActivities = [...game.activities.values()].flatMap((activity) =>
      stagesOfActivity(progress, activity).map((stage) => nameOf(game, activity, stage)),
    );
    const known = new Set([...game.content.names.idsOf('stages'), ...groups, ...ofActivities]);
    // A dungeon goes by its tiers, so `vault` is nearest to the first of them.
    const firstTier = ofActivities.find((id) => id.endsWith(`:${name}-1`));
    throw InputError.at('', unknownName('stage', name, known) + (firstTier ? `; add a tier, as in ${firstTier}` : ''));
  }
}

/** From ids and the names of groups, with commas or spaces between. */
export function stagesOf(game: Game, text: string, save = blankSave(game)): string[] {
  const progress = new ProgressView(game, save);
  const ids = text
    .trim()
    .split(/[\s,]+/)
    .flatMap((entry) => {
      const { name } = partsOf(game, entry);
      const found = idsOf(progress, name);
      if (found.length === 0) throw InputError.at('stage', `${quote(name)} has no stages`);
      return found.map((id) => id + entry.slice(name.length));
    });
  return [...new Set(ids)];
}

/** The fight that is waiting, by its own name if it has one, or else the stage that comes next. */
export function stageAtHand(game: Game, save: Save): string {
  const { fight } = save;
  if (!fight) return (nextStage(game, save) ?? game.stages.all[game.stages.all.length - 1]).id;
  const id = fight.activity === 'tower' ? `F${fight.plan.floor}` : String(fight.plan.stage);
  return fight.wave === 0 && activityOfBareId(game, id) === fight.activity ? id : CURRENT;
}

function waitingFight({ fight }: Save): StageFight {
  if (!fight) throw InputError.at('', 'it takes a save in which a fight is waiting');
  // Slingshot keeps a copy of the party only so that the party keeps no wounds.
  const heroes = fight.activity === MODE ? undefined : fight.heroes;
  return { activity: fight.activity, plan: fight.plan, wave: fight.wave, ...(heroes && { heroes }) };
}

function withPlanned(activity: InstalledActivity, plan: Row, details: readonly [string, string][]): Row {
  const types = activity.definition.plan;
  const given = details.map(([key, text]) => {
    const keys = Object.keys(types);
    if (!keys.includes(key))
      throw InputError.at('', `${unknownName('key', key, keys)}; its plan has ${keys.join(', ')}`);
    try {
      return [key, types[key].fromCell(key === 'stage' ? (stagesTable.idInCell?.(text) ?? text) : text, '.')];
    } catch (error) {
      throw error instanceof CellError ? InputError.at(key, error.message) : error;
    }
  });
  const whole = { ...plan, ...Object.fromEntries(given) };
  const missing = Object.keys(types).filter((key) => !(key in whole));
  try {
    return activity.checkPlan(whole);
  } catch (error) {
    if (missing.length === 0) throw error;
    const example = [activity.key, ...missing.map((key) => `${key}=…`)].join('+');
    throw InputError.at('', `this activity names no stages, so give the plan of a fight, as in ${example}`);
  }
}

/** The fight that one of the ids of `stagesOf` stands for. */
export function fightOf(progress: Progress, id: string): StageFight {
  const { game, save } = progress;
  if (game.stages.find(id)) return { activity: 'stages', plan: { stage: id }, wave: 0 };
  const { name, wave, details } = partsOf(game, id);
  const [listedActivity, [stage] = []] = name === CURRENT ? [] : (listingOf(progress, name) ?? []);
  if (listedActivity?.key === EXPEDITION) {
    throw InputError.at(
      '',
      `its fights belong to a run; use ninefold expedition, or ${CURRENT} with a save that is in one`,
    );
  }
  const fight: StageFight = listedActivity
    ? {
        activity: listedActivity.key,
        plan: stage?.plan ?? {},
        wave: 0,
        ...(stage?.heroes && { heroes: linedUp(stage.heroes) }),
      }
    : waitingFight(save);
  const plan = withPlanned(game.activities.get(fight.activity) as InstalledActivity, fight.plan, details);
  return { ...fight, plan, ...(wave !== undefined && { wave: wave - 1, isOneWave: true }) };
}

/** Any other fight sets out from town, where wounds heal. */
export function keepsWounds({ activities }: Game, stage: string, { activity, heroes }: StageFight): boolean {
  return !heroes && (activities.get(activity)?.definition.isInField === true || stage.startsWith(CURRENT));
}

export function stageSubject(game: Game, stage: string, party: readonly Recruit[], player?: Player): StageSubject {
  const save = withRecruits(game, saveOf(game, player), party);
  const fight = within(`stage ${stage}`, () => fightOf(new ProgressView(game, save), stage));
  const health = player && keepsWounds(game, stage, fight) ? partyHealth(membersOf(game, save)) : 100;
  return {
    kind: 'stage',
    stage,
    ...(fight.activity === MODE && { mode: MODE }),
    party,
    ...(player && { player }),
    ...(health < 100 && { health }),
    ...(activityOfBareId(game, stage) === undefined && { fight }),
  };
}

/** A spreadsheet would make a date of a bare `1-5`. */
export function stageLabel(id: string): string {
  return /^\d/.test(id) ? `S${id}` : id;
}
