import {
  choice,
  defineActions,
  defineEvent,
  defineTable,
  MOST_HP,
  namedColumns,
  reference,
  whole,
} from '../../core-api.ts';
import { Aim, Armor, Critical, Evasion, Might, Shield } from './components.ts';

export const STAT_IDS = [
  'attack',
  'defense',
  'reduction',
  'critChance',
  'critDamage',
  'accuracy',
  'dodge',
  'dodgeRanged',
  'attackSpeed',
] as const;

export type StatId = (typeof STAT_IDS)[number];

/** The figures that statuses, auras, terrain and formations can raise or lower. */
export const statsTable = defineTable({
  name: 'stats',
  columns: { ...namedColumns, id: choice(STAT_IDS) },
});

export const statCell = reference('stats', 'stat');
export const amountCell = whole(-1000, 1000);

export const ShieldChanged = defineEvent(
  'shieldChanged',
  { unit: 'unit', amount: 'number', shield: 'number', cause: 'label' },
  {
    line: { en: '{unit}’s shield is now {shield} ({cause})', ko: '{unit} 보호막 {shield} ({cause})' },
    visual: { shape: 'burst', color: '#8fd3ff' },
  },
);

/** Adds points to one stat of a unit. Adding the opposite amount undoes it exactly. */
export type Boost = (unit: number, amount: number) => void;

export const Boosts = defineActions('boosts', (world) => {
  const { dodgeMelee, dodgeRanged } = world.use(Evasion);
  const { critChance, critDamage } = world.use(Critical);
  const { defensePercent, damageReductionPercent } = world.use(Armor);
  const { shield } = world.use(Shield);
  const emitShield = world.use(ShieldChanged);
  const { isLogging, battleOf } = world;

  const { attackPercent, speedBonus } = world.use(Might);
  const activateSpeed = world.activator('speed');
  const { accuracy } = world.use(Aim);
  // Each is a function of its own, so that the compiler sees which array it writes.
  const boosts: Record<StatId, Boost> = {
    attack(unit, amount) {
      attackPercent[unit] += amount;
    },
    defense(unit, amount) {
      defensePercent[unit] += amount;
    },
    reduction(unit, amount) {
      damageReductionPercent[unit] += amount;
    },
    critChance(unit, amount) {
      critChance[unit] += amount;
    },
    critDamage(unit, amount) {
      critDamage[unit] += amount;
    },
    accuracy(unit, amount) {
      accuracy[unit] += amount;
    },
    dodge(unit, amount) {
      dodgeMelee[unit] += amount;
      dodgeRanged[unit] += amount;
    },
    dodgeRanged(unit, amount) {
      dodgeRanged[unit] += amount;
    },
    attackSpeed(unit, amount) {
      activateSpeed(battleOf(unit));
      speedBonus[unit] += amount;
    },
  };
  const boostsByStat = new Map(Object.entries(boosts));

  return {
    /** The boost for an id in the stats table. */
    of(stat: string): Boost {
      const boost = boostsByStat.get(stat);
      if (!boost) throw new RangeError(`unknown stat "${stat}"; expected one of ${STAT_IDS.join(', ')}`);
      return boost;
    },
    /** Adds to a unit's shield or, with a negative amount, takes from it. */
    addShield(unit: number, amount: number, cause: number): void {
      const before = shield[unit];
      shield[unit] = Math.min(MOST_HP, Math.max(0, before + amount));
      if (isLogging() && shield[unit] !== before) {
        emitShield(battleOf(unit), { unit, amount: shield[unit] - before, shield: shield[unit], cause });
      }
    },
  };
});
