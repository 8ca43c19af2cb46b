import { type BattleFile, buildsTable, createLuck } from '../mod-api.ts';
import { battleHere, finishFight, heroesOf, heroId, oppositionOf } from './battles.ts';
import { worthOfCards } from './deeds.ts';
import { type Effort, judge } from './judge.ts';
import { floorsOf, waysOn } from './map.ts';
import {
  buyCard,
  buyRest,
  canChoose,
  choicesHere,
  choose,
  draftHeroes,
  goTo,
  heroesDue,
  heroesOffered,
  leaveShop,
  type Move,
  newRun,
  pickCard,
  priceOf,
  skipCards,
} from './moves.ts';
import { heldOfBuild } from './offers.ts';
import { actOf, type BotKind, cardOf, fightOf, type Realm, type Run, type RunView } from './run.ts';
import { type Choice, fightsTable, type PlaceKind } from './tables.ts';

export interface BotOptions {
  readonly seed: number;
  readonly difficulty: number;
  readonly bot: BotKind;
}

export interface PlayedRun {
  readonly run: RunView;
  /** Each card as often as it was offered, in a shop too. */
  readonly offered: readonly string[];
  readonly taken: readonly string[];
  /** The `worthOfCards` of each boss fight. */
  readonly worths: readonly ReadonlyMap<string, number>[];
}

const PLACING: Effort = [
  { kept: 1, added: 14, runs: 1 },
  { kept: 4, added: 5, runs: 2 },
];
const WEIGHING: Effort = [
  { kept: 1, added: 2, runs: 1 },
  { kept: 1, added: 0, runs: 5 },
];
const STANDING_STILL: Effort = [{ kept: 1, added: 0, runs: 6 }];
const PARTIES_TRIED = 4;
const RUNS_FOR_WORTH = 2;

/** In points of margin: what it expects of a card beyond what a trial shows. */
const HOPES = { perGrade: 3, perCardOfBuild: 2.5, forFavourite: 8 };
/** In the same points: what it gives for each thing that a choice or a place offers. */
const VALUES = { gold: 0.12, hp: 0.3, level: 3, card: 5, grade: 3 };
/** Percents of the party's HP. */
const FIT_FOR_ELITE = 80;
const IN_NEED_OF_REST = 60;

const bestFirst = <T>(options: readonly T[], scoreOf: (option: T) => number): T[] =>
  options
    .map((option) => ({ option, score: scoreOf(option) }))
    .sort((a, b) => b.score - a.score)
    .map(({ option }) => option);

const highest = <T>(options: readonly T[], scoreOf: (option: T) => number): T => bestFirst(options, scoreOf)[0];

const healthOf = ({ heroes }: RunView): number => heroes.reduce((sum, { hp }) => sum + hp, 0) / heroes.length;

/** Where a run is kept, and how it is changed. */
export interface RunKeeper {
  read(): RunView;
  make<Arguments extends unknown[]>(move: Move<Arguments>, ...rest: Arguments): boolean;
  /** The battle at which the run stands, with the heroes on their new cells. */
  fight(battle: BattleFile): void;
}

/** Plays a run that belongs to no save, and weighs its cards at each boss. */
export function playRun(realm: Realm, { seed, difficulty, bot }: BotOptions): PlayedRun {
  const run = newRun(realm, { seed, difficulty, guests: [], day: undefined });
  const worths: Map<string, number>[] = [];
  const played = playRunWith(realm, bot, {
    read: () => run,
    make: (move, ...rest) => move(realm, run, ...rest),
    fight(battle) {
      if (fightOf(realm, run.row).kind === 'boss') worths.push(worthOfCards(realm, battle, RUNS_FOR_WORTH));
      const { victory, hp } = realm.engine.run(battle);
      const heroes = battle.heroes.map((hero, index) => ({ ...hero, hp: hp[heroId(index)] }));
      finishFight(realm, run, victory, heroes);
    },
  });
  return { ...played, worths };
}

