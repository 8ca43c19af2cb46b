import {
  defineActions,
  type EffectSettings,
  lowestBit,
  opposite,
  Roster,
  sideMask,
  type World,
  withoutLowestBit,
} from '../../core-api.ts';
import { Statuses } from '../statuses/actions.ts';
import { SkillRolls } from './components.ts';
import { createConditionTest } from './conditions.ts';
import type { CastTarget } from './targets.ts';
import { createSelectors, PICKED, searchFor } from './targets.ts';
import type { Condition } from './vocabulary.ts';

type OnTarget<T> = (owner: number, target: number, settings: EffectSettings) => T;

/** An effect, ready to be used in one world. */
export interface Effect {
  readonly apply: OnTarget<void>;
  readonly worksOn: OnTarget<boolean> | undefined;
  readonly appliesTo: OnTarget<boolean> | undefined;
  readonly needlessOn: OnTarget<boolean> | undefined;
  readonly happensOnce: boolean;
  readonly sparesOwner: boolean;
  readonly isAct: boolean;
  /** Switches on the mod that the effect belongs to, if that is another. */
  readonly activate: ((battle: number) => void) | undefined;
}

/** What a row of the skills or the chain-skills table asks for, at one level. */
export interface CastOrder {
  readonly effect: string;
  readonly target: CastTarget;
  readonly condition?: Condition;
  readonly threshold?: number;
  /** A passive skill passes over the targets on which its effect is needless. */
  readonly isPassive: boolean;
  readonly settings: EffectSettings;
}

/** An order with its names looked up. */
export interface Cast extends Effect {
  readonly target: CastTarget;
  /** How `target` is found, from `searchFor`. */
  readonly search: number;
  readonly condition: Condition | undefined;
  readonly threshold: number;
  /** Whether anything but `worksOn` can rule a target out. */
  readonly hasLimits: boolean;
  readonly settings: EffectSettings;
}

/** One row of a skill or a card, with its names looked up. */
export interface Step {
  readonly cast: Cast;
  readonly chance: number;
  readonly next: Step | undefined;
}

export interface CasterActions {
  prepare(order: CastOrder): Cast;
  /** The slots that the cast would act on. `other` is the other unit in whatever set it off. */
  targetsOf(cast: Cast, battle: number, owner: number, other: number): number;
  actOn(slots: number, cast: Cast, battle: number, owner: number): void;
  /** Rolls for each step from this one on, and takes it. */
  takeSteps(first: Step | undefined, battle: number, owner: number, other: number): void;
  /** Switches on the mods whose effects these steps have. */
  activateModsOf(first: Step | undefined, battle: number): void;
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

function createEffect(world: World, { definition, mod, world: own }: ReturnType<World['effects']>[number]): Effect {
  const {
    name,
    create,
    worksOn,
    appliesTo,
    needlessOn,
    happensOnce = false,
    sparesOwner = false,
    isAct = false,
  } = definition;
  const isOurs = mod === 'skills';
  const traced = <T>(act: OnTarget<T>): OnTarget<T> => (isOurs ? act : naming(`effect "${name}" of mod ${mod}`, act));
  return {
    apply: traced(create(own)),
    worksOn: worksOn && traced(worksOn(own)),
    appliesTo: appliesTo && traced(appliesTo(own)),
    needlessOn: needlessOn && traced(needlessOn(own)),
    happensOnce,
    sparesOwner,
    isAct,
    activate: isOurs ? undefined : world.activator(mod),
  };
}

/** Every effect is used through this, so its limits hold whoever casts it. */
export const Caster = defineActions('skills:caster', (world): CasterActions => {
  const { living } = world.use(Roster);
  const { canAct } = world.use(Statuses);
  const { chance } = world.use(SkillRolls);
  const { unitInSlot, slotOf, sideOf } = world;
  const { take, pick } = createSelectors(world);
  const holds = createConditionTest(world);
  const effects = new Map(world.effects().map((effect) => [effect.definition.name, createEffect(world, effect)]));

  /** Those of the slots that the effect can work on. */
  const eligible = ({ worksOn, sparesOwner, settings }: Cast, slots: number, battle: number, owner: number): number => {
    let kept = slots & ~(+(sparesOwner === true) << slotOf(owner));
    if (worksOn === undefined) return kept;
    for (let rest = kept; rest !== 0; rest = withoutLowestBit(rest)) {
      const slot = lowestBit(rest);
      if (!worksOn(owner, unitInSlot(battle, slot), settings)) kept ^= 1 << slot;
    }
    return kept;
  };

  function picked(cast: Cast, battle: number, owner: number): number {
    const side = cast.target === 'weakestAlly' ? sideOf(owner) : opposite(sideOf(owner));
    const among = eligible(cast, living[battle] & sideMask(side), battle, owner);
    return pick(cast.target, battle, owner, among) & among;
  }

  function withinLimits(cast: Cast, slots: number, battle: number, owner: number): number {
    const { condition, threshold, appliesTo, needlessOn, settings } = cast;
    let kept = slots;
    for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
      const target = unitInSlot(battle, lowestBit(rest));
      const isFit =
        (condition === undefined || holds(condition, threshold, owner, target)) &&
        (appliesTo === undefined || appliesTo(owner, target, settings)) &&
        (needlessOn === undefined || !needlessOn(owner, target, settings));
      if (!isFit) kept &= ~(1 << lowestBit(rest));
    }
    return cast.happensOnce && kept !== 0 ? 1 << lowestBit(kept) : kept;
  }

  const targetsOf: CasterActions['targetsOf'] = (cast, battle, owner, other) => {
    const slots =
      cast.search === PICKED
        ? picked(cast, battle, owner)
        : eligible(cast, take(cast, battle, owner, other), battle, owner);
    if (cast.isAct === true && !canAct(owner)) return 0;
    return cast.hasLimits === true ? withinLimits(cast, slots, battle, owner) : slots;
  };

  const actOn: CasterActions['actOn'] = (slots, { apply, settings }, battle, owner) => {
    for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
      apply(owner, unitInSlot(battle, lowestBit(rest)), settings);
    }
  };

  return {
    prepare({ effect: name, target, condition, threshold = 0, isPassive, settings }) {
      const { apply, worksOn, appliesTo, needlessOn, happensOnce, sparesOwner, isAct, activate } = effects.get(
        name,
      ) as Effect;
      return {
        target,
        search: searchFor(target),
        worksOn,
        sparesOwner,
        isAct,
        hasLimits: [condition, appliesTo, needlessOn, happensOnce].some(Boolean),
        apply,
        settings,
        condition,
        threshold,
        appliesTo,
        needlessOn: isPassive ? needlessOn : undefined,
        happensOnce,
        activate,
      };
    },

    targetsOf,
    actOn,
    takeSteps(first, battle, owner, other) {
      for (let step = first; step !== undefined; step = step.next) {
        if (chance(battle, step.chance)) actOn(targetsOf(step.cast, battle, owner, other), step.cast, battle, owner);
      }
    },
    activateModsOf(first, battle) {
      for (let step = first; step; step = step.next) step.cast.activate?.(battle);
    },
  };
});
