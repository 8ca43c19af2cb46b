import { codexMark } from '../collection/codex.ts';
import { enhance, evolve } from '../collection/enhance.ts';
import { spendExp } from '../collection/experience.ts';
import { summon } from '../collection/summon.ts';
import type { Game } from '../game.ts';
import { booksOwned, trainSkills } from '../heroes/skill-training.ts';
import { buy, sellGear, sellLoot } from '../items/shop.ts';
import type { Report, Save } from '../state/save.ts';
import { study } from '../town/research.ts';
import { trainClass } from '../town/training.ts';
import { upgradeTreasure } from '../town/treasures.ts';
import type { Deed } from './player.ts';

export const CURRENCIES = ['gold', 'gems', 'books', 'medals', 'exp'] as const;
export type BookedCurrency = (typeof CURRENCIES)[number];

export interface Flow {
  earned: number;
  spent: number;
}

/** One currency. What is earned less what is spent is what is held. */
export interface Account extends Flow {
  /** The part of `spent` that bought nothing: what wipes and retreats cost. */
  lost: number;
  readonly bySource: Record<string, Flow>;
  /** Every day, from 1. */
  readonly byDay: (Flow & { readonly day: number })[];
}

export type Accounts = Readonly<Record<BookedCurrency, Account>>;

type Amounts = Partial<Record<BookedCurrency, number>>;

/** The sources under which the field and what it takes back are booked. */
export const FIELD = 'field';
const LOSSES = { wipe: 'wipes', retreat: 'retreats' };

const SOURCE_OF_ACTION = new Map<unknown, string>([
  [summon, 'summons'],
  [spendExp, 'levels'],
  [trainSkills, 'skills'],
  [enhance, 'enhancing'],
  [evolve, 'evolving'],
  [trainClass, 'training'],
  [study, 'research'],
  [upgradeTreasure, 'treasures'],
  [buy, 'shop'],
  [sellGear, 'sales'],
  [sellLoot, 'sales'],
]);

const SOURCE_OF_PRIZE: Readonly<Record<string, string>> = {
  league: 'arena',
  medals: 'medal-shop',
  treasure: 'treasures',
};

function sourceOfReport(report: Report): string | undefined {
  if (report.kind === 'battle') return report.fight.activity === 'encounters' ? FIELD : report.fight.activity;
  if (report.kind === 'repeat') return 'stages';
  if (report.kind !== 'prize') return FIELD;
  return report.source === 'activity' ? undefined : (SOURCE_OF_PRIZE[report.source] ?? report.source);
}

function sourceOf({ action, before, after, activity }: Deed): string {
  if (after.today.purchases !== before.today.purchases) return 'entries';
  const source = SOURCE_OF_ACTION.get(action) ?? (after.report && sourceOfReport(after.report)) ?? activity;
  return source ?? (before.fight && !after.fight ? LOSSES.retreat : 'other');
}

/** What is in the pack counts. Experience is the pool's: what a battle gives a hero directly is never a choice. */
function holdingsOf(game: Game, save: Save): Required<Amounts> {
  const { gold, pack, gems, medals, expPool } = save;
  return { gold: gold + pack.gold, gems, books: booksOwned(game, save), medals, exp: expPool };
}

/** What an action did on the side, and which would otherwise hide in its sum. */
function asidesOf(game: Game, { before, after }: Deed): [source: string, change: Amounts][] {
  const { report } = after;
  if (!report) return [];
  // A later wave's report repeats the gains of the earlier ones.
  const mastered = report.gains.mastered
    .map((id) => after.heroes[id])
    .filter((hero) => codexMark(before, hero) !== 'mastered');
  const grades = mastered.reduce((sum, { grade }) => sum + grade, 0);
  const { gold = 0, items = {} } = ('losses' in report && report.losses) || {};
  const books = booksOwned(game, { ...after, items, pack: { gold: 0, items: {}, gear: [] } });
  return [
    ['mastery', { gold: grades * game.settings.masteryGold, gems: grades * game.settings.masteryGems }],
    [LOSSES.wipe, { gold: -gold, books: -books }],
  ];
}

/** Keeps books by comparing the save before and after each action, so a mod's prizes and prices are in them too. */
export class Bookkeeper {
  readonly accounts = Object.fromEntries(
    CURRENCIES.map((currency) => [currency, { earned: 0, spent: 0, lost: 0, bySource: {}, byDay: [] } as Account]),
  ) as Accounts;

  constructor(
    private readonly game: Game,
    start: Save,
  ) {
    const held = holdingsOf(game, start);
    for (const currency of CURRENCIES) this.enter(currency, 'start', held[currency], 1);
  }

  private enter(currency: BookedCurrency, source: string, change: number, day: number): void {
    const account = this.accounts[currency];
    while (account.byDay.length < day) account.byDay.push({ day: account.byDay.length + 1, earned: 0, spent: 0 });
    if (change === 0) return;
    if (!Object.hasOwn(account.bySource, source)) account.bySource[source] = { earned: 0, spent: 0 };
    for (const flow of [account, account.bySource[source], account.byDay[day - 1]]) {
      flow[change > 0 ? 'earned' : 'spent'] += Math.abs(change);
    }
    if (Object.values(LOSSES).includes(source)) account.lost -= change;
  }

  note(deed: Deed): void {
    const [before, after] = [deed.before, deed.after].map((save) => holdingsOf(this.game, save));
    const asides = asidesOf(this.game, deed);
    for (const currency of CURRENCIES) {
      let change = after[currency] - before[currency];
      for (const [source, { [currency]: aside = 0 }] of asides) {
        this.enter(currency, source, aside, deed.day);
        change -= aside;
      }
      this.enter(currency, sourceOf(deed), change, deed.day);
    }
  }
}
