import {
  CELLS,
  choice,
  defineMod,
  defineTable,
  flag,
  listOf,
  namedColumns,
  optional,
  type RecordOf,
  reference,
  TOP_CARD_GRADE,
  terrainTable,
  text,
  type ValueType,
  whole,
  word,
} from '../mod-api.ts';

export const FIGHT_KINDS = ['battle', 'elite', 'boss'] as const;
export const PLACE_KINDS = [...FIGHT_KINDS, 'shop', 'camp', 'event'] as const;
export type FightKind = (typeof FIGHT_KINDS)[number];
export type PlaceKind = (typeof PLACE_KINDS)[number];

/** The row of the events table that a camp is. */
export const CAMP = 'camp';
export const WIDEST_FLOOR = 4;

const SETTINGS = [
  ...(['partySize', 'heroesOffered', 'heroesFromCollection', 'startGold'] as const),
  ...(['cardsOffered', 'buildPull', 'skipGold', 'restHeal', 'reviveHp', 'enemyStrength'] as const),
  ...(['shopCards', 'shopHeal', 'shopHealPrice', 'prices'] as const),
  ...(['prizePerDifficulty', 'weeklyGold', 'weeklyGems'] as const),
] as const;
export type Settings = Readonly<Record<(typeof SETTINGS)[number], number>>;

const settingCell = choice(SETTINGS);
const amountCell = whole(0, 1e6);
const cardCell = reference('cards', 'card');
const wordsColumns = { text: text(), textKo: optional(text()) };

export const settingsTable = defineTable({
  name: 'expedition-settings',
  isLater: true,
  overlays: true,
  columns: { id: settingCell, value: amountCell },
  check({ id, value }, complain) {
    if (id === 'partySize' && (value < 1 || value > CELLS)) complain('value', `expected 1 to ${CELLS} heroes`);
  },
});

/** `battle/shop/event` is a floor with those three places, in any order. */
const floorCell: ValueType<PlaceKind[]> = {
  ...listOf(choice(PLACE_KINDS), WIDEST_FLOOR),
  fromCell: (cell) => cell.toLowerCase().split('/'),
};

export const actsTable = defineTable({
  name: 'expedition-acts',
  isLater: true,
  ordered: true,
  columns: {
    ...namedColumns,
    id: word(),
    biome: word(),
    floors: listOf(floorCell, 20),
    /** Of its first floor. Each floor after it adds a level, and so many points of strength. */
    level: whole(1, 500),
    strength: whole(1, 1e5),
    strengthPerFloor: whole(0, 1e4),
    /** Each fight puts `patches` of these on the heroes' grid. */
    terrain: optional(listOf(reference('terrain', 'terrain')), []),
    patches: optional(whole(0, CELLS), 0),
    /** How often each grade of card is offered, from grade 1. */
    gradeWeights: listOf(whole(0, 1000), TOP_CARD_GRADE),
    /** Heroes who join after its boss. */
    recruits: optional(whole(0, CELLS), 0),
    /** What its boss pays into the main game. */
    prizeGold: optional(amountCell, 0),
    prizeGems: optional(amountCell, 0),
  },
  check({ id, floors, terrain }, complain, tables) {
    if (String(floors.at(-1)) !== 'boss' || floors.flat().filter((kind) => kind === 'boss').length > 1)
      complain('floors', 'the last floor, and no other, must be "boss"');
    const obstacle = tables.rows(terrainTable).find((row) => terrain.includes(row.id) && row.obstacleHp > 0);
    if (obstacle) complain('terrain', `a ${obstacle.id} could be in a hero's way`);
    for (const kind of FIGHT_KINDS.filter((each) => floors.flat().includes(each))) {
      if (!tables.rows(fightsTable).some((fight) => fight.act === id && fight.kind === kind))
        complain('floors', `expedition-fights.csv has no ${kind} for this act`);
    }
  },
});

