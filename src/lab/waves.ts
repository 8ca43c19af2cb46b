import type { Content } from '../content/content.ts';
import { InputError, within } from '../content/problems.ts';
import { isObject } from '../content/values.ts';
import { firstWave } from '../game/activities/facing.ts';
import { ProgressView } from '../game/activities/progress.ts';
import { inChainMode, isChainFight, wavesLeft } from '../game/fighting/preview.ts';
import type { Game } from '../game/game.ts';
import { type Recruit, unitsOfRecruits, withRecruits } from '../game/heroes/recruits.ts';
import type { Fight, Save } from '../game/state/save.ts';
import { ALL_CELLS } from '../modes/grid/cells.ts';
import type { BattleFile, UnitFile } from '../sim/input/battle-file.ts';
import { claimId } from '../sim/input/line-up.ts';
import { saveOf } from './player.ts';
import type { Player, Subject } from './scenarios.ts';
import type { Changes } from './settings.ts';
import { fightOf, keepsWounds, type StageSubject } from './stage-ids.ts';

/** A save as an activity sees it, with the lab's units as its party. */
class Fielding extends ProgressView {
  constructor(
    game: Game,
    save: Save,
    private readonly units: UnitFile[],
  ) {
    super(game, save);
  }

  override get party(): UnitFile[] {
    return this.units;
  }
}

const unhurt = ({ hp: _hp, ...unit }: UnitFile): UnitFile => unit;

/** Unhurt. Those of a save have the bonuses of its town. */
export function unitsOfParty(game: Game, party: readonly Recruit[], player?: Player): UnitFile[] {
  const save = saveOf(game, party[0].hero === undefined ? undefined : player);
  return unitsOfRecruits(game, withRecruits(game, save, party), party).map(unhurt);
}

export function matchBattle(
  game: Game,
  party: readonly Recruit[],
  rivals: readonly Recruit[],
  player?: Player,
): BattleFile {
  // Only heroes find things.
  const enemies = unitsOfParty(game, rivals, player).map(({ luck: _luck, dropBonus: _dropBonus, ...unit }) => unit);
  return { heroes: unitsOfParty(game, party, player), enemies };
}

/** A plan may name a row that the tables lack, such as a seventh tier. */
function plannedWaves(progress: Fielding, fight: Fight): ReturnType<typeof wavesLeft> {
  try {
    return wavesLeft(progress, fight);
  } catch (error) {
    throw error instanceof RangeError ? InputError.at('', error.message) : error;
  }
}

function stageWaves(game: Game, subject: StageSubject, leader: number): BattleFile[] {
  const save = withRecruits(game, saveOf(game, subject.player), subject.party, leader);
  const planned = subject.fight ?? fightOf(new ProgressView(game, save), subject.stage);
  const { activity, plan, wave, isOneWave, heroes } = planned;
  if (!game.activities.has(activity)) throw InputError.at('', `there is no activity ${activity}`);
  const units = unitsOfRecruits(game, save, subject.party, leader);
  const fielded = keepsWounds(game, subject.stage, planned) ? units : units.map(unhurt);
  const fight: Fight = { ...firstWave(activity, plan), heroes: heroes && [...heroes] };
  const all = plannedWaves(new Fielding(game, save, fielded), fight);
  if (!all[wave]) throw InputError.at('', `expected a wave from 1 to ${all.length}, got ${wave + 1}`);
  const waves = all.slice(wave, isOneWave ? wave + 1 : undefined);
  return isChainFight(game, save, fight) ? waves.map((each) => inChainMode(each, leader)) : waves;
}

/** `gameOf` is called only when needed, as a battle file can be fought with tables that make no game. */
export function wavesOf(gameOf: () => Game, subject: Subject, leader = 0): BattleFile[] {
  if (subject.kind === 'battle') return [subject.file, ...(subject.later ?? [])];
  const game = gameOf();
  if (subject.kind === 'match') return [matchBattle(game, subject.party, subject.rivals, subject.player)];
  return within(`stage ${subject.stage}`, () => stageWaves(game, subject, leader));
}

/** Whether a file has enough of a battle's shape to be changed. The engine says what is wrong with any other. */
export function hasSides(battle: BattleFile): boolean {
  const isSide = (side: unknown): boolean => Array.isArray(side) && side.every(isObject);
  return isObject(battle) && isSide(battle.heroes) && isSide(battle.enemies) && isObject(battle.rules ?? {});
}

/** The ids that the engine will give: the heroes', and then the enemies'. */
export function unitIdsOf({ names }: Content, { heroes, enemies }: BattleFile): string[] {
  const units = [...heroes, ...enemies];
  const taken = new Set(units.flatMap(({ id }) => id ?? []));
  return units.map(({ id, unit }) => id ?? claimId(names.find('units', String(unit)) ?? '', taken));
}

export function withChanges(content: Content, battle: BattleFile, { rules, units }: Changes): BattleFile {
  const ids = units.length > 0 ? unitIdsOf(content, battle) : [];
  const changed = [...battle.heroes, ...battle.enemies].map((unit, index): UnitFile => {
    const fields = units.filter(({ id }) => id === ids[index]).map(({ field, value }) => [field, value]);
    const result = { ...unit, ...Object.fromEntries(fields) };
    // A wounded unit whose max HP is lowered past its HP is simply unhurt.
    const isOverfull = result.hp === unit.hp && result.maxHp !== unit.maxHp && result.hp > result.maxHp;
    return isOverfull ? { ...result, hp: result.maxHp } : result;
  });
  return {
    ...battle,
    ...(Object.keys(rules).length > 0 && { rules: { ...battle.rules, ...rules } }),
    heroes: changed.slice(0, battle.heroes.length),
    enemies: changed.slice(battle.heroes.length),
  };
}

/** Some heroes of a roster, on different cells. They keep the ids that they have in the whole roster. */
export function teamOf(content: Content, battle: BattleFile, team: readonly number[]): UnitFile[] {
  const ids = unitIdsOf(content, battle);
  const cells = [...new Set([...battle.heroes.flatMap(({ cell }) => cell ?? []), ...ALL_CELLS])];
  return team.map((position, index) => ({ ...battle.heroes[position], id: ids[position], cell: cells[index] }));
}
