import { defineComponent, defineMod, defineMode, field, NONE, whole } from 'ninefold';

const MyModPlace = defineComponent('MyMod', { hour: field(whole(1, 12), { required: true }) });

// In a battle with "mode": "my-mod", units stand on the hours of a clock, and each attacks the next foe clockwise.
const clock = defineMode({
  name: 'my-mod',
  unitsPerSide: 6,
  placement: MyModPlace,

  check(units, complain) {
    for (const unit of units) {
      const first = units.find(({ fields }) => fields.hour === unit.fields.hour);
      if (first !== unit) complain(`${unit.place}.hour`, `${first?.id} already stands there`);
    }
  },

  create(world) {
    const { hour } = world.use(MyModPlace);
    return {
      targetOf(unit, among) {
        const hoursTo = (foe: number): number => (hour[foe] - hour[unit] + 12) % 12;
        return world.unitsIn(world.battleOf(unit), among).toSorted((a, b) => hoursTo(a) - hoursTo(b))[0] ?? NONE;
      },
    };
  },
});

export default defineMod({
  name: 'my-mod',
  components: [MyModPlace],
  modes: [clock],
  client: () => import('./my-mod.client.tsx'),
});
