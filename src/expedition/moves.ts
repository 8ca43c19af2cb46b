import { CELLS, createLuck, MOST_CARDS, percentOf } from '../mod-api.ts';
import { floorsOf, waysOn } from './map.ts';
import { drawCards, isMelee, offerCards } from './offers.ts';
import {
  actOf,
  cardOf,
  changeHp,
  type HeroKind,
  luckHere,
  type Realm,
  type Run,
  type RunView,
  settingsOf,
} from './run.ts';
import { actsTable, type Choice, choicesTable, gradesTable } from './tables.ts';

/** The choices of a run. Each changes the run and returns true, or else leaves it alone and returns false. */

export type Move<Arguments extends unknown[]> = (realm: Realm, run: Run, ...rest: Arguments) => boolean;

/** What tells one run from another. */
export type Outset = Pick<RunView, 'seed' | 'difficulty' | 'guests' | 'day'>;

export const isSameKind = (one: HeroKind, other: HeroKind): boolean =>
  one.class === other.class && one.palette === other.palette;

export function newRun(realm: Realm, { seed, difficulty, guests, day }: Outset): Run {
  const gold = settingsOf(realm, { difficulty }).startGold;
  return {
    ...{ seed, difficulty, day, guests: guests.map((guest) => ({ class: guest.class, palette: guest.palette })) },
    ...{ phase: 'draft', heroes: [], level: 1, gold, cards: [], act: 0, path: [] },
    ...{ row: undefined, offered: [], hasRested: undefined, victories: 0, deeds: {} },
  };
}

/** Those whom the seed offers to everyone, and then the guests. None who has joined is among them. */
export function heroesOffered(realm: Realm, run: RunView): HeroKind[] {
  const { heroesOffered: count } = settingsOf(realm, run);
  const luck = createLuck(run.seed, 'heroes');
  const known = realm.content.names.idsOf('heroes').toSorted();
  const classes = luck.several(known, count);
  const colours = luck.several(realm.colours, count);
  const usual = Array.from({ length: count }, (_, index) => ({
    class: classes[index % classes.length],
    palette: colours[index % colours.length],
  }));
  const guests = run.guests.filter((guest) => known.includes(guest.class) && realm.colours.includes(guest.palette));
  return [...usual, ...guests].filter(
    (kind, index, all) => ![...run.heroes, ...all.slice(0, index)].some((other) => isSameKind(other, kind)),
  );
}

/** How many are still to be drafted: the party at first, and later the recruits of the acts that have been won. */
export function heroesDue(realm: Realm, run: RunView): number {
  const acts = realm.content.rows(actsTable).slice(0, run.act);
  const size = acts.reduce((sum, { recruits }) => sum + recruits, settingsOf(realm, run).partySize);
  return Math.min(Math.min(CELLS, size) - run.heroes.length, heroesOffered(realm, run).length);
}

/** Fighters fill the grid from the front, and the others from the back. */
const CELLS_FROM_FRONT = [2, 1, 3, 5, 4, 6, 8, 7, 9];
const CELLS_FROM_BACK = [8, 7, 9, 5, 4, 6, 2, 1, 3];

/** `picks` are positions in the offer. */
export const draftHeroes: Move<[picks: readonly number[]]> = (realm, run, picks) => {
  const offer = heroesOffered(realm, run);
  const chosen = offer.filter((_, position) => picks.includes(position));
  if (run.phase !== 'draft' || chosen.length !== heroesDue(realm, run)) return false;
  for (const kind of chosen) {
    const cells = isMelee(realm, kind) ? CELLS_FROM_FRONT : CELLS_FROM_BACK;
    const cell = cells.find((free) => !run.heroes.some((hero) => hero.cell === free)) as number;
    run.heroes.push({ ...kind, cell, hp: 100 });
  }
  run.phase = 'map';
  return true;
};

/** Back to the map, which after a boss is that of the next act. */
function moveOn(realm: Realm, run: Run): true {
  if (run.path.length === actOf(realm, run).floors.length) Object.assign(run, { act: run.act + 1, path: [] });
  Object.assign(run, { offered: [], row: undefined, hasRested: undefined });
  run.phase = heroesDue(realm, run) > 0 ? 'draft' : 'map';
  return true;
}

