import { defineBattleComponent, defineMod, flag, Health, Hit, NONE, opposite, rule } from 'ninefold';

const WeakestFirst = defineBattleComponent('WeakestFirst', { weakestFirst: rule(flag(), { default: false }) });

/** With the rule `weakestFirst`, everyone attacks the opponent with the least HP. */
export default defineMod({
  name: 'weakest-first',
  components: [WeakestFirst],
  systems: [
    {
      name: 'weakest-first',
      replaces: 'targeting',
      each(world) {
        const { source, target } = world.use(Hit);
        const { hp } = world.use(Health);
        return (hit) => {
          let weakest = NONE;
          const foes = opposite(world.sideOf(source[hit]));
          for (let foe = world.firstUnit(hit, foes); foe !== NONE; foe = world.nextUnit(foe)) {
            if (weakest === NONE || hp[foe] < hp[weakest]) weakest = foe;
          }
          target[hit] = weakest;
        };
      },
    },
  ],
});
