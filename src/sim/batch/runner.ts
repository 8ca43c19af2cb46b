import { type Job, type Simulator, SystemFailure } from '../../combat/simulator.ts';
import { messageOf, printable, quote } from '../../content/problems.ts';
import type { Records } from '../../ecs/loading/lanes.ts';
import type { PackedBattles } from './batch.ts';

/** A system threw in the middle of a battle. `cause` is what it threw. */
export class SystemError extends Error {
  override readonly name = 'SystemError';

  constructor(
    readonly mod: string,
    readonly system: string,
    /** The battle's position in its batch. */
    readonly battle: number,
    readonly combatId: string | undefined,
    readonly seed: number,
    cause: unknown,
    /** The battle may be innocent: none of those in play failed when it was fought alone. */
    readonly isGuess = false,
  ) {
    const which = combatId === undefined ? `battle ${battle}` : `battle ${battle} (${quote(combatId)})`;
    const doubt = isGuess ? ' or one fought beside it (none fails alone)' : '';
    super(
      printable(
        `mod ${mod}, system ${quote(system)} failed in ${which} with seed ${seed}${doubt}: ${messageOf(cause)}`,
      ),
      { cause },
    );
  }

  /** The same failure, for a battle at another position. */
  at(battle: number): SystemError {
    return new SystemError(this.mod, this.system, battle, this.combatId, this.seed, this.cause, this.isGuess);
  }
}

export interface RunPlan extends Pick<Job, 'log' | 'profiler' | 'prepare' | 'inspect'> {
  /** Fights the batch over and over until this many battles are done. Once each, by default. */
  readonly runs?: number;
  /** The battle that each run fights, by its place in the list that was packed. */
  positionOf?(run: number): number;
  /** The seed of each run, in place of the battle's own. */
  readonly seedOf?: Job['seedOf'];
  /** `position` is the battle's place in the list that was packed. */
  finish(battle: number, position: number, run: number): void;
}

function attempt(simulator: Simulator, job: Job): SystemFailure | undefined {
  try {
    simulator.run(job);
    return undefined;
  } catch (error) {
    if (error instanceof SystemFailure) return error;
    throw error;
  }
}

/** A batch with its archetypes worked out for this simulator. */
export function recordsOf(simulator: Simulator, { ints, reals, archetypes, shapes }: PackedBattles): Records {
  const plans = archetypes.map(simulator.plans.of);
  return {
    ints,
    reals,
    shapes: shapes.map(({ slots, archetypes }) => ({ slots, plans: archetypes.map((number) => plans[number]) })),
  };
}

/** Fights a batch, and traces any throw to its mod, system, battle and seed. */
export function runBatchIn(simulator: Simulator, batch: PackedBattles, plan: RunPlan): void {
  const { size, order, starts, constants, names } = batch;
  const { log, profiler, inspect, seedOf, prepare, positionOf, finish, runs = size } = plan;
  const storedAt = new Int32Array(positionOf ? size : 0);
  if (positionOf) for (const [index, position] of order.entries()) storedAt[position] = index;
  const indexOf = (n: number): number => {
    if (positionOf) return storedAt[positionOf(n)];
    return n < size ? n : n % size;
  };
  const job: Job = {
    count: runs,
    records: recordsOf(simulator, batch),
    constants,
    log,
    profiler,
    inspect,
    seedOf,
    prepare,
    startOf: (n) => starts[indexOf(n)],
    finish: (battle, n) => finish(battle, order[indexOf(n)], n),
  };
  const failure = attempt(simulator, job);
  if (!failure) return;

  const report = ({ system, cause }: SystemFailure, n: number, seed: number, isGuess: boolean): SystemError =>
    new SystemError(
      system.mod.name,
      system.definition.name,
      order[indexOf(n)],
      names.get(order[indexOf(n)]),
      seed,
      cause,
      isGuess,
    );

  // A battle is a pure function, so the one at fault fails again when it is fought alone.
  const suspects = failure.suspects.toSorted((a, b) => a.n - b.n);
  for (const { n, seed } of suspects) {
    const alone = {
      ...job,
      count: 1,
      profiler: undefined,
      isCareful: true,
      startOf: () => job.startOf(n),
      seedOf: () => seed,
      prepare: (battle: number) => prepare?.(battle, n),
      finish() {},
    };
    const again = attempt(simulator, alone);
    if (again) throw report(again, n, seed, false);
  }
  throw report(failure, suspects[0].n, suspects[0].seed, suspects.length > 1);
}
