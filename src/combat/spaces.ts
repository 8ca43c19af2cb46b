import { quote, refuseUnknownKeys, settingUp } from '../content/problems.ts';
import { NONE } from '../ecs/entity.ts';
import type { InstalledMode } from '../ecs/mods/catalog.ts';
import type { ModeDefinition } from '../ecs/mods/mod.ts';
import type { WorldViews } from '../ecs/mods/world.ts';
import type { EcsParts } from '../ecs/parts.ts';
import { unitsIn } from '../ecs/storage/query.ts';
import { checkedSpace } from './checked-space.ts';
import { Cell, Roster } from './components.ts';
import type { Space } from './mode.ts';
import { Mode } from './mode.ts';
import { EVERYONE, opposite, sideMask, sideOfSlot } from './sides.ts';

/** The `Space` of whichever mode a battle has, with the defaults filled in. */
export interface Spaces extends Required<Space> {
  /** Makes the other modes' spaces, which may use every member of the world. */
  finishSetUp(): void;
  /** Whether the mode has a say in who has won. */
  isJudgedByMode(battle: number): boolean;
  /** Whether that may be so for any battle in play. */
  isAnyJudgedByMode(): boolean;
  modeOf(battle: number): ModeDefinition;
}

export function createSpaces({ catalog, storage, lanes }: EcsParts, views: WorldViews): Spaces {
  const { battleOf, slotOf } = storage;
  const { mode } = storage.storeOf(Mode);
  const { living } = storage.storeOf(Roster);
  const { cell } = storage.storeOf(Cell);
  const judges: boolean[] = [];
  const modeOf = (battle: number): ModeDefinition => catalog.modes[mode[battle]].definition;

  function freeCell(battle: number, side: number, wanted: number | undefined): number {
    const taken = unitsIn(storage, battle, living[battle] & sideMask(side)).map((unit) => cell[unit]);
    const cells = Array.from({ length: modeOf(battle).unitsPerSide }, (_, index) => index + 1);
    return cells.find((free) => free === (wanted ?? free) && !taken.includes(free)) ?? 0;
  }

  function spaceOf({ definition, mod }: InstalledMode): Required<Space> {
    const nothing = (): void => {};
    const defaults: Omit<Required<Space>, 'targetOf'> = {
      around: () => 0,
      depthOf: () => 0,
      cellForSummon: freeCell,
      resultOf: () => ({}),
      arrange: nothing,
      place: nothing,
      vacate: nothing,
      verdictOf: (_, byFallen) => byFallen,
    };
    const space = settingUp(`mod ${mod.name}, mode ${quote(definition.name)}`, () => {
      const world = views.of(mod);
      if (definition.placement) world.use(definition.placement);
      const made = definition.create(world);
      if (typeof made?.targetOf !== 'function') throw new Error('"create" must return an object with "targetOf"');
      refuseUnknownKeys(made, ['targetOf', ...Object.keys(defaults)]);
      return made;
    });
    judges.push(space.verdictOf !== undefined);
    return { ...defaults, ...space };
  }

  const isFree = (battle: number, side: number, cell: number): boolean =>
    cell > 0 && freeCell(battle, side, cell) === cell;
  const checkedSpaceOf = (installed: InstalledMode): Required<Space> =>
    checkedSpace(storage, installed, spaceOf(installed), isFree);

  const first = spaceOf(catalog.modes[0]);
  const all = [first];
  // The default mode is a constant that the compiler sees through, so other modes cost its battles one comparison.
  const of = (battle: number): Required<Space> => (mode[battle] === 0 ? first : all[mode[battle]]);
  const { targetOf, arrange, vacate } = first;

  function targetAmong(unit: number, among: number, battle: number): number {
    const foes = among & living[battle] & sideMask(opposite(sideOfSlot(slotOf[unit])));
    if (mode[battle] === 0) return targetOf(unit, foes, battle);
    return foes === 0 ? NONE : of(battle).targetOf(unit, foes, battle);
  }

  return {
    // The default mode knows its own occupants without the mask.
    targetOf: (unit, among, battle) =>
      among === EVERYONE && mode[battle] === 0 ? targetOf(unit, EVERYONE, battle) : targetAmong(unit, among, battle),
    arrange: (battle) => (mode[battle] === 0 ? arrange(battle) : of(battle).arrange(battle)),
    vacate: (unit) => (mode[battleOf[unit]] === 0 ? vacate(unit) : of(battleOf[unit]).vacate(unit)),
    around: (unit, area) => of(battleOf[unit]).around(unit, area) & living[battleOf[unit]],
    depthOf: (unit) => of(battleOf[unit]).depthOf(unit),
    cellForSummon: (battle, side, wanted) => of(battle).cellForSummon(battle, side, wanted),
    place: (unit) => of(battleOf[unit]).place(unit),
    verdictOf: (battle, byFallen) => of(battle).verdictOf(battle, byFallen),
    resultOf: (battle, units) => of(battle).resultOf(battle, units),
    isJudgedByMode: (battle) => mode[battle] !== 0 && judges[mode[battle]],
    isAnyJudgedByMode() {
      for (let mode = 1; mode < judges.length; mode++) {
        if (judges[mode] && lanes.activity[catalog.modes[mode].mod.index].battles > 0) return true;
      }
      return false;
    },
    modeOf,
    finishSetUp: () => void all.push(...catalog.modes.slice(1).map(checkedSpaceOf)),
  };
}
