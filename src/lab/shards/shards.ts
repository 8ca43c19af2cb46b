import { SIDE_NAMES } from '../../combat/sides.ts';
import { hashOf } from '../../content/hash.ts';
import { InputError, quote, within } from '../../content/problems.ts';
import { isObject, problemsIn } from '../../content/values.ts';
import { sumOf } from '../../ecs/math.ts';
import type { Provenance } from '../answers.ts';
import { type Outline, type Part, type PlannedAnswer, plannedAnswer, rangeOf } from '../planned.ts';
import { withoutSaves } from '../player.ts';
import { addTotals, type Total } from '../totals.ts';
import { SHARD_FORMAT, SHARD_VERSION, type Shard, shardSchema } from './schema.ts';

type Stored = Shard['totals'][number];

const MOST_MISSING_NAMED = 20;
const DEEPEST_NESTING = 32;

/** With sorted keys, so that a tool which reformats JSON does not break a hash. */
function canonical(value: unknown, depth = 0): unknown {
  if (depth > DEEPEST_NESTING) throw InputError.at('', 'it is nested too deeply');
  if (Array.isArray(value)) return value.map((entry) => canonical(entry, depth + 1));
  if (!isObject(value)) return value;
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return keys.sort().map((key) => [key, canonical(value[key], depth + 1)]);
}

export const checksumOf = (body: object): string => hashOf(canonical({ ...body, checksum: undefined }));

function store(total: Total): unknown {
  if (!total || !('runs' in total)) return total ?? null;
  return { ...total, damage: total.damage.map(String), exp: String(total.exp), gold: String(total.gold) };
}

function restore(stored: Stored): Total {
  if (!stored || Array.isArray(stored)) return stored ?? undefined;
  return { ...stored, damage: stored.damage.map(BigInt), exp: BigInt(stored.exp), gold: BigInt(stored.gold) };
}

export function writeShard(
  { outline, totals, partial }: { outline: Outline; totals: readonly Total[]; partial: boolean },
  shard: Part,
  provenance: Provenance,
): object {
  const kept: Outline = JSON.parse(JSON.stringify(outline, withoutSaves));
  const body = { format: SHARD_FORMAT, version: SHARD_VERSION, shard, partial, provenance, outline: kept };
  const whole = { ...body, totals: totals.map(store) };
  return { ...whole, checksum: checksumOf(whole) };
}

function countOfWorks(outline: Outline): number {
  if (outline.kind === 'sim') return outline.entries.length;
  if (outline.kind === 'matrix') return outline.draws + outline.matchUps.length;
  const points = outline.axes.reduce((product, { values }) => product * values.length, Math.sign(outline.axes.length));
  return sumOf(outline.entries.map(({ probes }) => points + 2 * probes.length));
}

/** Whether a total has the shape that its place in the outline calls for, and exactly the shard's runs. */
function fits(outline: Outline, total: Stored, index: number, from: number, to: number): boolean {
  const runs = to - from;
  if (total === null || runs === 0) return total === null && runs === 0;
  if (outline.kind === 'matrix' && index < outline.draws) {
    const isAgainstEnemies = outline.matchUps.some(({ subject }) => subject.kind !== 'match');
    const length = (1 + outline.traits.length) * (outline.hasMargins && isAgainstEnemies ? 3 : 2);
    return Array.isArray(total) && total.length === length && total[0] >= runs;
  }
  if (outline.kind !== 'sim') {
    const length = outline.hasMargins ? 5 : 4;
    return Array.isArray(total) && total.length === length && total[0] === runs && total[1] + total[2] <= runs;
  }
  if (Array.isArray(total)) return false;
  const { units, items } = outline.entries[index];
  const histograms = [[total.runs], Object.values(total.counts), total.rounds, total.margins];
  return (
    histograms.every((histogram) => sumOf(histogram) === runs) &&
    [total.damage, total.deaths].every(({ length }) => length === units.length) &&
    total.mvps.length === units.filter(({ side }) => side === 'heroes').length &&
    total.drops.length === items.length &&
    (total.account?.runs ?? 0) === Math.max(0, Math.min(to, outline.explained ?? 0) - from) &&
    (total.account?.lines ?? []).every(({ unit }) => unit < units.length + SIDE_NAMES.length)
  );
}

