import { defineComponent, defineMod, defineMode, field, NONE, sideMask, whole } from 'ninefold';

const OnLine = defineComponent('OnLine', { x: field(whole(0, 99), { required: true }) });

/** Up to twelve a side stand along one line. Each attacks the nearest foe, and splash reaches one step each way. */
const line = defineMode({
  name: 'line',
  unitsPerSide: 12,
  placement: OnLine,

  check(units, complain) {
    for (const unit of units) {
      const first = units.find(({ fields }) => fields.x === unit.fields.x);
      if (first !== unit) complain(`${unit.place}.x`, `${first?.id} already stands there`);
    }
  },

  create(world) {
    const { x } = world.use(OnLine);
    const onLine = world.query(OnLine);
    const distance = (unit: number, other: number): number => Math.abs(x[unit] - x[other]);
    return {
      targetOf(unit, among) {
        let nearest = NONE;
        for (const foe of world.unitsIn(world.battleOf(unit), among)) {
          if (nearest === NONE || distance(unit, foe) < distance(unit, nearest)) nearest = foe;
        }
        return nearest;
      },
      around(unit) {
        const battle = world.battleOf(unit);
        const allies = world.unitsIn(battle, onLine.slots(battle) & sideMask(world.sideOf(unit)));
        const neighbours = allies.filter((ally) => distance(unit, ally) === 1);
        return neighbours.reduce((slots, ally) => slots | (1 << world.slotOf(ally)), 0);
      },
      /** A summon appears where the first of its side stands. */
      place(unit) {
        x[unit] = x[world.firstUnit(world.battleOf(unit), world.sideOf(unit))];
      },
    };
  },
});

export default defineMod({ name: 'line', components: [OnLine], modes: [line] });
