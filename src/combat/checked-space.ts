import { messageOf, quote } from '../content/problems.ts';
import { isObject } from '../content/values.ts';
import { hasBit } from '../ecs/bits.ts';
import { NONE } from '../ecs/entity.ts';
import type { InstalledMode } from '../ecs/mods/catalog.ts';
import type { Storage } from '../ecs/storage/storage.ts';
import { DEFEAT, DRAW, UNDECIDED, VICTORY } from './components.ts';
import type { Space } from './mode.ts';
import { sideMask, sideOfSlot } from './sides.ts';

/** One of a mode's own functions threw, or gave an answer that the engine cannot use. */
export class ModeError extends Error {
  constructor(
    readonly mode: InstalledMode,
    readonly member: string,
    cause: unknown,
  ) {
    super(messageOf(cause), { cause });
  }
}

function expectThat(isFit: boolean, expected: string, answer: unknown): void {
  if (!isFit) throw new RangeError(`it must return ${expected}, got ${quote(answer)}`);
}

/** Wraps a mod's space, so that a wrong answer fails at once, under the name of the function that gave it. */
export function checkedSpace(
  storage: Storage,
  mode: InstalledMode,
  space: Required<Space>,
  isFree: CellTest,
): Required<Space> {
  const { battleOf, slotOf } = storage;
  const checked: Required<Space> = {
    arrange: (battle) => space.arrange(battle),
    place: (unit) => space.place(unit),
    vacate: (unit) => space.vacate(unit),
    targetOf(unit, among, battle) {
      const target = space.targetOf(unit, among, battle);
      const isFoe = target > storage.stride && battleOf[target] === battle && hasBit(among, slotOf[target]);
      expectThat(target === NONE || isFoe, 'NONE or one of the units in "among"', target);
      return target;
    },
    around(unit, area) {
      const slots = space.around(unit, area);
      expectThat(Number.isInteger(slots), 'a mask of slots', slots);
      return slots & sideMask(sideOfSlot(slotOf[unit])) & ~(1 << slotOf[unit]);
    },
    depthOf(unit) {
      const depth = space.depthOf(unit);
      expectThat([0, 1, 2].includes(depth), '0, 1 or 2', depth);
      return depth;
    },
    cellForSummon(battle, side, wanted) {
      const cell = space.cellForSummon(battle, side, wanted);
      expectThat(
        cell === 0 || isFree(battle, side, cell),
        `0 or a free cell up to ${mode.definition.unitsPerSide}`,
        cell,
      );
      return cell;
    },
    verdictOf(battle, byFallen) {
      const verdict = space.verdictOf(battle, byFallen);
      expectThat([UNDECIDED, VICTORY, DEFEAT, DRAW].includes(verdict), 'UNDECIDED, VICTORY, DEFEAT or DRAW', verdict);
      return verdict;
    },
    resultOf(battle, units) {
      const keys = space.resultOf(battle, units);
      expectThat(isObject(keys), 'an object', keys);
      // A replay stores the result as JSON, and must find the same one again.
      return JSON.parse(JSON.stringify(keys));
    },
  };
  const named = Object.entries(checked).map(([member, answer]) => [
    member,
    (...question: unknown[]) => {
      try {
        return Reflect.apply(answer, undefined, question);
      } catch (error) {
        throw error instanceof ModeError ? error : new ModeError(mode, member, error);
      }
    },
  ]);
  return Object.fromEntries(named);
}

type CellTest = (battle: number, side: number, cell: number) => boolean;