/** `lane` is a place on the next floor. */
export const goTo: Move<[lane: number]> = (realm, run, lane) => {
  const map = floorsOf(realm, run);
  if (run.phase !== 'map' || !waysOn(map, run).includes(lane)) return false;
  const { kind, row } = map[run.path.length][lane];
  run.path.push(lane);
  run.row = row;
  if (kind === 'shop') {
    run.offered = drawCards(realm, run, settingsOf(realm, run).shopCards, 1);
    run.phase = 'shop';
  } else if (row !== undefined) {
    run.phase = kind === 'event' || kind === 'camp' ? 'event' : 'fight';
  }
  return true;
};

export const pickCard: Move<[card: string]> = (realm, run, card) => {
  if (run.phase !== 'cards' || !run.offered.includes(card)) return false;
  run.cards.push(card);
  return moveOn(realm, run);
};

export const skipCards: Move<[]> = (realm, run) => {
  if (run.phase !== 'cards') return false;
  run.gold += settingsOf(realm, run).skipGold;
  return moveOn(realm, run);
};

export function priceOf(realm: Realm, run: RunView, card?: string): number {
  const { prices, shopHealPrice } = settingsOf(realm, run);
  const grade = card === undefined ? undefined : realm.content.rows(gradesTable)[Number(cardOf(realm, card).grade) - 1];
  return percentOf(grade?.price ?? shopHealPrice, prices);
}

export const buyCard: Move<[card: string]> = (realm, run, card) => {
  if (run.phase !== 'shop' || !run.offered.includes(card) || run.cards.length === MOST_CARDS) return false;
  if (run.gold < priceOf(realm, run, card)) return false;
  run.gold -= priceOf(realm, run, card);
  run.cards.push(card);
  run.offered = run.offered.filter((other) => other !== card);
  return true;
};

export const canBuyRest = (realm: Realm, run: RunView): boolean =>
  !run.hasRested && run.gold >= priceOf(realm, run) && run.heroes.some(({ hp }) => hp < 100);

export const buyRest: Move<[]> = (realm, run) => {
  if (run.phase !== 'shop' || !canBuyRest(realm, run)) return false;
  run.gold -= priceOf(realm, run);
  run.hasRested = true;
  changeHp(run, settingsOf(realm, run).shopHeal);
  return true;
};

export const leaveShop: Move<[]> = (realm, run) => run.phase === 'shop' && moveOn(realm, run);

export const choicesHere = ({ content }: Realm, run: RunView): Choice[] =>
  content.rows(choicesTable).filter(({ event }) => event === run.row);

/** The one that a trade takes: of the lowest grade, and of those the oldest. */
export const leastCard = (realm: Realm, run: RunView): string | undefined =>
  run.cards.toSorted((a, b) => Number(cardOf(realm, a).grade) - Number(cardOf(realm, b).grade))[0];

export const canChoose = (run: RunView, { gold, givesCard, grade }: Choice): boolean =>
  run.gold + gold >= 0 && (givesCard ? run.cards.length > 0 : grade === undefined || run.cards.length < MOST_CARDS);

/** Whether a choice on this floor gives what it promises. */
export const paysOff = (run: RunView, { chance }: Choice): boolean => luckHere(run, 'choice').chance(chance);

export const choose: Move<[position: number]> = (realm, run, position) => {
  const choice = choicesHere(realm, run)[position];
  if (run.phase !== 'event' || !choice || !canChoose(run, choice)) return false;
  const isLucky = paysOff(run, choice);
  const got = (amount: number): number => (isLucky || amount < 0 ? amount : 0);
  const given = choice.givesCard && leastCard(realm, run);
  run.cards = run.cards.filter((card) => card !== given);
  run.gold += got(choice.gold);
  run.level = Math.max(1, run.level + got(choice.levels));
  changeHp(run, got(choice.hp));
  if (!isLucky || choice.grade === undefined) return moveOn(realm, run);
  offerCards(realm, run, choice.grade);
  return true;
};
