import { Died, Healed, Struck, Summoned, TurnStarted } from '../../combat/events.ts';
import { ENEMIES, MOST_UNITS_A_SIDE, sideOfSlot } from '../../combat/sides.ts';
import type { Simulator } from '../../combat/simulator.ts';
import { NONE } from '../../ecs/entity.ts';
import type { EventDefinition } from '../../ecs/events/events.ts';
import { AttackLost } from '../../mods/statuses/components.ts';
import { type Accountant, type AccountLine, byPlace, type Explainer, MEASURES } from './account.ts';
import type { Course } from './course.ts';

/** An event's numbers are its type, the round, and then its fields. */
const HEADER = 2;
const offsetOf = ({ fields }: EventDefinition, field: string): number => HEADER + Object.keys(fields).indexOf(field);

const [SOURCE, TARGET, HIT_CAUSE, MISSED, DAMAGE] = ['source', 'target', 'cause', 'missed', 'damage'].map((field) =>
  offsetOf(Struck, field),
);
const [HEALING, HEALING_CAUSE] = ['amount', 'cause'].map((field) => offsetOf(Healed, field));
const STATUS = offsetOf(AttackLost, 'status');
const READ_EVENTS = [Struck, Healed, Died, Summoned, TurnStarted, AttackLost];
const [DEALT, TAKEN, HEALED, TURNS, TURNS_LOST, FIRST_FALL] = MEASURES.keys();

function createAccountant({ world, parts }: Simulator, { heroes, setups }: Course, runs: number): Accountant {
  const { types, labels } = parts.ecs.log;
  const { slotOf } = world;
  const sizes = types.map(({ fields }) => HEADER + Object.keys(fields).length);
  const [struck, healed, died, summoned, turnStarted, attackLost] = READ_EVENTS.map((event) =>
    types.findIndex(({ name }) => name === event.name),
  );
  const enemies = setups.map(({ units }) => units.filter(({ side }) => side === ENEMIES));
  const firstEnemyOf = enemies.map((_, wave) => heroes.length + enemies.slice(0, wave).flat().length);
  const listed = heroes.length + enemies.flat().length;

  const lines = new Map<number, { -readonly [Key in keyof AccountLine]: AccountLine[Key] }>();
  const unitInSlot = new Int32Array(2 * MOST_UNITS_A_SIDE);
  const lastCause = new Int32Array(heroes.length);
  const hasFallen = new Uint8Array(runs);

  function note(measure: number, unit: number, label: number, amount: number, wave = 0): void {
    const key = ((label * setups.length + wave) * (listed + 2) + unit) * MEASURES.length + measure;
    const line = lines.get(key);
    if (!line) {
      lines.set(key, { measure: MEASURES[measure], unit, cause: labels[label] ?? '', wave, times: 1, amount });
      return;
    }
    line.times++;
    line.amount += amount;
  }

  function noteHit(numbers: readonly number[], at: number): void {
    const [source, label, damage] = [numbers[at + SOURCE], numbers[at + HIT_CAUSE], Math.round(numbers[at + DAMAGE])];
    const slot = slotOf(numbers[at + TARGET]);
    note(TAKEN, unitInSlot[slot], label, damage);
    if (unitInSlot[slot] < heroes.length) lastCause[unitInSlot[slot]] = label;
    if (source !== NONE && sideOfSlot(slotOf(source)) !== sideOfSlot(slot))
      note(DEALT, unitInSlot[slotOf(source)], label, damage);
  }

  const read: Accountant['read'] = (numbers, run, wave, heroSlots) => {
    lastCause.fill(0);
    for (const slot of unitInSlot.keys()) unitInSlot[slot] = listed + sideOfSlot(slot);
    for (const [hero, slot] of heroSlots.entries()) unitInSlot[slot] = hero;
    for (const [enemy, { slot }] of enemies[wave].entries()) unitInSlot[slot] = firstEnemyOf[wave] + enemy;

    for (let at = 0; at < numbers.length; at += sizes[numbers[at]]) {
      const type = numbers[at];
      if (type === struck) {
        if (numbers[at + MISSED] === 0) noteHit(numbers, at);
        continue;
      }
      // Each of the others names its unit first.
      const slot = slotOf(numbers[at + HEADER]);
      const unit = unitInSlot[slot];
      if (type === turnStarted) note(TURNS, unit, 0, 0);
      else if (type === attackLost) note(TURNS_LOST, unit, numbers[at + STATUS], 0);
      else if (type === healed) note(HEALED, unit, numbers[at + HEALING_CAUSE], Math.round(numbers[at + HEALING]));
      else if (type === summoned) unitInSlot[slot] = listed + sideOfSlot(slot);
      else if (type === died && unit < heroes.length && hasFallen[run] === 0) {
        hasFallen[run] = 1;
        note(FIRST_FALL, unit, lastCause[unit], 0, wave);
      }
    }
  };

  return { read, close: () => ({ runs, lines: [...lines.values()].sort(byPlace) }) };
}

/** For `Trials.tally`: explains the runs before this one. */
export const explainingFirst = (runs: number): Explainer => ({ runs, createAccountant });
