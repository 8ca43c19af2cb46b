import {
  checkStep,
  choice,
  decimal,
  defineTable,
  flag,
  listOf,
  namedColumns,
  optional,
  type RecordOf,
  reference,
  type StepRow,
  stepColumns,
  type Tables,
  text,
  whole,
} from '../mod-api.ts';

export const MODE = 'slingshot';
export const MOST_ENEMIES = 12;
export const MOST_PATCHES = 32;

const SETTINGS = [
  ...(['width', 'length', 'radius', 'longestFlick', 'mostHeroes'] as const),
  ...(['chainPercent', 'longestChain', 'freeAttackGap', 'closeQuarters', 'nearby', 'wakeRange'] as const),
] as const;
export type Settings = Readonly<Record<(typeof SETTINGS)[number], number>>;

/** The effects that only make sense on the open field. */
export const KNACKS = ['power', 'push', 'steady', 'crash', 'reach', 'ride', 'range', 'pierce', 'splash'] as const;
export type Knack = (typeof KNACKS)[number];

const percentCell = optional(whole(0, 1000), 0);
const distanceCell = optional(decimal(0, 100), 0);
const flagCell = optional(flag(), false);
const aboutColumns = { about: optional(text(), ''), aboutKo: optional(text()) };

export const troopCell = reference('slingshot-troops', 'troop');
const terrainCell = reference('slingshot-terrain', 'terrain');
export const tacticCell = reference('slingshot-tactics', 'tactic');
export const witsCell = reference('slingshot-wits', 'wits');

const SETTING_RANGES: Partial<Record<keyof Settings, readonly [number, number]>> = {
  width: [8, 64],
  length: [8, 64],
  radius: [0.2, 0.8],
  longestFlick: [1, 64],
  mostHeroes: [1, MOST_ENEMIES],
};

export const settingsTable = defineTable({
  name: 'slingshot-settings',
  isLater: true,
  overlays: true,
  columns: { id: choice(SETTINGS), value: decimal(0, 100) },
  check({ id, value }, complain) {
    const [least, most] = SETTING_RANGES[id] ?? [0, 100];
    if (value < least || value > most) complain('value', `expected ${least} to ${most}`);
  },
});

export const settingsIn = (tables: Tables): Settings =>
  Object.fromEntries(tables.rows(settingsTable).map(({ id, value }) => [id, value])) as Settings;

export const troopsTable = defineTable({
  name: 'slingshot-troops',
  isLater: true,
  ordered: true,
  columns: {
    ...namedColumns,
    style: choice(['bump', 'ride', 'shoot', 'cast']),
    /** The AI flicks the lowest first. */
    order: whole(0, 100),
    beats: optional(listOf(troopCell), []),
    counter: percentCell,
    bounce: percentCell,
    reach: distanceCell,
    shoves: flagCell,
    range: distanceCell,
    stretch: percentCell,
    closeDeals: optional(whole(0, 1000), 100),
    closeTakes: optional(whole(0, 1000), 100),
    splash: distanceCell,
    allyDamage: percentCell,
    ...aboutColumns,
  },
});

export const terrainTable = defineTable({
  name: 'slingshot-terrain',
  isLater: true,
  columns: {
    ...namedColumns,
    kind: choice(['solid', 'water', 'bridge', 'zone']),
    /** The blows that it takes to break it. Without one, nothing does. */
    durability: optional(whole(1, 1000), 0),
    arrows: optional(choice(['pass', 'block', 'break']), 'pass'),
    flimsy: flagCell,
    movedBy: optional(choice(['anyone', 'shove'])),
    blast: distanceCell,
    push: distanceCell,
    leaves: optional(terrainCell),
    harm: percentCell,
    heal: percentCell,
    status: optional(reference('statuses', 'status')),
    cost: optional(whole(0, 1000), 100),
    range: percentCell,
    cover: optional(whole(0, 100), 0),
    hides: flagCell,
    trap: flagCell,
    ...aboutColumns,
  },
  check({ leaves }, complain, tables) {
    const left: Terrain | undefined = tables.rows(terrainTable).find(({ id }) => id === leaves);
    if (left && left.kind !== 'zone') complain('leaves', 'expected a zone');
  },
});

export const tacticsTable = defineTable({
  name: 'slingshot-tactics',
  isLater: true,
  columns: {
    ...namedColumns,
    use: choice(['armed', 'instant', 'passive']),
    cooldown: optional(whole(0, 1000), 0),
    knack: optional(choice(KNACKS)),
    amount: percentCell,
    ...stepColumns,
    target: optional(stepColumns.target),
    effect: optional(stepColumns.effect),
    /** What the AI thinks that its effect is worth, on each target. */
    worth: percentCell,
    ...aboutColumns,
  },
  check(row, complain, tables) {
    const { use, knack, effect, target } = row;
    if (use === 'passive' ? effect : use === 'instant' && knack)
      complain('use', 'a passive takes only a knack, and an instant tactic only an effect');
    if (!knack && !effect) complain('effect', 'expected a knack or an effect');
    if (!effect !== !target) complain('target', 'target and effect go together');
    else if (effect) checkStep(row as StepRow, use === 'armed', complain, tables);
  },
});

/** What the log calls the blows that are not attacks. */
export const blowsTable = defineTable({
  name: 'slingshot-blows',
  isLater: true,
  isCosmetic: true,
  columns: namedColumns,
});

const weightCell = optional(decimal(0, 1000), 0);

export const witsTable = defineTable({
  name: 'slingshot-wits',
  isLater: true,
  ordered: true,
  columns: {
    ...namedColumns,
    /** With none, it charges the nearest foe and does not think. */
    directions: whole(0, 360),
    wobble: optional(whole(0, 100), 0),
    damage: weightCell,
    kill: weightCell,
    harm: weightCell,
    loss: weightCell,
    approach: weightCell,
    exposure: weightCell,
    wreck: weightCell,
    thrift: weightCell,
  },
  requiredIds: ['easy', 'normal', 'hard'],
});

export type Troop = RecordOf<typeof troopsTable.columns>;
export type Terrain = RecordOf<typeof terrainTable.columns>;
export type Tactic = RecordOf<typeof tacticsTable.columns>;
export type Wits = RecordOf<typeof witsTable.columns>;

/** A circle has a `radius`, and a rectangle a `width` and a `length`; both are centred on `x` and `y`. A polygon has only `points`. */
export const patchColumns = {
  type: terrainCell,
  x: optional(decimal(-100, 100)),
  y: optional(decimal(-100, 100)),
  radius: optional(decimal(0.1, 100)),
  width: optional(decimal(0.1, 100)),
  length: optional(decimal(0.1, 100)),
  /** As x, y, x, y and so on. */
  points: optional(listOf(decimal(-100, 100), 32)),
};

export type PatchFile = { readonly type: string } & Partial<RecordOf<typeof patchColumns>>;

/** What is wrong with a patch's shape, if anything is. */
export function shapeFault(patch: PatchFile): string | undefined {
  const given = (['x', 'y', 'radius', 'width', 'length', 'points'] as const).filter((key) => patch[key] !== undefined);
  if (!['x,y,radius', 'x,y,width,length', 'points'].includes(given.join()))
    return 'expected x, y and radius; or x, y, width and length; or only points';
  const count = patch.points?.length ?? 6;
  return count < 6 || count % 2 === 1 ? 'expected points as x and y for each of three corners or more' : undefined;
}