function readShard(json: unknown): Shard {
  if (!isObject(json) || json.format !== SHARD_FORMAT) {
    throw InputError.at('', 'this is not a shard; write one with --shard I/N --json');
  }
  if (json.version !== SHARD_VERSION) {
    throw InputError.at('version', `expected ${SHARD_VERSION}, got ${quote(json.version)}`);
  }
  const { error } = shardSchema.safeParse(json);
  if (error) {
    const [{ place }] = problemsIn(error, '');
    throw InputError.at(place, 'it was changed or damaged here; run this shard again');
  }
  // The file's own objects are kept, since the order of their keys shows in the answer.
  const file = json as Shard;
  const { shard, outline, totals, partial, checksum } = file;
  if (checksum !== checksumOf(file)) throw InputError.at('', 'it was changed or damaged: its checksum does not match');
  if (partial) throw InputError.at('', `shard ${shard.index}/${shard.count} was interrupted; run it again`);
  const [from, to] = rangeOf(outline.runs, shard);
  const isSound = shard.index <= shard.count && totals.length === countOfWorks(outline);
  if (!isSound || !totals.every((total, index) => fits(outline, total, index, from, to))) {
    throw InputError.at('totals', `they do not fit shard ${shard.index}/${shard.count} of this question`);
  }
  return file;
}

function identityOf({ shard, outline, provenance }: Shard): Record<string, unknown> {
  // The same battle may lie at another path on another machine.
  const unnamed = JSON.stringify(canonical(JSON.parse(JSON.stringify(outline, withoutPaths))));
  return {
    command: outline.kind,
    'number of shards': shard.count,
    seed: outline.seed,
    'number of runs': outline.runs,
    version: provenance.version,
    'content hash': provenance.contentHash,
    'mods hash': provenance.modsHash,
    'battle, party or settings': hashOf(unnamed),
  };
}

function withoutPaths(key: string, value: unknown): unknown {
  if (key === 'opponents') return undefined;
  return key === 'subject' && isObject(value) ? { ...value, name: undefined } : value;
}

export interface Merger {
  /** Refuses a file that is no shard, repeats one, or belongs to another question. */
  add(name: string, json: unknown): void;
  /** Refuses if any is missing. */
  finish(): { readonly answer: PlannedAnswer; readonly provenance: Provenance };
}

/** Adds shards up as they come, so that only one is held at a time. */
export function createMerger(): Merger {
  const names = new Map<number, string>();
  let first: { name: string; file: Shard } | undefined;
  let totals: Total[] = [];

  function add(name: string, json: unknown): void {
    const file = readShard(json);
    first ??= { name, file };
    const [own, expected] = [identityOf(file), identityOf(first.file)];
    const key = Object.keys(own).find((part) => own[part] !== expected[part]);
    if (key) {
      throw InputError.at('', `mismatched: its ${key} is ${own[key]}, but that of ${first.name} is ${expected[key]}`);
    }
    const { index, count } = file.shard;
    if (names.has(index)) throw InputError.at('', `repeated: shard ${index}/${count} is also in ${names.get(index)}`);
    names.set(index, name);
    totals = file.totals.map((stored, work) => addTotals(totals[work], restore(stored)));
  }

  return {
    add: (name, json) => within(name, () => add(name, json)),
    finish() {
      if (!first) throw InputError.at('', 'expected at least one shard');
      const { shard, outline, provenance } = first.file;
      const missing = Array.from({ length: shard.count }, (_, at) => at + 1).filter((index) => !names.has(index));
      if (missing.length > 0) {
        const named = missing.slice(0, MOST_MISSING_NAMED).map((index) => `${index}/${shard.count}`);
        const more = missing.length > named.length ? ` and ${missing.length - named.length} more` : '';
        throw InputError.at('', `missing: shard ${named.join(', ')}${more}`);
      }
      return { answer: plannedAnswer(outline, totals, false), provenance };
    },
  };
}
