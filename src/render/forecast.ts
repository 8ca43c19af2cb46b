import { ATTACK } from '../combat/components.ts';
import { Died, Struck } from '../combat/events.ts';
import type { Area } from '../combat/mode.ts';
import type { SideName } from '../combat/sides.ts';
import type { Content } from '../content/content.ts';
import type { EventOf } from '../ecs/events/events.ts';
import { type BattleEvent, isEvent } from '../ecs/events/events.ts';
import { seedOfRun, sumOf } from '../ecs/math.ts';
import type { LeveledSkill } from '../game/heroes/unit-rows.ts';
import { AREA_CELLS } from '../modes/grid/reach.ts';
import { bossesTable, CastAnnounced } from '../mods/bosses.ts';
import { EnemyScaled } from '../mods/chain/components.ts';
import { skillsTable, stepsOf } from '../mods/skills/table.ts';
import type { Engine } from '../sim/engine.ts';
import type { BattleFile } from '../sim/input/battle-file.ts';
import { makeReplay } from '../sim/replay/replay.ts';
import type { Replay } from '../sim/replay/replay-format.ts';
import type { Combatant, Recording } from '../sim/results/recording.ts';
import type { Place, UnitState } from './battle-state.ts';
import { stateAt } from './battle-state.ts';
import { placesIn } from './diorama/layout.ts';
import { roundOfTurns } from './turn-bar.ts';

/** What a unit can expect of round 1. Amounts are means over the samples. */
export interface Prospect {
  readonly unit: UnitState;
  /** From 1. An obstacle and the fallen have none. */
  readonly turn?: number;
  /** Its first attack. There is none if it is usually felled or stopped before that. */
  readonly attack?: Attack;
  /** Cells beside its target's that its skills cover, whether or not anyone stands there. */
  readonly splash: readonly Place[];
  /** Its events with a caption that come in the first sample and in half of all, one of each kind. */
  readonly captioned: readonly BattleEvent[];
  /** HP that it ends the round without, after any healing. */
  readonly loss: number;
  readonly isLikelyToFall: boolean;
  /** Whether it fell in any sample. */
  readonly mayFall: boolean;
}

export interface Attack {
  readonly target: string;
  /** When it lands and is no critical. */
  readonly damage: number;
  /** 1 with the element, -1 against it, or 0. */
  readonly advantage: number;
}

/** A boss's first cast. */
export interface Threat {
  readonly cast: string;
  /** The round in which it marks the cells. */
  readonly round: number;
  readonly places: readonly Place[];
}

export interface Forecast {
  /** One of the samples, for its names. */
  readonly sample: Replay;
  readonly prospects: ReadonlyMap<string, Prospect>;
  /** The units that take the turns of round 1, in order. One that is quick comes more than once. */
  readonly turns: readonly string[];
  readonly threat?: Threat;
}

/** The same for every battle, so that a formation always reads the same and no real seed has a part. */
const SEEDS = Array.from({ length: 12 }, (_, run) => seedOfRun(0xf04eca57, run));
/** How many samples go on until a boss marks its cells. */
const LONG_SAMPLES = 3;

type Hit = EventOf<typeof Struck>;

const mean = (values: readonly number[]): number => Math.round(sumOf(values) / Math.max(1, values.length));

/** The entries that share the most common key. */
function commonest<T>(entries: readonly T[], keyOf: (entry: T) => unknown): T[] {
  const groups = entries.map((entry) => entries.filter((other) => keyOf(other) === keyOf(entry)));
  return groups.reduce((largest, group) => (group.length > largest.length ? group : largest), []);
}

function attackOf(id: string, rounds: readonly (readonly Hit[])[]): Attack | undefined {
  const firsts = rounds.flatMap((hits) => hits.find(({ source, kind }) => source === id && kind === ATTACK) ?? []);
  const landed = commonest(firsts, ({ target }) => target).filter(({ missed }) => !missed);
  if (2 * firsts.length < rounds.length || landed.length === 0) return undefined;
  const plain = landed.filter(({ critical }) => !critical);
  const damage = mean((plain.length > 0 ? plain : landed).map((hit) => hit.damage));
  return { target: String(landed[0].target), damage, advantage: Math.sign(landed[0].element) };
}

