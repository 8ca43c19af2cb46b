import {
  buildsTable,
  type CardRow,
  CELLS,
  cardsTable,
  choice,
  createLuck,
  decimal,
  type Editable,
  flag,
  type Luck,
  listOf,
  mapOf,
  optional,
  type Progress,
  type RecordOf,
  record,
  type TableDefinition,
  text,
  whole,
} from '../mod-api.ts';
import {
  type Act,
  actsTable,
  type Difficulty,
  difficultiesTable,
  eventsTable,
  expeditionTables,
  type Fight,
  fightsTable,
  type Settings,
  settingsTable,
  WIDEST_FLOOR,
} from './tables.ts';

/** A run is plain data. Its seed and the choices made decide all of it, so a reload changes nothing. */

const PHASES = ['draft', 'map', 'fight', 'cards', 'shop', 'event', 'won', 'lost'] as const;

// Rows are named by plain text, so that a run which names a row that has gone can still be read.
const id = text(200);
const count = decimal(0, 1e12);
const seedCell = decimal(0, 2 ** 32 - 1);
const kindShape = { class: id, palette: id };

const runShape = {
  seed: seedCell,
  /** From 1. */
  difficulty: whole(1, 1000),
  /** The day whose daily run it is. */
  day: optional(whole(0, 1e6)),
  /** The heroes that the collection added to the offer. */
  guests: listOf(record(kindShape)),
  phase: choice(PHASES),
  /** `hp` is a percent of max HP. */
  heroes: listOf(record({ ...kindShape, cell: whole(1, CELLS), hp: decimal(0, 100) })),
  level: whole(1, 1000),
  gold: count,
  cards: listOf(id),
  /** From 0. */
  act: whole(0, 1000),
  /** The place taken on each floor of this act so far, from 0. */
  path: listOf(whole(0, WIDEST_FLOOR - 1)),
  /** The fight or the event of the last place. */
  row: optional(id),
  /** The cards that can be picked or bought now. */
  offered: listOf(id),
  /** Whether the shop's healing has been bought. */
  hasRested: optional(flag()),
  victories: count,
  /** By card, over all its battles. `worth` is in percent of the party's HP. */
  deeds: mapOf(record({ acts: count, damage: count, healing: count, worth: decimal(-1e9, 1e9) })),
};

export const runCell = record(runShape);
export type Run = Editable<RecordOf<typeof runShape>>;
export type RunView = RecordOf<typeof runShape>;
export type HeroKind = RecordOf<typeof kindShape>;

/** What a run needs of the game. */
export type Realm = Pick<Progress, 'engine' | 'content' | 'colours' | 'hero' | 'wave'>;

export const isOver = ({ phase }: RunView): boolean => phase === 'won' || phase === 'lost';

export const rulesOf = ({ content }: Realm, difficulty: number): readonly Difficulty[] =>
  content.rows(difficultiesTable).slice(0, difficulty);

export function settingsOf(realm: Realm, { difficulty }: Pick<RunView, 'difficulty'>): Settings {
  return Object.fromEntries([
    ...realm.content.rows(settingsTable).map((row) => [row.id, row.value]),
    ...rulesOf(realm, difficulty).flatMap(({ setting, value }) => (setting ? [[setting, value]] : [])),
  ]);
}

export const actOf = ({ content }: Realm, run: RunView): Act => content.rows(actsTable)[run.act];

export const cardOf = ({ content }: Realm, card: string): CardRow =>
  content.rows(cardsTable)[content.indexOf('cards', card)];

export const fightOf = ({ content }: Realm, fight = ''): Fight =>
  content.rows(fightsTable)[content.indexOf(fightsTable.name, fight)];

/** Luck for one purpose on the present floor. It does not depend on the way there. */
export const luckHere = (run: RunView, purpose: string): Luck =>
  createLuck(run.seed, `${purpose} ${run.act} ${run.path.length}`);

/** Adds a percent of max HP to every hero. A loss fells nobody. */
export function changeHp(run: Run, percent: number): void {
  for (const hero of run.heroes) hero.hp = Math.min(100, Math.max(1, hero.hp + percent));
}

/** False where the user's tables have left too little for any run, or a mod has taken a name that it relies on. */
export function isPlayable({ content, engine }: Pick<Realm, 'content' | 'engine'>): boolean {
  const tables: readonly TableDefinition[] = [cardsTable, buildsTable, ...(expeditionTables.tables ?? [])];
  const keys = engine.mods
    .flatMap(({ components = [] }) => components.filter(({ scope }) => scope === 'battle'))
    .flatMap(({ columns }) =>
      Object.entries(columns).map(([name, { type, options }]) => type && (options?.key ?? name)),
    );
  return (
    tables.every((table) => content.rows(table).length > 0 && content.rows(table) === content.tables.get(table.name)) &&
    ['cards', 'enemyCards'].every((key) => keys.indexOf(key) === keys.lastIndexOf(key))
  );
}

/** Whether today's tables still have every row that a stored run needs. */
export function isSound(realm: Realm, run: RunView): boolean {
  const { content } = realm;
  const floors = actOf(realm, run)?.floors;
  const table = { fight: fightsTable.name, event: eventsTable.name }[run.phase as string];
  return (
    run.path.length <= floors?.length &&
    run.path.every((place, floor) => place < floors[floor].length) &&
    (table === undefined || content.indexOf(table, run.row ?? '') >= 0) &&
    [...run.cards, ...run.offered].every((card) => cardOf(realm, card)?.trigger) &&
    run.heroes.every((hero) => content.indexOf('heroes', hero.class) >= 0)
  );
}

export const BOTS = ['sensible', 'random', 'still'] as const;

/** `random` picks its heroes and cards blindly, and `still` never moves a hero. In all else they are `sensible`. */
export type BotKind = (typeof BOTS)[number];
