import { type Content, defineActions, NONE } from '../../core-api.ts';
import { Caster } from './caster.ts';
import { compileSteps } from './compile.ts';
import type { StepRow } from './steps.ts';

/** One step, ready to be taken. `other` is the unit that a target such as `other` or `adjacent` starts from. */
export interface PreparedStep {
  /** The slots that it would act on now. It changes nothing, though a random target rolls. */
  targetsOf(owner: number, other?: number): number;
  take(owner: number, other?: number): void;
}

/** Lets another mod's table use the targets, conditions and effects of skills, by way of `stepColumns`. */
export const Casting = defineActions('skills:casting', (world) => {
  const caster = world.use(Caster);
  const { battleOf } = world;
  return {
    /** Call it inside `world.derive`. */
    prepare(content: Content, row: StepRow, cause: number): PreparedStep {
      const step = compileSteps(caster, content, [row], cause);
      return {
        targetsOf: (owner, other = NONE) => caster.targetsOf(step.cast, battleOf(owner), owner, other),
        take(owner, other = NONE) {
          caster.activateModsOf(step, battleOf(owner));
          caster.takeSteps(step, battleOf(owner), owner, other);
        },
      };
    },
  };
});
