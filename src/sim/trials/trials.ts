import { Battle, Health, VICTORY } from '../../combat/components.ts';
import type { SideName } from '../../combat/sides.ts';
import { ENEMIES, SIDE_NAMES } from '../../combat/sides.ts';
import { InputError, quote, within } from '../../content/problems.ts';
import { hasBit } from '../../ecs/bits.ts';
import { seedOfRun } from '../../ecs/math.ts';
import { ALL_CELLS, CELLS } from '../../modes/grid/cells.ts';
import type { BattleFile } from '../input/battle-file.ts';
import type { Setup } from '../input/read-battle.ts';
import type { Internals } from '../internals.ts';
import type { Explainer } from './account.ts';
import { createCourse, seedOfWave } from './course.ts';
import { createMarginReader, hundredthsOf } from './margin.ts';
import { createScorer, type Scores } from './scores.ts';
import { createTallier, mergeTallies, type Tally } from './tally.ts';

export interface TrialUnit {
  readonly id: string;
  readonly name: string;
  readonly side: SideName;
  readonly cell: number;
  /** For an enemy, from 0. */
  readonly wave?: number;
}

/**
 * One battle, or several waves with wounds carried, ready to be fought any number of times in constant memory.
 * Run `k` has the seed `seedOfRun(seed, k)`, so any range of runs can be fought anywhere.
 */
export interface Trials {
  /** The heroes as the first wave lists them, and then each wave's enemies by cell. */
  readonly units: readonly TrialUnit[];
  /** Everything that an enemy may drop. */
  readonly items: readonly string[];
  /** @internal Each wave as the engine has read it. */
  readonly setups: readonly Setup[];
  /** The cells on which a hero may stand in every wave. None in a mode other than the grid. */
  freeCells(): number[];
  /** Whether no roll has a part, so that every run ends alike. */
  isCertain(): boolean;
  tally(seed: number, from: number, runs: number, explainer?: Explainer): Tally;
  /** 1 for each run that wins every wave, and 0 for the others. */
  victories(seed: number, from: number, runs: number): Uint8Array;
  /** The same, with each run's margin in hundredths of a percent. */
  endings(seed: number, from: number, runs: number): { readonly won: Uint8Array; readonly margins: Int32Array };
  /** `formations` has a free cell for each hero of each formation. All are fought on the same seeds. */
  score(formations: Uint8Array, seed: number, from: number, runs: number): Scores;
  /** The battles of one run, with their seeds and wounds, to be watched. */
  battlesOfRun(seed: number, run: number, cells?: readonly number[]): BattleFile[];
}

/** Large enough to keep the lanes full, and small enough for the cache and for exact sums. */
const BLOCK = 16_384;
const RUNS_TO_BE_SURE = 32;
/** Seeds repeat after this many runs. */
export const MOST_RUNS = 2 ** 32;

function checkRange(seed: number, from: number, runs: number): void {
  if (!Number.isInteger(seed) || seed < 0 || seed >= 2 ** 32) {
    throw InputError.at('seed', `expected a whole number from 0 to ${2 ** 32 - 1}, got ${quote(seed)}`);
  }
  if (![from, runs].every((value) => Number.isInteger(value) && value >= 0) || from + runs > MOST_RUNS) {
    throw InputError.at('runs', `expected a range within 0 to ${MOST_RUNS}, got ${quote(runs)} from ${quote(from)}`);
  }
}

