import type { BattleFile } from '../../sim/input/battle-file.ts';
import { usersMods } from '../../sim/replay/replay.ts';
import { isKnownPlan } from '../activities/facing.ts';
import { ProgressView } from '../activities/progress.ts';
import { moveToTown } from '../activities/stages/field.ts';
import { pathToTown, reveal, tileAt } from '../activities/stages/map.ts';
import { battlesOf, checkBattles } from '../fighting/preview.ts';
import type { Game } from '../game.ts';
import { enlist, isUsable } from '../heroes/heroes.ts';
import { partySize, restoreHeroes } from '../heroes/party.ts';
import { isWalkable } from '../tables/field-tables.ts';
import { action, snapshotOf } from './action.ts';
import { newDay, newWeek } from './calendar.ts';
import { newLedger } from './ledger.ts';
import { type Fight, SAVE_VERSION, type Save } from './save.ts';

function isKnownFight(game: Game, save: Save, fight: Fight): boolean {
  if (!isKnownPlan(game, fight)) return false;
  try {
    checkBattles(new ProgressView(game, save), fight);
    return true;
  } catch {
    return false;
  }
}

/** Otherwise its fight goes back to waiting, as if the battle had not begun. */
function isSteerable(game: Game, save: Save): boolean {
  const { fight, steering } = save;
  if (!fight || !steering || game.engine.runAll([steering.battle])[0] instanceof Error) return false;
  const idsIn = ({ heroes }: BattleFile): string => String(heroes.map(({ id }) => id));
  return idsIn(steering.battle) === idsIn(battlesOf(game, save, fight)[0]);
}

/** The mods with which the save has been played, and which are not installed now. */
export function missingMods({ engine }: Game, save: Save): string[] {
  return save.mods.filter((name) => !engine.mods.some((mod) => mod.name === name));
}

function fillEmptyParty(game: Game, draft: Save): void {
  const usable = Object.keys(draft.heroes).filter((id) => isUsable(game, draft.heroes[id]));
  draft.party = game.starters.flatMap((starter, index) => {
    const hero = usable.length > 0 ? usable[index] : enlist(draft, { ...starter, grade: 1 });
    return hero === undefined ? [] : [{ hero, cell: starter.cell }];
  });
}

/** The starters are the first heroes that a save enlists. */
function nameStarters(game: Game, draft: Save): void {
  for (const index of game.starters.keys()) {
    const hero = draft.heroes[`h${index + 1}`];
    const character =
      hero && game.cast.all.find(({ unit, palette }) => unit === hero.class && palette === hero.palette);
    if (character) hero.character ??= character.id;
  }
}

/**
 * Makes a save playable under today's tables, which may lack rows that it names. Heroes, gear, items and stars are
 * never dropped: they come back with their rows.
 */
export const reconcile = action((game, draft) => {
  const party = draft.party.filter(({ hero }) => isUsable(game, draft.heroes[hero])).slice(0, partySize(game));
  if (party.length < draft.party.length) {
    const leaving = draft.party.filter((member) => !party.includes(member));
    restoreHeroes(draft, leaving);
    draft.party = party;
  }
  if (party.length === 0) fillEmptyParty(game, draft);
  nameStarters(game, draft);
  for (const name of usersMods(game.engine)) if (!draft.mods.includes(name)) draft.mods.push(name);

  const { place } = draft;
  const isStranded = !isWalkable(tileAt(game, place.region, place)) || !pathToTown(game, draft);
  const isWiped = draft.party.every(({ hero }) => draft.heroes[hero].isFallen);
  if (draft.fight && (isStranded || isWiped || !isKnownFight(game, snapshotOf(draft), snapshotOf(draft.fight))))
    delete draft.fight;
  if (draft.steering && !isSteerable(game, snapshotOf(draft))) delete draft.steering;
  if (isStranded || isWiped) {
    moveToTown(game, draft, game.regions.find(place.region) ?? game.regions.get(game.stages.all[0].region));
  }
  reveal(game, draft);
});

export function newSave(game: Game, seed: number): Save {
  return reconcile(game, {
    version: SAVE_VERSION,
    seed,
    rolls: 0,
    nextId: 1,
    gold: game.settings.startGold,
    gems: 0,
    supplies: 0,
    items: {},
    heroes: {},
    gear: {},
    pack: { gold: 0, items: {}, gear: [] },
    depth: 0,
    party: [],
    presets: [],
    place: { region: '', x: 0, y: 0 },
    explored: {},
    openedChests: [],
    sitesReached: [],
    featuresKept: [],
    stars: {},
    isChainMode: false,
    hintsSeen: [],
    battles: 0,
    medals: 0,
    expPool: 0,
    summons: 0,
    codex: {},
    milestonesPaid: [],
    slices: {},
    mods: [],
    training: {},
    research: {},
    researchGold: 0,
    treasures: {},
    days: newLedger(),
    weeks: newLedger(),
    patrol: newLedger(),
    today: newDay(),
    thisWeek: newWeek(),
    otherDays: {},
    otherWeeks: {},
    sales: [],
    declined: [],
    fractions: {},
    leaguesDue: [],
  });
}
