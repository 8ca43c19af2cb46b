import { Battle, Health, VICTORY } from '../../combat/components.ts';
import { HEROES } from '../../combat/sides.ts';
import type { LogLevel } from '../../ecs/events/event-log.ts';
import { seedOfRun } from '../../ecs/math.ts';
import { CELLS } from '../../modes/grid/cells.ts';
import { Board, Position } from '../../modes/grid/components.ts';
import { runBatchIn } from '../batch/runner.ts';
import type { BattleFile } from '../input/battle-file.ts';
import type { Setup } from '../input/read-battle.ts';
import type { PlacedUnit } from '../input/read-unit.ts';
import type { Internals } from '../internals.ts';

/** A number of runs, each through every wave until one is not won. Runs count from 0 within a block. */
interface Block {
  readonly size: number;
  /** A cell for each hero of each run. Without it, the heroes stand as the first wave has them. */
  readonly cells?: Uint8Array;
  readonly log: LogLevel;
  seedOf(run: number): number;
  /** Reads a finished battle from its lane. `slots` has each hero's slot. */
  finish(battle: number, run: number, wave: number, slots: Uint8Array): void;
}

/** Battles in a row, through which the same heroes carry their wounds. */
export interface Course {
  /** In the order of the first wave's list. */
  readonly heroes: readonly PlacedUnit[];
  readonly setups: readonly Setup[];
  fight(block: Block): void;
  /** The max HP that the units in these slots really have, found by fighting the wave once. */
  maxHpsIn(wave: number, slots: Uint8Array): number[];
  /** One wave, with the heroes on these cells and with this much HP. */
  battleOf(wave: number, cells: ArrayLike<number>, hp: ArrayLike<number>): BattleFile;
}

/** The heroes' order in their line decides their slots, so each order is packed as a battle of its own. */
interface LineUp {
  readonly setup: Setup;
  readonly slots: Uint8Array;
}

/** Bounds the memory that a search over the orders of a large party takes. */
const MOST_LINE_UPS_KEPT = 4096;

export function seedOfWave(runSeed: number, wave: number): number {
  return wave === 0 ? runSeed : seedOfRun(runSeed, wave);
}