export function createTrials(internals: Internals, waves: readonly BattleFile[]): Trials {
  if (!Array.isArray(waves) || waves.length === 0)
    throw InputError.at('waves', 'expected a list of one battle or more');
  if (waves.length > 1)
    for (const [wave, battle] of waves.entries()) within(`waves[${wave}]`, () => internals.read(battle));
  const { simulator, read } = internals;
  const course = createCourse(internals, waves);
  const { heroes, setups } = course;
  const marginOf = createMarginReader(simulator, course);
  const { items, tallyBlock } = createTallier(simulator, course, marginOf);
  const score = createScorer(simulator, course, marginOf, BLOCK);
  const startCells = heroes.map(({ cell }) => cell);

  function canStandOn(cell: number): boolean {
    const hero = { ...waves[0].heroes[0], cell, hp: undefined };
    try {
      for (const wave of waves) read({ ...wave, heroes: [hero] });
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  /** By cell. Finding out reads every wave, so only the cells that are asked for are tried. */
  const verdicts: (boolean | undefined)[] = [];
  function isFree(cell: number): boolean {
    verdicts[cell] ??= startCells.includes(cell) || canStandOn(cell);
    return verdicts[cell];
  }

  function freeCells(): number[] {
    return setups[0].mode === 0 ? ALL_CELLS.filter(isFree) : [];
  }

  /** The engine trusts the cells that it is handed here, so they are checked first. */
  function checkFormations(formations: ArrayLike<number>): void {
    if (setups[0].mode !== 0) throw InputError.at('mode', 'heroes can be moved between cells only on the grid');
    for (let start = 0; start < formations.length; start += heroes.length) {
      let taken = 0;
      for (let at = start; at < start + heroes.length; at++) {
        const cell = formations[at];
        if (!(cell <= CELLS) || hasBit(taken, cell) || !isFree(cell)) {
          throw InputError.at(
            `formation ${start / heroes.length}`,
            `expected ${heroes.length} different cells out of ${freeCells()}`,
          );
        }
        taken |= 1 << cell;
      }
    }
  }

  const endings: Trials['endings'] = (seed, from, runs) => {
    checkRange(seed, from, runs);
    const { outcome } = simulator.world.use(Battle);
    const won = new Uint8Array(runs);
    const margins = new Int32Array(runs);
    for (let start = 0; start < runs; start += BLOCK) {
      course.fight({
        size: Math.min(BLOCK, runs - start),
        log: 'none',
        seedOf: (run) => seedOfRun(seed, from + start + run),
        // A run goes on only after a win, so its last wave has the last word.
        finish(battle, run, wave, slots) {
          won[start + run] = Number(outcome[battle] === VICTORY);
          margins[start + run] = hundredthsOf(marginOf(battle, wave, slots));
        },
      });
    }
    return { won, margins };
  };

  function battlesOfRun(seed: number, run: number, cells: readonly number[] = startCells): BattleFile[] {
    checkRange(seed, run, 1);
    if (cells !== startCells) checkFormations(cells);
    const { outcome } = simulator.world.use(Battle);
    const { hp: hpOf } = simulator.world.use(Health);
    const runSeed = seedOfRun(seed, run);
    const battleAt = (wave: number, hp: readonly number[]): BattleFile => ({
      ...course.battleOf(wave, cells, hp),
      seed: seedOfWave(runSeed, wave),
    });
    const battles = [
      battleAt(
        0,
        heroes.map(({ fields }) => Number(fields.hp)),
      ),
    ];
    course.fight({
      size: 1,
      cells: Uint8Array.from(cells),
      log: 'none',
      seedOf: () => runSeed,
      finish(battle, _run, wave, slots) {
        if (outcome[battle] !== VICTORY || wave === waves.length - 1) return;
        battles.push(
          battleAt(
            wave + 1,
            Array.from(slots, (slot) => hpOf[simulator.world.unitInSlot(battle, slot)]),
          ),
        );
      },
    });
    return battles;
  }

  return {
    units: [
      ...heroes.map(({ id, name, side, cell }) => ({ id, name, side: SIDE_NAMES[side], cell })),
      ...setups.flatMap(({ units }, wave) =>
        units
          .filter(({ side }) => side === ENEMIES)
          .map(({ id, name, side, cell }) => ({ id, name, side: SIDE_NAMES[side], cell, wave })),
      ),
    ],
    items,
    setups,
    freeCells,
    isCertain() {
      if (score(Uint8Array.from(startCells), 0, 0, 1).rolled[0] === 1) return false;
      // A mod may have luck that no stream counts.
      const [one, many] = [1, RUNS_TO_BE_SURE].map((runs) => tallyBlock(0, 0, runs));
      const isEven = many.damage.every((damage, unit) => damage === one.damage[unit] * BigInt(RUNS_TO_BE_SURE));
      return isEven && many.margins.includes(RUNS_TO_BE_SURE);
    },
    tally(seed, from, runs, explainer) {
      checkRange(seed, from, runs);
      const explained = explainer?.runs ?? 0;
      let total: Tally | undefined;
      while (!total || total.runs < runs) {
        const start = from + (total?.runs ?? 0);
        const end = start < explained ? Math.min(explained, from + runs) : from + runs;
        const block = tallyBlock(seed, start, Math.min(BLOCK, end - start), start < explained ? explainer : undefined);
        total = total ? mergeTallies(total, block) : block;
      }
      return total;
    },
    endings,
    victories: (seed, from, runs) => endings(seed, from, runs).won,
    score(formations, seed, from, runs) {
      checkRange(seed, from, runs);
      checkFormations(formations);
      return score(formations, seed, from, runs);
    },
    battlesOfRun,
  };
}