function usualCaptions(id: string, { eventTypes }: Replay, rounds: readonly (readonly BattleEvent[])[]): BattleEvent[] {
  const labelsOf = new Map(
    eventTypes.flatMap(({ name, fields, caption }) =>
      caption ? [[name, Object.keys(fields).filter((field) => fields[field] === 'label')]] : [],
    ),
  );
  const keyOf = (event: BattleEvent): string =>
    `${event.type} ${labelsOf.get(event.type)?.map((field) => event[field])}`;
  const own = rounds.map((events) => events.filter(({ type, unit }) => unit === id && labelsOf.has(type)));
  const kinds = own.map((events) => new Map(events.map((event) => [keyOf(event), event])));
  // Only the first sample has the names for its labels.
  return [...kinds[0]].flatMap(([key, event]) =>
    2 * kinds.filter((seen) => seen.has(key)).length >= rounds.length ? event : [],
  );
}

/** The cells that the unit's skills cover around one that it hits. */
function areaAround(content: Content, { fields }: Combatant, { combatant, cell }: UnitState): Place[] {
  const rows = content.rows(skillsTable);
  const mask = ((fields.skills ?? []) as readonly LeveledSkill[])
    .flatMap(({ id }) => rows.find((row) => row.id === id && row.trigger === 'hit') ?? [])
    .flatMap((row) => stepsOf(row, content))
    .reduce((cells, { target }) => cells | (AREA_CELLS[target as Area]?.[cell] ?? 0), 0);
  return placesIn(combatant.side, mask);
}

function threatIn(samples: readonly Recording[]): Threat | undefined {
  const casts = samples.flatMap(({ events }) => events.filter((event) => isEvent(event, CastAnnounced)).slice(0, 1));
  const [usual] = commonest(casts, ({ cells }) => cells);
  return usual && { cast: usual.cast, round: usual.round, places: placesIn('heroes', usual.cells) };
}

function roundsUntilCast(content: Content, { combatants }: Recording): number {
  const patterns = content.rows(bossesTable).filter(({ id }) => combatants.some(({ fields }) => fields.boss === id));
  return patterns.length === 0 ? 1 : Math.min(...patterns.map(({ castEvery }) => castEvery));
}

/** Has the engine fight the first round a few times, and sums up what usually happened. It knows no rule itself. */
export function forecastOf(engine: Engine, battle: BattleFile): Forecast {
  const cutShort = (seed: number, roundLimit: number): BattleFile => ({
    ...battle,
    seed,
    rules: { ...battle.rules, roundLimit, atRoundLimit: 'draw' },
  });
  const sample = makeReplay(engine, cutShort(SEEDS[0], 1));
  const castRound = roundsUntilCast(engine.content, sample);
  const others = SEEDS.slice(1).map((seed, run) => engine.record(cutShort(seed, run < LONG_SAMPLES ? castRound : 1)));
  const samples = [sample, ...others];
  const rounds = samples.map(({ events }) => events.filter(({ round }) => round <= 1));
  const hits = rounds.map((events) => events.filter((event) => isEvent(event, Struck)));

  // Chain mode strengthens the enemies as they enter.
  const entries = sample.events.filter((event) => isEvent(event, EnemyScaled));
  const { units } = stateAt({ ...sample, events: entries }, entries.length, stateAt(sample, 0));
  const standing = [...units.values()].filter(({ isStanding }) => isStanding);
  const order = roundOfTurns(sample, 0).turns.filter((id) => units.get(id)?.isStanding);

  function prospectOf(unit: UnitState): Prospect {
    const { id } = unit.combatant;
    const attack = attackOf(id, hits);
    const target = units.get(attack?.target ?? '');
    const hpLeft = rounds.map(
      (events) => events.findLast((event) => 'hp' in event && (event.target ?? event.unit) === id)?.hp ?? unit.hp,
    );
    const falls = rounds.filter((events) => events.some((event) => isEvent(event, Died) && event.unit === id));
    return {
      unit,
      turn: order.indexOf(id) + 1 || undefined,
      attack: target?.isStanding ? attack : undefined,
      splash: target ? areaAround(engine.content, unit.combatant, target) : [],
      captioned: usualCaptions(id, sample, rounds),
      loss: mean(hpLeft.map((hp) => Math.max(0, unit.hp - Number(hp)))),
      isLikelyToFall: 2 * falls.length >= samples.length,
      mayFall: falls.length > 0,
    };
  }

  const prospects = new Map(standing.map((unit) => [unit.combatant.id, prospectOf(unit)]));
  return { sample, prospects, turns: order, threat: threatIn(samples) };
}

/** What one side's units lose in round 1 between them, and how many of them fall. Obstacles do not count. */
export function tollOn({ prospects }: Forecast, side: SideName): { loss: number; falls: number } {
  const own = [...prospects.values()].filter(
    ({ unit }) => unit.combatant.side === side && unit.combatant.kind === 'listed',
  );
  return {
    loss: own.reduce((sum, { loss }) => sum + loss, 0),
    falls: own.filter(({ isLikelyToFall }) => isLikelyToFall).length,
  };
}
