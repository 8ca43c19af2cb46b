import type { Content } from '../../content/content.ts';
import type { NameScope } from '../../content/qualified-names.ts';
import { inScope, namesInScope } from '../../content/qualified-names.ts';
import type { Row } from '../../content/table.ts';
import type { EncodeContext, StoredType, ValueType } from '../../content/values.ts';
import { keepingOutline, outlineOf } from '../../content/values.ts';
import type { ActionsDefinition } from './mod.ts';
import type { World } from './world.ts';
import { worldWith } from './wrap-code.ts';

/** How one mod's bare names are installed. */
export interface Naming {
  readonly scope: NameScope;
  /** `kind` is a key of a mod, such as `tables`, or `unit` or `battle` for a field. */
  nameOf(kind: string, name: string): string;
  /** What stands in for a part that has given up its name. */
  installed<Part>(part: Part): Part;
}

function idIn({ scope }: Naming, indexOf: Content['indexOf'], table: string, id: string): string {
  return inScope(scope, id, (name) => indexOf(table, name) >= 0);
}

/** A type whose references point at the mod's own tables and rows. */
export function scopedType<Type extends ValueType>(type: Type, naming: Naming): Type {
  const tableOf = (table: string): string => naming.nameOf('tables', table);
  const { encode } = type as Partial<StoredType<unknown, unknown>>;
  // A number names nothing, and keeps its quick path.
  if (outlineOf(type)?.kind === 'number') return type;
  const contextOf = (context: EncodeContext): EncodeContext => ({
    ...context,
    indexOf: (table, id) => context.indexOf(tableOf(table), idIn(naming, context.indexOf, tableOf(table), id)),
  });
  return {
    ...type,
    schema: keepingOutline(type, (names) => type.schema(namesInScope(names, naming.scope, tableOf))),
    ...(encode && { encode: (value: unknown, context: EncodeContext) => encode(value, contextOf(context)) }),
  };
}

function scopedContent(content: Content, naming: Naming): Content {
  const tableOf = (table: string): string => naming.nameOf('tables', table);
  const idOf = (table: string, id: string): string => idIn(naming, content.indexOf, tableOf(table), id);
  return Object.create(
    content,
    Object.getOwnPropertyDescriptors({
      names: namesInScope(content.names, naming.scope, tableOf),
      indexOf: (table: string, id: string) => content.indexOf(tableOf(table), idOf(table, id)),
      nameOf: (table: string, id: string) => content.nameOf(tableOf(table), idOf(table, id)),
    }),
  );
}

/** The world as a mod sees it while some names are shared: its own bare names still mean its own things. */
export function scopedWorld(world: World, naming: Naming): World {
  const content = world.derive((tables) => scopedContent(tables, naming));
  const idOf = (table: string, id: string): string => content.current.names.find(table, id) ?? id;

  function use(usable: ActionsDefinition): unknown {
    const used = world.use(naming.installed(usable));
    return usable?.forCaller ? usable.forCaller(used, idOf) : used;
  }

  function template(unit: Row, options: object): unknown {
    const fields = Object.entries(unit).map(([key, value]) => [
      naming.nameOf('unit', key),
      key === 'unit' ? idOf('units', String(value)) : value,
    ]);
    return (world as unknown as { template(unit: Row, options: object): unknown }).template(
      Object.fromEntries(fields),
      options,
    );
  }

  function label(text: string): number {
    const [, table, id] = text.match(/^([^:]+):(.+)$/s) ?? [];
    return world.label(table ? `${naming.nameOf('tables', table)}:${idOf(table, id)}` : text);
  }

  return worldWith(world, {
    use,
    template,
    label,
    activator: (mod: string) => world.activator(naming.nameOf('mods', mod)),
    derive: <T>(build: (content: Content) => T) => world.derive((tables) => build(scopedContent(tables, naming))),
    get content() {
      return scopedContent(world.content, naming);
    },
  } as Partial<World>);
}
