import { quote } from '../../content/problems.ts';
import type { Mod } from './mod.ts';
import type { World } from './world.ts';

/** Changes one function that takes the world. `part` says whose it is, such as `system "thorns"`. */
export type Wrapper = <Made>(create: (world: World) => Made, part: string) => (world: World) => Made;

function wrapped<Part extends { readonly name: string }>(
  part: Part,
  kind: string,
  keys: readonly string[],
  wrap: Wrapper,
): Part {
  const functions = Object.entries<unknown>(part).filter(
    ([key, value]) => keys.includes(key) && typeof value === 'function',
  );
  const changed = functions.map(([key, create]) => [
    key,
    wrap((create as (world: World) => unknown).bind(part), `${kind} ${quote(part.name)}`),
  ]);
  return { ...part, ...Object.fromEntries(changed) };
}

/** The mod, with every function that is given the world passed through `wrap`. */
export function withCodeWrapped(mod: Mod, wrap: Wrapper): Mod {
  return {
    ...mod,
    systems: mod.systems?.map((system) => wrapped(system, 'system', ['each', 'run'], wrap)),
    effects: mod.effects?.map((effect) =>
      wrapped(effect, 'effect', ['create', 'worksOn', 'needlessOn', 'appliesTo'], wrap),
    ),
    actions: mod.actions?.map((actions) => wrapped(actions, 'actions', ['create'], wrap)),
    commands: mod.commands?.map((command) => wrapped(command, 'command', ['create'], wrap)),
    modes: mod.modes?.map((mode) => wrapped(mode, 'mode', ['create'], wrap)),
  };
}

/** The world with other members. Its getters stay getters, because reading one has effects. */
export function worldWith(world: World, members: Partial<World>): World {
  return Object.defineProperties(
    {},
    { ...Object.getOwnPropertyDescriptors(world), ...Object.getOwnPropertyDescriptors(members) },
  ) as World;
}
