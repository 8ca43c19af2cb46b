import {
  type BattleFile,
  CELLS,
  createLuck,
  type Opposition,
  percentOf,
  type RecordOf,
  type UnitFile,
} from '../mod-api.ts';
import { offerCards } from './offers.ts';
import { actOf, changeHp, fightOf, type Realm, type Run, type RunView, rulesOf, settingsOf } from './run.ts';
import { actsTable, type Fight, type FightKind, spoilsTable } from './tables.ts';

export const heroId = (position: number): string => `hero-${position + 1}`;

export function heroesOf(realm: Realm, run: RunView): UnitFile[] {
  return run.heroes.map((hero, position) => {
    const sheet = realm.hero(hero.class, hero.palette, run.level);
    return {
      ...sheet,
      id: heroId(position),
      cell: hero.cell,
      hp: Math.max(1, Math.round((sheet.maxHp * hero.hp) / 100)),
    };
  });
}

/** The fight's own, and those that the difficulty adds. */
export function enemyCardsOf(realm: Realm, { difficulty }: RunView, { kind, cards }: Fight): string[] {
  const added = rulesOf(realm, difficulty).flatMap(({ card, fights }) => (card && fights.includes(kind) ? card : []));
  return [...new Set([...cards, ...added])];
}

/** A fight on a floor of the present act, counted from 0, without its heroes. */
export function oppositionOf(realm: Realm, run: RunView, fight: Fight, floor: number): Opposition {
  const { level, strength, strengthPerFloor, terrain, patches } = actOf(realm, run);
  const percent = [fight.strength, settingsOf(realm, run).enemyStrength].reduce(
    percentOf,
    strength + floor * strengthPerFloor,
  );
  const wave = realm.wave(fight.wave, level + floor, Math.max(1, percent));
  const luck = createLuck(run.seed, `ground ${run.act} ${floor} ${fight.id}`);
  const cells = Array.from({ length: CELLS }, (_, index) => index + 1);
  const ground = luck
    .several(cells, terrain.length > 0 ? patches : 0)
    .map((cell) => ({ side: 'heroes', cell, type: luck.among(terrain) }));
  const switches = rulesOf(realm, run.difficulty).flatMap(({ rule }) => (rule ? [[rule, true]] : []));
  return {
    ...wave,
    seed: luck.seed(),
    rules: { ...Object.fromEntries(switches), ...wave.rules, maxParty: CELLS },
    terrain: [...ground, ...(wave.terrain as readonly object[])],
    cards: run.cards,
    enemyCards: enemyCardsOf(realm, run, fight),
  };
}

/** The fight at which the run stands. */
export function battleHere(realm: Realm, run: RunView): BattleFile {
  const opposition = oppositionOf(realm, run, fightOf(realm, run.row), run.path.length - 1);
  return { ...opposition, heroes: heroesOf(realm, run) } as BattleFile;
}

export const spoilsOf = ({ content }: Realm, kind: FightKind): RecordOf<typeof spoilsTable.columns> =>
  content.rows(spoilsTable)[content.indexOf(spoilsTable.name, kind)];

/** What follows a fight. `heroes` are on the cells on which they started it, with the HP that they have left. */
export function finishFight(realm: Realm, run: Run, isWon: boolean, heroes: readonly UnitFile[]): void {
  const { restHeal, reviveHp } = settingsOf(realm, run);
  const { kind } = fightOf(realm, run.row);
  const spoils = spoilsOf(realm, kind);
  for (const [position, { cell, hp = 0, maxHp = 1 }] of heroes.entries()) {
    const left = Math.round((1000 * hp) / maxHp) / 10;
    Object.assign(run.heroes[position], { cell, hp: hp > 0 || !isWon ? left : reviveHp });
  }
  if (!isWon) {
    run.phase = 'lost';
    return;
  }
  run.victories++;
  if (kind === 'boss' && run.act === realm.content.rows(actsTable).length - 1) {
    run.phase = 'won';
    return;
  }
  changeHp(run, restHeal + spoils.heal);
  run.gold += spoils.gold;
  run.level += spoils.levels;
  offerCards(realm, run, spoils.leastGrade);
}
