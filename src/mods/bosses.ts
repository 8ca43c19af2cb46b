import type { RecordOf, World } from '../core-api.ts';
import {
  Battle,
  CELLS,
  choice,
  columnOf,
  defineComponent,
  defineEvent,
  defineMod,
  defineSystem,
  defineTable,
  field,
  Health,
  Hit,
  lowestBit,
  NONE,
  namedColumns,
  opposite,
  optional,
  Position,
  reference,
  rowOf,
  state,
  Turn,
  whole,
  withoutLowestBit,
} from '../core-api.ts';
import { amountCell, Boosts } from './hits/boosts.ts';
import { Statuses } from './statuses/actions.ts';
import { Afflictions } from './statuses/components.ts';

/** Whether an area that is centred on one cell covers another. */
const AREAS = {
  row: (centre: number, cell: number): boolean => rowOf(cell) === rowOf(centre),
  column: (centre: number, cell: number): boolean => columnOf(cell) === columnOf(centre),
  cross: (centre: number, cell: number): boolean =>
    rowOf(cell) === rowOf(centre) || columnOf(cell) === columnOf(centre),
  all: (): boolean => true,
};

export const bossesTable = defineTable({
  name: 'bosses',
  columns: {
    /** The name is the cast's. */
    ...namedColumns,
    /** The first cast is announced in this round, and each later one this many rounds after the last. */
    castEvery: whole(2, 1000),
    castArea: choice(Object.keys(AREAS) as (keyof typeof AREAS)[]),
    castPower: whole(1, 1000),
    /** The second phase starts at or below this percent of max HP. */
    phaseHp: whole(0, 99),
    phaseAttack: optional(amountCell, 0),
    phaseDefense: optional(amountCell, 0),
    phaseCastEvery: optional(whole(2, 1000)),
  },
});

const Boss = defineComponent('Boss', {
  boss: field(reference('bosses', 'boss pattern'), { about: 'A row of the bosses table: a cast and a second phase' }),
  phase: state(1),
  /** The cells that its cast will hit; bit 0 is cell 1. */
  marked: state(),
  lastAnnounced: state(),
});

export const CastAnnounced = defineEvent(
  'castAnnounced',
  { unit: 'unit', cast: 'label', cells: 'number' },
  { line: { en: '{unit} prepares {cast}', ko: '{unit}: {cast} 준비' }, visual: { shape: 'pillar', color: '#ff5a5a' } },
);

export const CastReleased = defineEvent(
  'castReleased',
  { unit: 'unit', cast: 'label', cells: 'number' },
  { line: { en: '{unit} unleashes {cast}', ko: '{unit}: {cast} 발동' }, visual: { shape: 'burst', color: '#ff5a5a' } },
);

export const CastInterrupted = defineEvent(
  'castInterrupted',
  { unit: 'unit', cast: 'label' },
  { line: { en: '{unit}’s {cast} is interrupted', ko: '{unit}: {cast} 중단' } },
);

export const PhaseChanged = defineEvent(
  'phaseChanged',
  { unit: 'unit', phase: 'number' },
  {
    line: { en: '{unit} enters phase {phase}', ko: '{unit} {phase}페이즈 돌입' },
    visual: { shape: 'ring', color: '#ff5a5a' },
  },
);

type Pattern = RecordOf<typeof bossesTable.columns> & { readonly label: number };

/** Returns a function that gives a boss's row of the table. */
function patternsIn(world: World): (unit: number) => Pattern {
  const { boss } = world.use(Boss);
  const patterns = world.derive((content) =>
    content.rows(bossesTable).map((row) => ({ ...row, label: world.label(`bosses:${row.id}`) })),
  );
  return (unit) => patterns.current[boss[unit] - 1];
}

const casting = defineSystem({
  name: 'boss-cast',
  after: 'status-tick',
  only: { unit: Boss },
  each(world) {
    const { phase, marked, lastAnnounced } = world.use(Boss);
    const { wasInterrupted } = world.use(Afflictions);
    const { cell: cellOf } = world.use(Position);
    const { round } = world.use(Battle);
    const { skipped } = world.use(Turn);
    const emitAnnounced = world.use(CastAnnounced);
    const emitReleased = world.use(CastReleased);
    const emitInterrupted = world.use(CastInterrupted);
    const patternOf = patternsIn(world);

    function announce(battle: number, unit: number): void {
      const { castArea, castEvery, phaseCastEvery } = patternOf(unit);
      const interval = phase[unit] === 1 ? castEvery : (phaseCastEvery ?? castEvery);
      if (round[battle] < lastAnnounced[unit] + interval) return;
      const centre = cellOf[world.usualTarget(unit)];
      for (let cell = 1; cell <= CELLS; cell++) marked[unit] |= +AREAS[castArea](centre, cell) << (cell - 1);
      lastAnnounced[unit] = round[battle];
      wasInterrupted[unit] = 0;
      emitAnnounced(battle, { unit, cast: patternOf(unit).label, cells: marked[unit] });
    }

    function release(battle: number, unit: number, foes: number): void {
      const cast = patternOf(unit).label;
      emitReleased(battle, { unit, cast, cells: marked[unit] });
      for (let rest = marked[unit]; rest !== 0; rest = withoutLowestBit(rest)) {
        const victim = world.unitAt(battle, foes, lowestBit(rest) + 1);
        if (victim !== NONE) world.strike(unit, victim, patternOf(unit).castPower, cast);
      }
      marked[unit] = 0;
      world.skipAttack(unit);
    }

    return (unit) => {
      const battle = world.battleOf(unit);
      if (marked[unit] !== 0 && wasInterrupted[unit] === 1) {
        marked[unit] = 0;
        emitInterrupted(battle, { unit, cast: patternOf(unit).label });
      }
      // A boss with two turns in a round still gives the other side a round's warning.
      if (skipped[battle] === 1 || (marked[unit] !== 0 && lastAnnounced[unit] === round[battle])) return;
      (marked[unit] === 0 ? announce : release)(battle, unit, opposite(world.sideOf(unit)));
    };
  },
});

const secondPhase = defineSystem({
  name: 'boss-phase',
  at: 'afterHit',
  only: { target: Boss },
  each(world) {
    const { target } = world.use(Hit);
    const { phase } = world.use(Boss);
    const { hp, maxHp } = world.use(Health);
    const { cleanse } = world.use(Statuses);
    const [raiseAttack, raiseDefense] = ['attack', 'defense'].map(world.use(Boosts).of);
    const emitChanged = world.use(PhaseChanged);
    const patternOf = patternsIn(world);
    return (hit) => {
      const unit = target[hit];
      const { phaseHp, phaseAttack, phaseDefense } = patternOf(unit);
      if (phase[unit] !== 1 || !world.isAlive(unit) || hp[unit] * 100 > maxHp[unit] * phaseHp) return;
      phase[unit] = 2;
      emitChanged(hit, { unit, phase: 2 });
      cleanse(unit);
      raiseAttack(unit, phaseAttack);
      raiseDefense(unit, phaseDefense);
    };
  },
});

/** Announced casts and a second phase, for any unit with the `boss` field. */
export const bosses = defineMod({
  name: 'bosses',
  version: '1',
  requires: ['statuses'],
  onlyIn: ['grid'],
  components: [Boss],
  systems: [casting, secondPhase],
  events: [CastAnnounced, CastReleased, CastInterrupted, PhaseChanged],
  tables: [bossesTable],
});
