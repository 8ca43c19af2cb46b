import type { SideName } from '../../combat/sides.ts';
import type { Engine } from '../../sim/engine.ts';
import { battleSchema } from '../../sim/input/json-schema.ts';

/** The part of JSON Schema that the controls are made from. */
export interface ValueSchema {
  readonly type?: string;
  readonly description?: string;
  readonly enum?: readonly string[];
  readonly examples?: readonly string[];
  readonly minimum?: number;
  readonly maximum?: number;
}

type Properties = Readonly<Record<string, ValueSchema>>;

type BattleProperties = Record<SideName, { items: { properties: Properties } }> & {
  seed: ValueSchema;
  rules: { properties: Properties };
};

/** What a battle file may hold under the installed mods. */
export interface Limits {
  readonly seed: ValueSchema;
  readonly level: ValueSchema;
  readonly attackSpeed: ValueSchema;
  readonly rules: Properties;
  readonly unitKeys: Readonly<Record<SideName, readonly string[]>>;
}

export function limitsOf(engine: Engine): Limits {
  const { seed, rules, heroes, enemies } = battleSchema(engine).properties as BattleProperties;
  return {
    seed,
    level: heroes.items.properties.level,
    attackSpeed: heroes.items.properties.attackSpeed,
    rules: rules.properties,
    unitKeys: { heroes: Object.keys(heroes.items.properties), enemies: Object.keys(enemies.items.properties) },
  };
}
