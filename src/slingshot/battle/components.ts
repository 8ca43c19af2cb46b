import {
  decimal,
  defineBattleComponent,
  defineComponent,
  defineStream,
  field,
  listOf,
  optional,
  realList,
  realState,
  record,
  rule,
  type StoredType,
  scratch,
  state,
  stateList,
  whole,
} from '../../mod-api.ts';
import { shapeOf } from '../field/shapes.ts';
import {
  MOST_PATCHES,
  type PatchFile,
  patchColumns,
  shapeFault,
  tacticCell,
  tacticsTable,
  terrainTable,
  troopCell,
  witsCell,
} from '../tables.ts';

const MOST_PASSIVES = 3;

const coordinate = decimal(-1000, 1000);

export const Standing = defineComponent(
  'slingshot:Standing',
  {
    troop: field(troopCell, { required: true, about: 'Slingshot: a row of the troops table' }),
    x: field(coordinate, { required: true, about: 'Slingshot: across the field' }),
    y: field(coordinate, { required: true, about: 'Slingshot: along the field' }),
    tactic: field(tacticCell, { about: 'Slingshot: its active skill, from the tactics table' }),
    passives: field(listOf(tacticCell, MOST_PASSIVES), { about: 'Slingshot: passive rows of the tactics table' }),
    squad: field(whole(0, 31), { about: 'Slingshot: enemies with the same number wake together' }),
    /** The first round in which its tactic can be used. */
    readyAt: state(),
    /** The last round in which it struck a foe that came within its reach. */
    guardedIn: state(),
    isAwake: state(),
  },
  {
    checked: ['tactic', 'passives'],
    check({ tactic, passives = [] }, complain, tables) {
      const isPassive = (id: unknown): boolean =>
        tables.rows(tacticsTable).find((row) => row.id === id)?.use === 'passive';
      if (isPassive(tactic)) complain('tactic', `"${tactic}" is a passive: list it under "passives"`);
      for (const id of passives as string[]) if (!isPassive(id)) complain('passives', `"${id}" is not a passive`);
    },
  },
);

/** Stored among the constants: a count, and then for each patch its terrain, radius, number of corners and corners. */
const groundList: StoredType<PatchFile[]> = {
  ...listOf(record(patchColumns), MOST_PATCHES),
  encode(patches, { constants, indexOf }) {
    const start = constants.push(patches.length) - 1;
    for (const patch of patches) {
      const { radius, corners } = shapeOf(patch);
      constants.push(indexOf(terrainTable.name, patch.type), radius, corners.length);
      for (const { x, y } of corners) constants.push(x, y);
    }
    return start;
  },
};

export const Ground = defineBattleComponent(
  'slingshot:Ground',
  {
    ground: field(groundList, { about: 'Slingshot: the obstacles and zones' }),
    /** These are by patch. The terrain is its row's position, or -1 once it is gone. */
    terrain: scratch(stateList(MOST_PATCHES)),
    durability: scratch(stateList(MOST_PATCHES)),
    centreX: scratch(realList(MOST_PATCHES)),
    centreY: scratch(realList(MOST_PATCHES)),
  },
  {
    check({ ground = [] }, complain) {
      for (const [index, patch] of (ground as PatchFile[]).entries()) {
        const fault = shapeFault(patch);
        if (fault) complain(`ground[${index}]`, fault);
      }
    },
  },
);

export const Minds = defineBattleComponent('slingshot:Minds', {
  heroWits: rule(witsCell, { default: 'hard', about: 'Slingshot: how well the AI plays the heroes' }),
  enemyWits: rule(witsCell, { default: 'hard', about: 'Slingshot: how well the AI plays the enemies' }),
  /** This turn's slip of the AI's hand, from -1 to 1. */
  slip: realState(),
});

/** The flick of the turn that is under way. */
export const Order = defineBattleComponent('slingshot:Order', {
  turn: state(-1),
  dx: realState(),
  dy: realState(),
  skill: state(),
  march: state(),
  trial: state(),
});

export const Slips = defineStream('slingshot:slips');

/** A flag that a command may leave out. */
export const optionalFlag = (type: StoredType<boolean>): StoredType<boolean | undefined> =>
  ({ ...type, ...optional(type) }) as StoredType<boolean | undefined>;
