import type { Content } from '../content/content.ts';
import { seedOfRun, sumOf } from '../ecs/math.ts';
import { type PlayedRun, playRun } from '../expedition/bot.ts';
import { buildOf } from '../expedition/offers.ts';
import type { BotKind, Realm } from '../expedition/run.ts';
import { actsTable } from '../expedition/tables.ts';
import { ProgressView } from '../game/activities/progress.ts';
import { newSave } from '../game/state/new-save.ts';
import { buildsTable, type CardRow, cardsTable } from '../mods/cards/table.ts';
import type { RuleSettings } from '../sim/input/battle-file.ts';
import type { Lab } from './lab.ts';
import type { Settings } from './questions.ts';
import { readSettings } from './settings.ts';
import type { Sums } from './tasks.ts';
import { addTotals, type Total } from './totals.ts';

/** The bot's runs of Expedition, as sums that add up over any ranges of runs. */

export interface Voyage {
  readonly set: Settings;
  readonly difficulty: number;
  readonly bot: BotKind;
}

/** The sums start with these, and go on with those of each act, each build and each card. */
const RUN_SUMS = ['runs', 'wins', 'battles'] as const;
const ACT_SUMS = ['reached'] as const;
const BUILD_SUMS = ['runs', 'wins'] as const;
/** `worth` is in hundredths of a percent, over `weighings` boss fights, and `squares` is the sum of its squares. */
const CARD_SUMS = ['offered', 'taken', 'runs', 'wins', 'worth', 'squares', 'weighings'] as const;

type Named<Names extends readonly string[]> = Record<Names[number], number>;

export interface RunSums extends Named<typeof RUN_SUMS> {
  readonly acts: readonly Named<typeof ACT_SUMS>[];
  readonly builds: readonly Named<typeof BUILD_SUMS>[];
  readonly cards: readonly Named<typeof CARD_SUMS>[];
}

export const playableCards = (content: Content): CardRow[] => content.rows(cardsTable).filter(({ trigger }) => trigger);

export function namedSums(content: Content, sums: Sums = []): RunSums {
  let next = 0;
  const take = <Names extends readonly string[]>(names: Names): Named<Names> =>
    Object.fromEntries(names.map((name) => [name, sums[next++] ?? 0])) as Named<Names>;
  return {
    ...take(RUN_SUMS),
    acts: content.rows(actsTable).map(() => take(ACT_SUMS)),
    builds: content.rows(buildsTable).map(() => take(BUILD_SUMS)),
    cards: playableCards(content).map(() => take(CARD_SUMS)),
  };
}

function sumsOfRun(realm: Realm, { run, offered, taken, worths }: PlayedRun): number[] {
  const { content } = realm;
  const won = Number(run.phase === 'won');
  const build = buildOf(realm, run);
  const timesIn = (cards: readonly string[], id: string): number => cards.filter((card) => card === id).length;
  return [
    ...[1, won, run.victories + 1 - won],
    ...content.rows(actsTable).map((_, act) => Number(run.act >= act)),
    ...content.rows(buildsTable).flatMap(({ id }) => (id === build ? [1, won] : [0, 0])),
    ...playableCards(content).flatMap(({ id }) => {
      const had = Number(taken.includes(id));
      const weighed = worths.flatMap((worth) => worth.get(id) ?? []).map((worth) => Math.round(100 * worth));
      return [
        timesIn(offered, id),
        timesIn(taken, id),
        had,
        had * won,
        sumOf(weighed),
        sumOf(weighed.map((worth) => worth * worth)),
        weighed.length,
      ];
    }),
  ];
}

export function playRuns(lab: Lab, { set, difficulty, bot }: Voyage, seed: number, from: number, runs: number): Sums {
  const game = lab.gameWith(set);
  const { engine, content, colours, hero, wave } = new ProgressView(game, newSave(game, 0));
  const { rules } = readSettings(lab.engineWith({}), set);
  const realm: Realm = {
    ...{ engine, content, colours, hero },
    wave(...which) {
      const battle = wave(...which);
      return { ...battle, rules: { ...battle.rules, ...rules } as RuleSettings };
    },
  };
  let total: Total;
  for (let run = from; run < from + runs; run++) {
    total = addTotals(total, sumsOfRun(realm, playRun(realm, { seed: seedOfRun(seed, run), difficulty, bot })));
  }
  return total as Sums;
}
