import type { CommandDefinition, Row, World } from '../../core-api.ts';
import { NONE, Presence, Roster } from '../../core-api.ts';
import { KEYS_OF_EVERY_COMMAND, unitId, unitKeysOf } from './list.ts';

export type PayloadShape = CommandDefinition['payload'];

/** A payload as a system gets it: each value as its column would hold it. The object is reused, so keep only its numbers. */
export type Payload<Shape> = { readonly [Key in keyof Shape]: number };

export function checkPayloadShape(name: string, shape: PayloadShape): void {
  for (const [key, type] of Object.entries(shape)) {
    const place = `command "${name}", key "${key}"`;
    if (KEYS_OF_EVERY_COMMAND.includes(key)) throw new RangeError(`${place}: every command has that key already`);
    if (!type?.encode || type.width !== undefined) {
      throw new TypeError(
        `${place}: expected a type of one number, such as whole(), decimal(), flag(), choice() or unitId()`,
      );
    }
  }
}

/** Returns a function that reads the payload that starts at a place among the constants. */
export function createPayloadReader<Shape>(
  world: World,
  definition: CommandDefinition,
): (battle: number, start: number) => Payload<Shape> {
  const { summoned } = world.use(Roster);
  const { arrival } = world.use(Presence);
  const keys = Object.keys(definition.payload);
  const unitKeys = unitKeysOf(definition);
  const payload: Record<string, number> = {};

  const unitOf = (battle: number, code: number): number =>
    code >= 0
      ? world.unitInSlot(battle, code)
      : (world.unitsIn(battle, summoned[battle]).find((unit) => arrival[unit] === -code) ?? NONE);

  return (battle, start) => {
    const numbers = world.constants();
    for (let index = 0; index < keys.length; index++) payload[keys[index]] = numbers[start + index];
    for (const key of unitKeys) payload[key] = unitOf(battle, payload[key]);
    return payload as Payload<Shape>;
  };
}

/** Returns a check of the values that a mod's code gives: each is a number in its range, or a unit of that battle. */
export function createPayloadCheck(
  world: World,
  what: string,
  shape: Readonly<Record<string, PayloadShape[string] | string>>,
): <Values>(battle: number, values: Values) => Values {
  const schemas = world.derive(({ names }) =>
    Object.entries(shape).map(([key, type]) => {
      const isNumeric = typeof type !== 'string' && type.fromCell('1', '.') === 1;
      return { key, isUnit: type === 'unit' || type === unitId(), schema: isNumeric ? type.schema(names) : undefined };
    }),
  );
  const isUnitOf = (battle: number, unit: number): boolean =>
    unit === NONE || (unit !== battle && world.battleOf(unit) === battle);

  return (battle, values) => {
    for (const { key, isUnit, schema } of schemas.current) {
      const value = (values as Row | undefined)?.[key] as number;
      let fault = schema?.safeParse(value).error?.issues[0].message;
      if (!Number.isFinite(value)) fault = `expected a number, got ${value}`;
      else if (isUnit && !isUnitOf(battle, value)) fault = `expected a unit of this battle or NONE, got ${value}`;
      if (fault) throw new RangeError(`${what} with a wrong "${key}": ${fault}`);
    }
    return values;
  };
}
