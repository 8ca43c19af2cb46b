import { defineComponent, defineMod, field, Hit, percentOf, whole } from 'ninefold';

const Thorns = defineComponent('Thorns', { thorns: field(whole(0, 1000)) });

export default defineMod({
  name: 'thorns',
  components: [Thorns],
  systems: [
    {
      name: 'thorns',
      at: 'afterHit',
      only: { target: Thorns },
      each(world) {
        const { thorns } = world.use(Thorns);
        const { source, target, damage } = world.use(Hit);
        return (hit) => {
          world.dealDamage(target[hit], source[hit], percentOf(damage[hit], thorns[target[hit]]));
        };
      },
    },
  ],
});