/** What each kind of fight gives when it is won. */
export const spoilsTable = defineTable({
  name: 'expedition-spoils',
  isLater: true,
  requiredIds: FIGHT_KINDS,
  columns: {
    id: choice(FIGHT_KINDS),
    gold: amountCell,
    levels: whole(0, 10),
    /** Percent of max HP, besides `restHeal`. */
    heal: whole(0, 100),
    /** The lowest grade of its cards. */
    leastGrade: whole(1, TOP_CARD_GRADE),
  },
});

export const fightsTable = defineTable({
  name: 'expedition-fights',
  isLater: true,
  columns: {
    id: word(),
    act: reference('expedition-acts', 'act'),
    kind: choice(FIGHT_KINDS),
    wave: reference('waves', 'wave'),
    /** Percent of the floor's strength. */
    strength: optional(whole(1, 1000), 100),
    cards: optional(listOf(cardCell, 8), []),
  },
});

export const gradesTable = defineTable({
  name: 'card-grades',
  isLater: true,
  ordered: true,
  columns: {
    ...namedColumns,
    color: text(),
    price: amountCell,
    /** It is offered only to a party that has so many cards of its build. */
    needs: optional(whole(0, 9), 0),
  },
});

export const eventsTable = defineTable({
  name: 'expedition-events',
  isLater: true,
  columns: { ...namedColumns, id: word(), ...wordsColumns },
  check({ id }, complain, tables) {
    const isFree = ({ event, gold, givesCard }: Choice): boolean => event === id && gold >= 0 && !givesCard;
    if (!tables.rows(choicesTable).some(isFree))
      complain('id', 'expedition-choices.csv needs a choice for it that takes no gold and no card');
  },
});

export const choicesTable = defineTable({
  name: 'expedition-choices',
  isLater: true,
  key: 'event',
  grouped: true,
  columns: {
    event: reference('expedition-events', 'event'),
    ...wordsColumns,
    /** What is negative is a price, and is always paid. `hp` is a percent of max HP, and fells nobody. */
    gold: optional(whole(-1e6, 1e6), 0),
    hp: optional(whole(-99, 100), 0),
    levels: optional(whole(-10, 10), 0),
    /** A pick among cards of at least this grade. */
    grade: optional(whole(1, TOP_CARD_GRADE)),
    /** The party gives up its card of the lowest grade. */
    givesCard: optional(flag(), false),
    /** Of getting what is not a price. */
    chance: optional(whole(1, 100), 100),
  },
});

/** Each has the rules of those above it too. */
export const difficultiesTable = defineTable({
  name: 'difficulties',
  isLater: true,
  ordered: true,
  columns: {
    id: word(),
    ...wordsColumns,
    rule: optional(reference('rule', 'rule')),
    /** The enemies hold this card in these kinds of fight. */
    card: optional(cardCell),
    fights: optional(listOf(choice(FIGHT_KINDS)), [...FIGHT_KINDS]),
    setting: optional(settingCell),
    value: optional(amountCell),
  },
  check({ rule, setting, value }, complain, tables) {
    if ((setting === undefined) !== (value === undefined)) complain('value', 'setting and value go together');
    const type = rule && (tables.declared('rule', rule) as { type: ValueType }).type;
    if (type && type.fromCell('true', '.') !== true) complain('rule', `"${rule}" is not a rule that is on or off`);
  },
});

export type Act = RecordOf<typeof actsTable.columns>;
export type Fight = RecordOf<typeof fightsTable.columns>;
export type Choice = RecordOf<typeof choicesTable.columns>;
export type Difficulty = RecordOf<typeof difficultiesTable.columns>;

export const expeditionTables = defineMod({
  name: 'expedition-tables',
  tables: [
    ...[settingsTable, actsTable, spoilsTable, fightsTable],
    ...[gradesTable, eventsTable, choicesTable, difficultiesTable],
  ],
});
