import { defineBattleComponent, defineMod, flag, HEROES, rule, sideMask, turnOrderSystem } from 'ninefold';

const SideBySide = defineBattleComponent('SideBySide', { sideBySide: rule(flag(), { default: false }) });

/** With the rule `sideBySide`, every hero acts before any enemy does. */
export default defineMod({
  name: 'side-by-side',
  components: [SideBySide],
  systems: [
    turnOrderSystem('side-by-side', (world) => (battle, waiting) => {
      const waitingHeroes = waiting & sideMask(HEROES);
      return world.firstIn(battle, waitingHeroes === 0 ? waiting : waitingHeroes);
    }),
  ],
});
