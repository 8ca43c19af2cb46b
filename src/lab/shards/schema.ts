import * as z from 'zod/mini';
import { SIDE_NAMES } from '../../combat/sides.ts';
import type { BattleFile, UnitFile } from '../../sim/input/battle-file.ts';
import { MEASURES } from '../../sim/trials/account.ts';
import { WIDEST_MARGIN } from '../../sim/trials/tally.ts';
import { MOST_RUNS } from '../../sim/trials/trials.ts';

export const SHARD_FORMAT = 'ninefold-shard';
export const SHARD_VERSION = 1;
export const MOST_SHARDS = 10_000;

const between = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
const count = between(0, Number.MAX_SAFE_INTEGER);
const counts = z.array(count);
const signed = z.int();
const texts = z.array(z.string());
/** A sum that may pass 2⁵³. */
const digits = z.string().check(z.regex(/^\d{1,40}$/));

const piece = z.strictObject({
  item: z.string(),
  rarity: z.string(),
  options: z.array(z.strictObject({ option: z.string(), amount: count })),
});
const recruit = z.strictObject({
  class: z.string(),
  palette: z.string(),
  grade: count,
  level: count,
  cell: count,
  skillLevel: z.optional(count),
  enhance: z.optional(count),
  gear: z.optional(z.array(piece)),
  bonuses: z.optional(z.record(z.string(), count)),
  hero: z.optional(z.string()),
});
const party = z.array(recruit).check(z.minLength(1));
const player = z.optional(z.strictObject({ hash: z.string() }));
const fight = z.strictObject({
  activity: z.string(),
  plan: z.record(z.string(), z.unknown()),
  wave: count,
  isOneWave: z.optional(z.boolean()),
  heroes: z.optional(z.array(z.custom<UnitFile>())),
});
const subject = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('battle'), name: z.string(), file: z.custom<BattleFile>() }),
  z.strictObject({
    kind: z.literal('stage'),
    stage: z.string(),
    mode: z.optional(z.string()),
    party,
    player,
    health: z.optional(count),
    fight: z.optional(fight),
  }),
  z.strictObject({ kind: z.literal('match'), party, rivals: party, player }),
]);
const common = { seed: between(0, 2 ** 32 - 1), runs: between(1, MOST_RUNS), set: z.record(z.string(), z.string()) };

const unit = z.strictObject({
  id: z.string(),
  name: z.string(),
  side: z.enum(SIDE_NAMES),
  cell: count,
  wave: z.optional(count),
});
const probe = z.strictObject({ unit: z.string(), stat: z.string(), value: count, from: count, to: count });
const trait = z.strictObject({
  group: z.enum(['class', 'element', 'skill']),
  id: z.string(),
  name: z.strictObject({ en: z.string(), ko: z.string() }),
});

const outline = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('sim'),
    ...common,
    explained: z.optional(count),
    entries: z.array(z.strictObject({ subject, certain: z.boolean(), units: z.array(unit), items: texts })),
  }),
  z.strictObject({
    kind: z.literal('sweep'),
    ...common,
    hasMargins: z.optional(z.literal(true)),
    axes: z.array(z.strictObject({ key: z.string(), values: texts.check(z.minLength(1)) })).check(z.maxLength(2)),
    entries: z.array(z.strictObject({ subject, probes: z.array(probe) })).check(z.minLength(1)),
  }),
  z.strictObject({
    kind: z.literal('matrix'),
    ...common,
    hasMargins: z.optional(z.literal(true)),
    tolerance: z.number().check(z.gte(0), z.lte(1)),
    traits: z.array(trait),
    draws: count,
    parties: texts.check(z.maxLength(100)),
    opponents: texts.check(z.maxLength(10_000)),
    matchUps: z.array(z.strictObject({ row: count, column: count, subject })),
  }),
]);

const accountLine = z.strictObject({
  measure: z.enum(MEASURES),
  unit: count,
  cause: z.string(),
  wave: count,
  times: count,
  amount: z.number(),
});

const tally = z.strictObject({
  runs: count,
  battles: between(1, Number.MAX_SAFE_INTEGER),
  counts: z.strictObject({ victory: count, draw: count, defeat: count }),
  wavesWon: counts,
  rounds: counts,
  margins: counts.check(z.length(2 * WIDEST_MARGIN + 1)),
  firstRuns: z.array(between(-1, MOST_RUNS)).check(z.length(2 * WIDEST_MARGIN + 1)),
  damage: z.array(digits),
  deaths: counts,
  mvps: counts,
  exp: digits,
  gold: digits,
  drops: counts,
  marginSum: z.optional(signed),
  account: z.optional(z.strictObject({ runs: between(1, MOST_RUNS), lines: z.readonly(z.array(accountLine)) })),
});

export const shardSchema = z.strictObject({
  format: z.literal(SHARD_FORMAT),
  version: z.literal(SHARD_VERSION),
  shard: z.strictObject({ index: between(1, MOST_SHARDS), count: between(1, MOST_SHARDS) }),
  partial: z.boolean(),
  provenance: z.strictObject({
    command: z.string(),
    seed: count,
    contentHash: z.string(),
    modsHash: z.string(),
    version: z.string(),
  }),
  outline,
  totals: z.array(z.union([z.null(), z.array(signed), tally])),
  checksum: z.string(),
});

/** A shard as it is in JSON. */
export type Shard = z.infer<typeof shardSchema>;
