import {
  defineActions,
  type EffectSettings,
  EVERYONE,
  lowestBit,
  Roster,
  type World,
  withoutLowestBit,
} from '../../core-api.ts';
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
  readonly selector: Selector;
  readonly condition: Test | undefined;
  readonly threshold: number;
  /** A passive skill passes over the targets on which its effect is needless. */
  readonly isPassive: boolean;
  readonly settings: EffectSettings;
}

export interface CasterActions {
  effectNamed(name: string): Effect;
  /** The slots that the cast would act on. `other` is the other unit in whatever set it off. */
  targetsOf(cast: Cast, battle: number, owner: number, other: number): number;
  actOn(slots: number, effect: Effect, settings: EffectSettings, battle: number, owner: number): void;
}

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
export const Caster = defineActions('skills:caster', (world): CasterActions => {
  const { living } = world.use(Roster);
  const { unitInSlot } = world;
  const effects = createEffects(world);

  const isFit = ({ effect, condition, threshold, isPassive, settings }: Cast, owner: number, target: number): boolean =>
    (effect.worksOn === undefined || effect.worksOn(owner, target, settings)) &&
    (condition === undefined || condition(owner, target, threshold)) &&
    (effect.appliesTo === undefined || effect.appliesTo(owner, target, settings)) &&
    (effect.needlessOn === undefined || !isPassive || !effect.needlessOn(owner, target, settings));

  /** A pick is made among those that the effect can work on. */
  function pick(
    { effect: { worksOn }, selector, settings }: Cast,
    battle: number,
    owner: number,
    other: number,
  ): number {
    let among = living[battle];
    for (let rest = worksOn ? among : 0; rest !== 0; rest = withoutLowestBit(rest)) {
      if (!worksOn?.(owner, unitInSlot(battle, lowestBit(rest)), settings)) among &= ~(1 << lowestBit(rest));
    }
    return selector.select(battle, owner, other, among);
  }

  return {
    effectNamed: (name) => effects.get(name) as Effect,

    targetsOf(cast, battle, owner, other) {
      const { selector, effect } = cast;
      let slots = selector.picks ? pick(cast, battle, owner, other) : selector.select(battle, owner, other, EVERYONE);
      for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
        if (!isFit(cast, owner, unitInSlot(battle, lowestBit(rest)))) slots &= ~(1 << lowestBit(rest));
      }
      return effect.happensOnce && slots !== 0 ? 1 << lowestBit(slots) : slots;
    },

    actOn(slots, { apply }, settings, battle, owner) {
      for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
        apply(owner, unitInSlot(battle, lowestBit(rest)), settings);
      }
    },
  };
});
