import { defineComponent, defineEvent, defineMod, field, Hit, percentOf, whole } from 'ninefold';

// A unit with "myMod": 50 in a battle file heals by half of the damage that it deals.
const MyModPower = defineComponent('MyMod', { percent: field(whole(0, 100), { key: 'myMod' }) });

const MyModTriggered = defineEvent(
  'myMod',
  { unit: 'unit' },
  { line: { en: '{unit} drinks deep' }, visual: { shape: 'burst', color: '#e0457b' } },
);

export default defineMod({
  name: 'my-mod',
  components: [MyModPower],
  events: [MyModTriggered],
  systems: [
    {
      name: 'my-mod',
      at: 'afterHit',
      only: { source: MyModPower },
      each(world) {
        const { percent } = world.use(MyModPower);
        const { source, damage } = world.use(Hit);
        const emitTriggered = world.use(MyModTriggered);
        return (hit) => {
          const unit = source[hit];
          const healed = world.heal(unit, percentOf(damage[hit], percent[unit]));
          if (healed > 0) emitTriggered(hit, { unit });
        };
      },
    },
  ],
});
