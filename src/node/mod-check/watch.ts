import { Battle } from '../../combat/components.ts';
import { quote } from '../../content/problems.ts';
import { isObject } from '../../content/values.ts';
import type { Mod } from '../../ecs/mods/mod.ts';
import type { World } from '../../ecs/mods/world.ts';
import { withCodeWrapped, worldWith } from '../../ecs/mods/wrap-code.ts';
import type { ComponentDefinition } from '../../ecs/storage/component.ts';
import { objectionToCall, objectionToPlace, objectionToValue } from './objections.ts';

/** Something that a mod's code did, and that makes it unsound. */
export interface Offence {
  readonly mod: string;
  /** Such as `system "thorns"`. */
  readonly part: string;
  readonly cause: string;
  /** Of the battle, if it happened in one. */
  readonly seed?: number;
}

/** A write to a column, a call on the world, or a number returned to the engine. */
export interface Deed extends Pick<Offence, 'mod' | 'part'> {
  readonly what: string;
  /** The numbers as they are, and less the battle's own, since a unit has another number in every lane. */
  readonly numbers: readonly number[];
  readonly relative: readonly number[];
}

const MOST_OFFENCES = 1000;

type Callable = (...given: unknown[]) => unknown;

/** Follows the code of mods as it runs. */
export class Watch {
  readonly offences: Offence[] = [];
  /** The parts that have run in a battle. */
  readonly used = new Set<string>();
  /** By the seed of their battle, since the last `takeDeeds`. */
  private deeds = new Map<number, Deed[]>();
  /** The watched code that is running. It is nobody while the engine runs on its behalf. */
  private running: { readonly mod: string; readonly part: string; readonly seed?: number } | undefined;
  private readonly guarded = new WeakSet<object>();

  takeDeeds(): Map<number, Deed[]> {
    const taken = this.deeds;
    this.deeds = new Map();
    return taken;
  }

  /** Does nothing unless watched code is running. */
  object(cause: string, seed = this.running?.seed): void {
    if (this.running && this.offences.length < MOST_OFFENCES) this.offences.push({ ...this.running, cause, seed });
  }

  over(mod: Mod): Mod {
    const wrap =
      <Made>(create: (world: World) => Made, part: string) =>
      (world: World): Made => {
        const { seed } = world.use(Battle);
        const { battleOf, handed } = world;
        const isList = mod.systems?.some(({ name, run }) => run && part === `system ${quote(name)}`);
        const seedOf = (entity: unknown): number | undefined =>
          typeof entity === 'number' && entity > 0 ? seed[battleOf(entity)] : undefined;
        const watched =
          (code: Callable): Callable =>
          (...given) => {
            const entity = isList ? handed[given[0] as number] : given[0];
            return this.as({ mod: mod.name, part, seed: seedOf(entity) }, () => {
              const answer = code(...given);
              if (typeof answer === 'number')
                this.note('returned', [answer], battleOf(entity as number), seedOf(entity));
              return answer;
            });
          };
        const made = this.as({ mod: mod.name, part }, () => create(this.guardedWorld(world, seedOf)));
        return mapFunctions(made, watched) as Made;
      };
    return withCodeWrapped(mod, wrap);
  }

  private as<T>(running: Watch['running'], work: () => T): T {
    const outer = this.running;
    if (running?.seed !== undefined) this.used.add(running.part);
    this.running = running;
    try {
      return work();
    } finally {
      this.running = outer;
    }
  }

  private note(what: string, numbers: readonly number[], battle: number, seed: number | undefined): void {
    if (!this.running || seed === undefined) return;
    if (!this.deeds.has(seed)) this.deeds.set(seed, []);
    const { mod, part } = this.running;
    this.deeds.get(seed)?.push({ mod, part, what, numbers, relative: numbers.map((number) => number - battle) });
  }

  private guardedWorld(world: World, seedOf: (entity: unknown) => number | undefined): World {
    const guardedCall =
      (call: Callable, name: string): Callable =>
      (...given) => {
        const numbers = given
          .flatMap((value) => (isObject(value) ? Object.values(value) : value))
          .filter((value) => typeof value === 'number');
        const entity = numbers.find((number) => seedOf(number) !== undefined);
        if (numbers.some(Number.isNaN)) this.object(`it passed NaN to ${name}`);
        if (entity !== undefined) this.note(`called ${name}`, numbers, world.battleOf(entity), seedOf(entity));
        return this.as(undefined, () => call(...given));
      };

    const guardedMember = (member: Callable, name: string): Callable => {
      const call = guardedCall(member, name);
      return (...given) => {
        const cause = objectionToCall(world, name, given[0]);
        if (cause) this.object(`it passed ${given[0]} to ${name}${cause}`);
        return call(...given);
      };
    };

    const guardedColumn = (column: unknown, name: string, scope: ComponentDefinition['scope']): unknown => {
      if (!(column instanceof Int32Array || column instanceof Float64Array)) {
        return Array.isArray(column) ? column.map((part) => guardedColumn(part, name, scope)) : column;
      }
      return new Proxy(column, {
        get: (target, key) => {
          const isIndex = typeof key === 'string' && /^-?\d/.test(key);
          const cause = isIndex && objectionToPlace(world, scope, target, Number(key));
          if (cause) this.object(`it read ${name}${cause}`);
          const value: unknown = Reflect.get(target, key);
          return typeof value === 'function' && key !== 'constructor' ? value.bind(target) : value;
        },
        set: (target, key, value) => {
          const entity = Number(key);
          const cause = objectionToPlace(world, scope, target, entity) ?? objectionToValue(target, Number(value));
          if (cause) this.object(`it wrote ${value} to ${name}${cause}`, seedOf(entity));
          this.note(`wrote ${name}`, [entity, Number(value)], world.battleOf(entity), seedOf(entity));
          return Reflect.set(target, key, value);
        },
      });
    };

    /** A component's columns are replaced in place, because bitECS knows it by that very object. */
    const use = (usable: ComponentDefinition): unknown => {
      const used: Record<string, unknown> = this.as(undefined, () => world.use(usable));
      if (usable.kind !== 'component') return mapFunctions(used, (call, key) => guardedCall(call, key ?? usable.name));
      if (!this.guarded.has(used))
        for (const key of Object.keys(used))
          used[key] = guardedColumn(used[key], `${usable.name}.${key}`, usable.scope);
      this.guarded.add(used);
      return used;
    };

    const calls = Object.entries(Object.getOwnPropertyDescriptors(world))
      .filter(([name, { value }]) => typeof value === 'function' && name !== 'derive')
      .map(([name, { value }]) => [name, guardedMember(value, name)]);
    return worldWith(world, { ...Object.fromEntries(calls), use });
  }
}

/** A function, or each function of a plain object. */
function mapFunctions(made: unknown, change: (code: Callable, key?: string) => Callable): unknown {
  if (typeof made === 'function') return change(made as Callable);
  if (!isObject(made) || Object.getPrototypeOf(made) !== Object.prototype) return made;
  const functions = Object.entries(made).filter(([, value]) => typeof value === 'function');
  return Object.defineProperties(
    {},
    {
      ...Object.getOwnPropertyDescriptors(made),
      ...Object.getOwnPropertyDescriptors(
        Object.fromEntries(functions.map(([key, code]) => [key, change((code as Callable).bind(made), key)])),
      ),
    },
  );
}