/** Plays one run to its end, by the same moves as the screens. */
export function playRunWith(realm: Realm, bot: BotKind, keeper: RunKeeper): Omit<PlayedRun, 'worths'> {
  let run = keeper.read();
  const luck = createLuck(run.seed, 'bot');
  // Players have tastes, and without one the bot would hardly try the builds that start slowly.
  const favourite = luck.among(realm.content.rows(buildsTable)).id;
  const offered: string[] = [];
  const taken: string[] = [];

  function make<Arguments extends unknown[]>(move: Move<Arguments>, ...rest: Arguments): boolean {
    const isMade = keeper.make(move, ...rest);
    run = keeper.read();
    return isMade;
  }

  /** How a rested party would do against a fight of this act, two floors on. */
  function outlookOf(party: RunView, trialSeed: number): number {
    const fights = realm.content.rows(fightsTable).filter(({ act }) => act === actOf(realm, run).id);
    const trial = createLuck(trialSeed).among(fights);
    const heroes = heroesOf(realm, party).map((hero) => ({ ...hero, hp: undefined }));
    const battle = { ...oppositionOf(realm, party, trial, run.path.length + 2), heroes } as BattleFile;
    return judge(realm, [battle], bot === 'still' ? STANDING_STILL : WEIGHING, trialSeed).margin;
  }

  /** The best first. */
  function ranked(cards: readonly string[]): string[] {
    if (bot === 'random') return luck.several(cards, cards.length);
    const trialSeed = luck.seed();
    return bestFirst(cards, (card) => {
      const { grade = 0, build } = cardOf(realm, card);
      const kin =
        heldOfBuild(realm, run, build) * HOPES.perCardOfBuild + (build === favourite ? HOPES.forFavourite : 0);
      const hope = grade * HOPES.perGrade + kin;
      return hope + outlookOf({ ...run, cards: [...run.cards, card] }, trialSeed);
    });
  }

  function draft(): void {
    const positions = [...heroesOffered(realm, run).keys()];
    const trialSeed = luck.seed();
    const parties = Array.from({ length: bot === 'random' ? 1 : PARTIES_TRIED }, () =>
      luck.several(positions, heroesDue(realm, run)),
    );
    const picks = highest(parties, (party) => {
      const tried = structuredClone(run) as Run;
      draftHeroes(realm, tried, party);
      return outlookOf(tried, trialSeed);
    });
    make(draftHeroes, picks);
  }

  function travel(): void {
    const map = floorsOf(realm, run);
    const health = healthOf(run);
    const appeal: Readonly<Record<PlaceKind, number>> = {
      boss: 0,
      battle: health > IN_NEED_OF_REST ? 3 : 1,
      elite: health > FIT_FOR_ELITE ? 4 : 0,
      event: 2,
      camp: health > IN_NEED_OF_REST ? 2 : 6,
      shop: run.gold / priceOf(realm, run),
    };
    make(
      goTo,
      highest(waysOn(map, run), (lane) => appeal[map[run.path.length][lane].kind]),
    );
  }

  function fight(): void {
    const waiting = battleHere(realm, run);
    const cells = bot === 'still' ? undefined : judge(realm, [waiting], PLACING, luck.seed()).cells;
    const heroes = waiting.heroes.map((hero, index) => ({ ...hero, cell: cells?.[index] ?? hero.cell }));
    keeper.fight({ ...waiting, heroes });
    run = keeper.read();
  }

  function pick(): void {
    offered.push(...run.offered);
    const [card] = ranked(run.offered);
    if (card && make(pickCard, card)) taken.push(card);
    else make(skipCards);
  }

  function shop(): void {
    offered.push(...run.offered);
    if (healthOf(run) <= IN_NEED_OF_REST) make(buyRest);
    const affordable = run.offered.filter((card) => priceOf(realm, run, card) <= run.gold);
    for (const card of ranked(affordable)) if (make(buyCard, card)) taken.push(card);
    make(leaveShop);
  }

  function appealOf({ gold, hp, levels, grade, givesCard, chance }: Choice): number {
    const parts = [
      gold * VALUES.gold,
      Math.min(hp, 100 - healthOf(run)) * VALUES.hp * (healthOf(run) > IN_NEED_OF_REST ? 1 : 2),
      levels * VALUES.level,
      grade === undefined ? 0 : VALUES.card + grade * VALUES.grade,
      givesCard ? -VALUES.card : 0,
    ];
    return parts.reduce((sum, part) => sum + (part > 0 ? (part * chance) / 100 : part), 0);
  }

  function decide(): void {
    const choices = choicesHere(realm, run);
    const open = choices.filter((choice) => canChoose(run, choice));
    make(choose, choices.indexOf(highest(open, appealOf)));
  }

  const turns = { draft, map: travel, fight, cards: pick, shop, event: decide };
  while (run.phase !== 'won' && run.phase !== 'lost') turns[run.phase]();
  return { run, offered, taken };
}