export function createCourse({ simulator, read, pack }: Internals, waves: readonly BattleFile[]): Course {
  const { world, parts } = simulator;
  const { outcome } = world.use(Battle);
  const { listed } = world.use(Board);
  const { hp: hpOf, maxHp } = world.use(Health);
  const { cell: cellOf } = world.use(Position);
  const { unitInSlot } = world;
  const heroesOf = ({ units }: Setup): PlacedUnit[] =>
    units.filter(({ side }) => side === HEROES).sort((a, b) => a.index - b.index);

  const first = read(waves[0]);
  const isOnGrid = first.mode === 0;
  const heroes = heroesOf(first);
  const party = heroes.length;
  const startCells = Uint8Array.from(heroes, ({ cell }) => cell);
  const startHp = Int32Array.from(heroes, ({ fields }) => Number(fields.hp));
  const lineUps = waves.map(() => new Map<number, LineUp>());

  const battleOf: Course['battleOf'] = (wave, cells, hp) => ({
    ...waves[wave],
    heroes: waves[0].heroes.map((hero, index) => ({ ...hero, ...(isOnGrid && { cell: cells[index] }), hp: hp[index] })),
  });

  /** A digit for each hero: 0 when fallen, or else one more than the number of living heroes before it. */
  function orderKey(cells: Uint8Array, hp: Int32Array, start: number): number {
    let key = 0;
    for (let hero = start; hero < start + party; hero++) {
      let place = 1;
      for (let other = start; other < start + party; other++) if (hp[other] > 0 && cells[other] < cells[hero]) place++;
      // Off the grid the order never changes, and sixteen such digits would not fit.
      key = isOnGrid ? key * (CELLS + 1) + (hp[hero] > 0 ? place : 0) : key * 2 + +(hp[hero] > 0);
    }
    return key;
  }

  function lineUpOf(wave: number, key: number, cells: Uint8Array, hp: Int32Array): LineUp {
    const known = lineUps[wave].get(key);
    if (known) return known;
    const setup = read(battleOf(wave, cells, hp));
    const lineUp = { setup, slots: Uint8Array.from(heroesOf(setup), ({ slot }) => slot) };
    if (lineUps[wave].size < MOST_LINE_UPS_KEPT) lineUps[wave].set(key, lineUp);
    return lineUp;
  }

  /** Fights one wave for these runs, leaves their HP in `hp`, and returns those that won. */
  function fightWave(block: Block, wave: number, runs: Iterable<number>, cells: Uint8Array, hp: Int32Array): number[] {
    const byKey = new Map<number, number[]>();
    for (const run of runs) {
      const key = orderKey(cells, hp, run * party);
      const group = byKey.get(key);
      if (group) group.push(run);
      else byKey.set(key, [run]);
    }
    const groups = [...byKey].map(([key, group]) => {
      const [start, end] = [group[0] * party, (group[0] + 1) * party];
      return { group, ...lineUpOf(wave, key, cells.subarray(start, end), hp.subarray(start, end)) };
    });
    // Runs of one line-up go together, so that a lane seldom has to change its components.
    const total = groups.reduce((sum, { group }) => sum + group.length, 0);
    const runAt = new Int32Array(total);
    const positionAt = new Int32Array(total);
    let filled = 0;
    groups.forEach(({ group }, position) => {
      runAt.set(group, filled);
      positionAt.fill(position, filled, filled + group.length);
      filled += group.length;
    });

    const winners: number[] = [];
    runBatchIn(simulator, pack(groups.map(({ setup }) => setup)), {
      log: block.log,
      runs: total,
      positionOf: (n) => positionAt[n],
      seedOf: (n) => seedOfWave(block.seedOf(runAt[n]), wave),
      prepare(battle, n) {
        const { slots } = groups[positionAt[n]];
        for (let hero = 0, at = runAt[n] * party; hero < party; hero++, at++) {
          const unit = unitInSlot(battle, slots[hero]);
          cellOf[unit] = cells[at];
          hpOf[unit] = hp[at];
        }
        parts.roster.lineUp(battle, listed[battle]);
      },
      finish(battle, position, n) {
        const { slots } = groups[position];
        block.finish(battle, runAt[n], wave, slots);
        if (outcome[battle] !== VICTORY || wave === waves.length - 1) return;
        for (let hero = 0; hero < party; hero++) hp[runAt[n] * party + hero] = hpOf[unitInSlot(battle, slots[hero])];
        winners.push(runAt[n]);
      },
    });
    return winners;
  }

  const setups = waves.map((_, wave) => read(battleOf(wave, startCells, startHp)));

  /** With one wave and one formation, every run is the same record with another seed. */
  function fightAsPacked({ size, log, seedOf, finish }: Block): void {
    const slots = Uint8Array.from(heroes, ({ slot }) => slot);
    runBatchIn(simulator, pack(setups), {
      log,
      runs: size,
      positionOf: () => 0,
      seedOf,
      finish: (battle, _position, run) => finish(battle, run, 0, slots),
    });
  }

  function fight(block: Block): void {
    if (!block.cells && waves.length === 1) {
      fightAsPacked(block);
      return;
    }
    const length = block.size * party;
    const cells = block.cells ?? new Uint8Array(length).map((_, at) => startCells[at % party]);
    const hp = new Int32Array(length).map((_, at) => startHp[at % party]);
    let runs = Array.from({ length: block.size }, (_, run) => run);
    for (let wave = 0; wave < waves.length && runs.length > 0; wave++) runs = fightWave(block, wave, runs, cells, hp);
  }

  function maxHpsIn(wave: number, slots: Uint8Array): number[] {
    const found: number[] = [];
    runBatchIn(simulator, pack([setups[wave]]), {
      log: 'none',
      finish: (battle) => found.push(...Array.from(slots, (slot) => maxHp[unitInSlot(battle, slot)])),
    });
    return found;
  }

  return { heroes, setups, fight, maxHpsIn, battleOf };
}
