import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const DUEL = JSON.parse(readFileSync('examples/duel.json', 'utf8'));

function membersOf(prefix, object) {
  return Object.keys(object).map((key) => `${prefix}.${key}`);
}

/** Every name that a program or a mod can rely on, one to a line. */
export function librarySurface(library) {
  const names = Object.entries(library).flatMap(([name, value]) => [
    typeof value === 'number' ? `export ${name} = ${value}` : `export ${name}`,
    ...(value.kind === 'component' ? membersOf(`column ${name}`, value.columns) : []),
  ]);
  function each(world) {
    names.push(...membersOf('world', world));
    for (const actions of ['Statuses', 'Boosts', 'Traps'])
      names.push(...membersOf(actions, world.use(library[actions])));
    return () => {};
  }
  const probe = { name: 'probe', requires: ['skills'], systems: [{ name: 'probe', at: 'battleEnd', each }] };
  const probed = library.createEngine({ mods: [probe] });
  const engine = library.createEngine();
  const { systems } = engine.profile(engine.pack([DUEL]));
  return [
    ...names,
    ...membersOf('engine', probed),
    ...membersOf('content', engine.content),
    ...membersOf('live', engine.start(DUEL)),
    ...membersOf('trials', engine.trials([DUEL])),
    ...membersOf('lab', library.createLab(engine)),
    ...membersOf('result', engine.run(DUEL)),
    ...engine.mods.map(({ name }) => `mod ${name}`),
    ...engine.mods.flatMap(({ streams = [] }) => streams.map(({ name }) => `stream ${name}`)),
    ...systems.map(({ name, moment }) => `system ${name} at ${moment}`),
    ...engine.eventTypes.flatMap(({ name, fields }) => membersOf(`event ${name}`, fields)),
    ...Object.keys(engine.rules).map((rule) => `rule ${rule}`),
  ];
}

/** The values and types of `ninefold/client`. Only a page can load it, so they are read from its source. */
export function clientExports() {
  const lists = [...readFileSync('src/client-api.ts', 'utf8').matchAll(/^export (type )?\{([^}]*)\}/gm)];
  return lists.flatMap(([, allTypes, list]) =>
    [...list.matchAll(/(type )?(?:\w+ as )?(\w+)/g)].map(([, type, name]) => ({
      name,
      isType: Boolean(allTypes ?? type),
    })),
  );
}

export const clientSurface = () =>
  clientExports().map(({ name, isType }) => `client ${isType ? 'type' : 'export'} ${name}`);

/** Every command and flag, read from the help. */
export function commandSurface(program, command = []) {
  const { stdout } = spawnSync(process.execPath, [program, ...command, '--help'], { encoding: 'utf8' });
  const section = (title) => stdout.match(new RegExp(`^${title}:\\n((?: .*\\n)+)`, 'm'))?.[1] ?? '';
  const flags = [...section('Options').matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => flag);
  const inner = [...section('Commands').matchAll(/^ {2}(\w+)/gm)]
    .map(([, name]) => name)
    .filter((name) => name !== 'help');
  return [
    ...flags.map((flag) => ['ninefold', ...command, flag].join(' ')),
    ...inner.flatMap((name) => commandSurface(program, [...command, name])),
  ];
}
