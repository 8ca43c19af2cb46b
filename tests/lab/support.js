import { createEngine } from 'ninefold';
import { ask, createLab, createLocalRunner } from '../../src/lab/index.ts';

export const engine = createEngine();
export const lab = createLab(engine);
export const runner = createLocalRunner(lab, () => performance.now());

export const answer = (question, controls) => ask(runner, question, controls);

export const about = (file) => ({ battle: { name: 'test.json', file } });

/** Aria wins only if her one attack is critical, so her odds are exactly `percent`, up to the cap on criticals. */
export const coinToss = (percent) => ({
  heroes: [{ id: 'aria', cell: 1, maxHp: 1, attack: 100, defense: 0, critChance: percent, critDamage: 200 }],
  enemies: [{ id: 'imp', cell: 1, maxHp: 150, attack: 10, defense: 0 }],
});

/** With no roll, Aria wins if and only if the imp has no more HP than her attack. */
export const sureThing = {
  heroes: [{ id: 'aria', cell: 1, maxHp: 1, attack: 100, defense: 0 }],
  enemies: [{ id: 'imp', cell: 1, maxHp: 100, attack: 10, defense: 0 }],
};
