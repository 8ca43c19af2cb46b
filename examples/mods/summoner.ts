import { decimal, defineComponent, defineEvent, defineMod, defineStream, field, NONE } from 'ninefold';

const Summoner = defineComponent('Summoner', { summonChance: field(decimal(0, 100)) });
const SummonRolls = defineStream('summoner');
const Called = defineEvent(
  'called',
  { unit: 'unit', helper: 'unit' },
  {
    line: { en: '{unit} calls {helper} instead of attacking', ko: '{unit}: 공격 대신 {helper} 소환' },
    visual: { shape: 'pillar', color: '#9b7bff' },
  },
);

/** A unit with `summonChance` may spend its turn on raising a skeleton. */
export default defineMod({
  name: 'summoner',
  components: [Summoner],
  streams: [SummonRolls],
  events: [Called],
  rows: {
    monsters: [
      { id: 'skeleton', name: 'Skeleton', nameKo: '해골', role: 'defense', maxHp: 30, attack: 20, defense: 2 },
    ],
  },
  systems: [
    {
      name: 'summoner',
      at: 'turnStart',
      only: { unit: Summoner },
      each(world) {
        const { summonChance } = world.use(Summoner);
        const rolls = world.use(SummonRolls);
        const emitCalled = world.use(Called);
        const skeleton = world.template({ unit: 'skeleton' });
        return (unit) => {
          const battle = world.battleOf(unit);
          if (!rolls.chance(battle, summonChance[unit])) return;
          const helper = world.summon(battle, world.sideOf(unit), skeleton);
          if (helper === NONE) return;
          world.skipAttack(unit);
          emitCalled(battle, { unit, helper });
        };
      },
    },
  ],
});
