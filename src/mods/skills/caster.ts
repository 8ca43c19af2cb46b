import { Board, defineActions, type EffectSettings, lowestBit, type World, withoutLowestBit } from '../../core-api.ts';
import type { Selector, Test } from './targets.ts';

type OnTarget<T> = (owner: number, target: number, settings: EffectSettings) => T;

/** An effect, ready to be used in one world. */
export interface Effect {
  readonly apply: OnTarget<void>;
  readonly worksOn: OnTarget<boolean> | undefined;
  readonly appliesTo: OnTarget<boolean> | undefined;
  readonly needlessOn: OnTarget<boolean> | undefined;
  readonly happensOnce: boolean;
  /** Switches on the mod that the effect belongs to, if that is another. */
  readonly activate: ((battle: number) => void) | undefined;
}

/** An effect with its targets and its numbers: one row of a skill or of a chain skill, at one level. */
export interface Cast {
  readonly effect: Effect;
  readonly select: Selector;
  readonly condition: Test | undefined;
  readonly threshold: number;
  readonly settings: EffectSettings;
}

export interface CasterActions {
  effectNamed(name: string): Effect;
  /** The slots that the cast would act on. `other` is the other unit in whatever set it off. */
  targetsOf(cast: Cast, owner: number, other: number): number;
  actOn(slots: number, effect: Effect, settings: EffectSettings, owner: number): void;
}

const EVERYONE = -1;

/** Another mod's effect runs inside our systems, so a throw has to say whose it was. */
function naming<T>(culprit: string, act: OnTarget<T>): OnTarget<T> {
  return (owner, target, settings) => {
    try {
      return act(owner, target, settings);
    } catch (error) {
      if (error instanceof Error) error.message = `${culprit}: ${error.message}`;
      throw error;
    }
  };
}

function createEffects(world: World): Map<string, Effect> {
  return new Map(
    world
      .effects()
      .map(({ definition: { name, create, worksOn, appliesTo, needlessOn, happensOnce = false }, mod, world: own }) => {
        const isOurs = mod === 'skills';
        const traced = <T>(act: OnTarget<T>): OnTarget<T> =>
          isOurs ? act : naming(`effect "${name}" of mod ${mod}`, act);
        const effect: Effect = {
          apply: traced(create(own)),
          worksOn: worksOn && traced(worksOn(own)),
          needlessOn: needlessOn && traced(needlessOn(own)),
          appliesTo: appliesTo && traced(appliesTo(own)),
          happensOnce,
          activate: isOurs ? undefined : world.activator(mod),
        };
        return [name, effect];
      }),
  );
}

/** Every effect is used through this, so its limits hold whoever casts it. */
export const Caster = defineActions('caster', (world): CasterActions => {
  const { living } = world.use(Board);
  const { battleOf, unitInSlot } = world;
  const effects = createEffects(world);

  function slotsWhere(test: OnTarget<boolean>, slots: number, owner: number, settings: EffectSettings): number {
    let passing = slots;
    for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
      if (!test(owner, unitInSlot(battleOf(owner), lowestBit(rest)), settings)) passing &= ~(1 << lowestBit(rest));
    }
    return passing;
  }

  return {
    effectNamed: (name) => effects.get(name) as Effect,

    targetsOf({ effect: { worksOn, appliesTo, happensOnce }, select, condition, threshold, settings }, owner, other) {
      const battle = battleOf(owner);
      const among = worksOn ? slotsWhere(worksOn, living[battle], owner, settings) : EVERYONE;
      let slots = select(battle, owner, other, among) & among;
      if (condition) slots = slotsWhere((_, target) => condition(owner, target, threshold), slots, owner, settings);
      if (appliesTo) slots = slotsWhere(appliesTo, slots, owner, settings);
      return happensOnce ? slots & -slots : slots;
    },

    actOn(slots, { apply }, settings, owner) {
      for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
        apply(owner, unitInSlot(battleOf(owner), lowestBit(rest)), settings);
      }
    },
  };
});
