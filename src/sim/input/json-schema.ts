import * as z from 'zod/mini';
import { Mode } from '../../combat/mode.ts';
import type { SideName } from '../../combat/sides.ts';
import type { Names } from '../../content/values.ts';
import type { Field } from '../../ecs/mods/catalog.ts';
import type { Engine } from '../engine.ts';
import { unitIdentity } from './read-unit.ts';

type Properties = Record<string, z.ZodMiniType>;

function propertiesOf(fields: Iterable<Field>, names: Names): Properties {
  const properties: Properties = {};
  for (const { key, type, about } of fields) {
    const schema = z.optional(type.schema(names));
    properties[key] = about === undefined ? schema : schema.check(z.describe(about));
  }
  return properties;
}

function sideSchema({ catalog, content }: Engine, side: SideName): z.ZodMiniType {
  const fields = [...catalog.unitFields.values()].filter((field) => (field.only ?? side) === side);
  const identity = Object.entries(unitIdentity).map(([key, type]) => [key, z.optional(type.schema(content.names))]);
  const stats = fields
    .filter(({ key, required, component }) => required && component.definition.always && key !== 'cell')
    .map(({ key }) => key);
  const unit = z
    .strictObject({ ...Object.fromEntries(identity), ...propertiesOf(fields, content.names) })
    .check(z.meta({ anyOf: [{ required: ['unit'] }, { required: ['id', ...stats] }] }));
  const most = Math.max(...catalog.modes.map(({ definition }) => definition.unitsPerSide));
  return z.array(unit).check(z.minLength(1), z.maxLength(most));
}

/** A file has one of the modes, with the placement and the room of that one. The first needs no name. */
function modeSchemas({ catalog }: Engine): object[] {
  const modeKey = [...catalog.battleFields.values()].find(({ component }) => component.definition === Mode)?.key ?? '';
  return catalog.modes.map(({ definition: { name, placement, unitsPerSide } }, position) => {
    const own = [...catalog.unitFields.values()].filter(
      ({ component }) => component.definition.name === placement?.name,
    );
    const required = position === 0 ? ['cell'] : own.filter((field) => field.required).map(({ key }) => key);
    const side = { type: 'array', maxItems: unitsPerSide, items: { type: 'object', required } };
    return {
      properties: { [modeKey]: { const: name }, heroes: side, enemies: side },
      required: position === 0 ? [] : [modeKey],
    };
  });
}

/** The JSON Schema of battle files under this engine's mods. Checks that span fields are the engine's alone. */
export function battleSchema(engine: Engine): Record<string, unknown> {
  const { catalog, content } = engine;
  const battle = z.strictObject({
    $schema: z.optional(z.string()),
    combatId: z.optional(z.string()),
    ...propertiesOf(catalog.battleFields.values(), content.names),
    rules: z.optional(
      z.strictObject(
        propertiesOf(
          [...catalog.rules.values()].filter((rule) => !rule.tableOnly),
          content.names,
        ),
      ),
    ),
    heroes: sideSchema(engine, 'heroes'),
    enemies: sideSchema(engine, 'enemies'),
  });
  return {
    title: 'Ninefold battle',
    ...z.toJSONSchema(battle, { io: 'input', target: 'draft-7' }),
    anyOf: modeSchemas(engine),
  };
}
