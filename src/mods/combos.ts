import {
  ATTACK,
  defineBattleComponent,
  defineEvent,
  defineMod,
  defineSystem,
  defineTable,
  Element,
  ENEMIES,
  flag,
  HEROES,
  Hit,
  holdsUnit,
  joinLists,
  keepIf,
  NONE,
  percentOf,
  placesIn,
  reference,
  rule,
  stateList,
  whole,
  zeroUnless,
} from '../core-api.ts';
import { amountCell, Boosts, statCell } from './hits/boosts.ts';

export const synergiesTable = defineTable({
  name: 'synergies',
  key: 'element',
  grouped: true,
  columns: { element: reference('elements', 'element'), count: whole(1, 9), stat: statCell, amount: amountCell },
});

const Combo = defineBattleComponent('Combo', {
  combo: rule(flag(), { about: 'A side’s consecutive attacks on one target deal more and more' }),
  comboPercent: rule(whole(0, 100), { about: 'Damage added for each earlier attack in a combo' }),
  comboCap: rule(whole(0, 1000), { about: 'The most that a combo adds' }),
  synergy: rule(flag(), { about: 'Units of one element give their side the bonuses in the synergies table' }),
  /** By side: whom its last attack hit, and how many in a row did. */
  lastTarget: holdsUnit(stateList(2)),
  streak: stateList(2),
});

const ComboGrew = defineEvent(
  'comboGrew',
  { unit: 'unit', hits: 'number', percent: 'number' },
  { line: { en: 'Combo ×{hits} on {unit}: +{percent}%', ko: '{unit}에게 {hits}연속 콤보: +{percent}%' } },
);

export const SynergyFormed = defineEvent(
  'synergyFormed',
  { unit: 'unit', element: 'label', count: 'number', stat: 'label', amount: 'number' },
  {
    line: {
      en: '{unit}’s side has {count} of {element}: +{amount} {stat}',
      ko: '{unit} 진영 {element} {count}명: {stat} +{amount}',
    },
  },
);

const comboBonus = defineSystem({
  name: 'combo',
  before: 'reduction',
  run(world) {
    const { source, target, kind, damage } = world.use(Hit);
    const { combo, comboPercent, comboCap, synergy: _, ...lists } = world.use(Combo);
    const { lastTarget, streak } = joinLists(lists);
    const placeOf = placesIn(combo);
    const emitGrew = world.use(ComboGrew);
    const { handed, sideOf, isLogging } = world;
    const attacks = world.reserveList();

    function extend(hit: number): void {
      const place = placeOf(sideOf(source[hit]), hit);
      if (sideOf(target[hit]) === sideOf(source[hit])) {
        streak[place] = 0;
        return;
      }
      const earlier = zeroUnless(lastTarget[place] === target[hit], streak[place]);
      lastTarget[place] = target[hit];
      streak[place] = earlier + 1;
      const percent = Math.min(comboCap[hit], earlier * comboPercent[hit]);
      damage[hit] = percentOf(damage[hit], 100 + percent);
      if (isLogging() && earlier > 0) emitGrew(hit, { unit: target[hit], hits: earlier + 1, percent });
    }

    return (start, end) => {
      let attacksEnd = attacks;
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        attacksEnd = keepIf(handed, attacksEnd, hit, zeroUnless(kind[hit] === ATTACK, combo[hit]) !== 0);
      }
      for (let index = attacks; index < attacksEnd; index++) extend(handed[index]);
    };
  },
});

const comboBreak = defineSystem({
  name: 'combo-break',
  at: 'afterHit',
  run(world) {
    const { source, kind, missed } = world.use(Hit);
    const { streak } = world.use(Combo);
    const { handed, sideOf } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        if (missed[hit] !== 0 && kind[hit] === ATTACK) streak[sideOf(source[hit])][hit] = 0;
      }
    };
  },
});

const synergyBonus = defineSystem({
  name: 'synergy',
  at: 'battleStart',
  each(world) {
    const { synergy } = world.use(Combo);
    const { element } = world.use(Element);
    const emitFormed = world.use(SynergyFormed);
    const { firstUnit, nextUnit, isListed, isLogging } = world;
    const tiers = world.derive((content) =>
      content.rows(synergiesTable).map((row) => ({
        count: row.count,
        amount: row.amount,
        element: content.indexOf('elements', row.element) + 1,
        boost: world.use(Boosts).of(row.stat),
        elementLabel: world.label(`elements:${row.element}`),
        statLabel: world.label(`stats:${row.stat}`),
      })),
    );

    function reward(battle: number, side: number): void {
      const first = firstUnit(battle, side);
      for (const tier of tiers.current) {
        let count = 0;
        for (let unit = first; unit !== NONE; unit = nextUnit(unit))
          count += +(isListed(unit) && element[unit] === tier.element);
        if (count < tier.count) continue;
        for (let unit = first; unit !== NONE; unit = nextUnit(unit)) {
          if (isListed(unit)) tier.boost(unit, tier.amount);
        }
        if (isLogging())
          emitFormed(battle, {
            unit: first,
            element: tier.elementLabel,
            count,
            stat: tier.statLabel,
            amount: tier.amount,
          });
      }
    }

    return (battle) => {
      if (synergy[battle] === 0) return;
      reward(battle, HEROES);
      reward(battle, ENEMIES);
    };
  },
});

/** Rewards for a side that works together: focused attacks, and shared elements. */
export const combos = defineMod({
  name: 'combos',
  version: '2',
  requires: ['hits'],
  components: [Combo],
  systems: [comboBonus, comboBreak, synergyBonus],
  events: [ComboGrew, SynergyFormed],
  tables: [synergiesTable],
});
