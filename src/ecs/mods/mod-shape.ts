import { nearest, type Problem, quote, unknownName } from '../../content/problems.ts';
import { isObject } from '../../content/values.ts';
import type { Wording } from '../../content/wording.ts';
import { EVENT_FIELD_KINDS, VISUAL_SHAPES } from '../events/events.ts';
import type { Mod, SystemDefinition } from './mod.ts';

const MAKERS = {
  components: ['component', 'defineComponent'],
  events: ['event', 'defineEvent'],
  streams: ['stream', 'defineStream'],
  actions: ['actions', 'defineActions'],
  commands: ['command', 'defineCommand() or defineQuestion'],
  modes: ['mode', 'defineMode'],
  activities: ['activity', 'defineActivity'],
  slices: ['slice', 'defineSlice'],
} as const;

const NAMED_LISTS = [...Object.keys(MAKERS), 'systems', 'effects', 'tables'];
const MOD_KEYS = [
  'name',
  'version',
  'requires',
  'onlyWhenRequired',
  'onlyIn',
  'rows',
  'patches',
  'client',
  ...NAMED_LISTS,
];
const SYSTEM_KEYS = ['name', 'at', 'before', 'after', 'replaces', 'shares', 'only', 'each', 'run'];
const FIELD_OPTIONS = [
  ...['key', 'default', 'defaultFrom', 'defaultRule', 'tableOnly', 'required'],
  ...['only', 'grows', 'scalesWith', 'stepsAside', 'about'],
];
const EFFECT_GAPS = [
  ...['target', 'power', 'signedPower', 'turns', 'status', 'stat', 'unit'],
  ...['subject', 'boost', 'duration', 'delay', 'cells', 'partner'],
];
const RESERVED_EVENT_FIELDS = ['type', 'round'];

function isNamed(value: unknown): value is Readonly<Record<string, unknown>> & { name: string } {
  return isObject(value) && typeof value.name === 'string' && value.name !== '';
}

function unknownKeys(value: object, known: readonly string[]): string[] {
  return Object.keys(value)
    .filter((key) => !known.includes(key))
    .map((key) => unknownName('key', key, known));
}

/** An option that is nothing like one of ours has always been let through, and mods may keep notes in it. */
function misspeltOptions(options: object | undefined): string[] {
  return Object.keys(options ?? {})
    .filter((key) => !FIELD_OPTIONS.includes(key) && nearest(key, FIELD_OPTIONS) !== undefined)
    .map((key) => unknownName('option', key, FIELD_OPTIONS));
}

function unknownGaps(wording: Wording | undefined, known: readonly string[]): string[] {
  const gaps = [...`${wording?.en} ${wording?.ko}`.matchAll(/\{(\w+)\}/g)].map(([, gap]) => gap);
  return gaps.filter((gap) => !known.includes(gap)).map((gap) => unknownName('field', gap, known));
}

function listFaults(mod: Readonly<Record<string, unknown>>): string[] {
  const faults: string[] = [];
  for (const key of NAMED_LISTS) {
    const list = mod[key] ?? [];
    if (!Array.isArray(list) || !list.every(isNamed)) {
      faults.push(`"${key}" must be a list of things that each have a name`);
    } else if (key in MAKERS) {
      const [kind, maker] = MAKERS[key as keyof typeof MAKERS];
      if (list.some((entry) => entry.kind !== kind)) faults.push(`each of "${key}" must come from ${maker}()`);
    }
  }
  const { requires = [], patches = {} } = mod;
  if (!Array.isArray(requires) || requires.some((entry) => typeof entry !== 'string')) {
    faults.push('"requires" must be a list of mod names, such as ["hits", "other@^1.2"]');
  }
  const holdsObjects = (value: unknown): value is Record<string, object> =>
    isObject(value) && Object.values(value).every(isObject);
  if (!holdsObjects(patches) || !Object.values(patches).every(holdsObjects)) {
    faults.push('"patches" must give cells by table and id, such as { monsters: { slime: { attack: 77 } } }');
  }
  if (!Array.isArray(mod.onlyIn ?? [])) faults.push('"onlyIn" must be a list of mode names');
  if (mod.client !== undefined && typeof mod.client !== 'function')
    faults.push(`"client" must be a function, such as () => import('./client.tsx')`);
  const rows = mod.rows ?? {};
  if (!isObject(rows) || !Object.values(rows).every(Array.isArray)) {
    faults.push('"rows" must give a list of rows for each table name');
  }
  return faults;
}

function systemFaults(system: SystemDefinition): string[] {
  const faults = unknownKeys(system, SYSTEM_KEYS);
  if ((typeof system.each === 'function') === (typeof system.run === 'function')) {
    faults.push('it needs one function, either "each" or "run"');
  }
  if (system.only && 'kind' in system.only) faults.push('write "only" as { unit: X }, { source: X } or { target: X }');
  else faults.push(...unknownKeys(system.only ?? {}, ['unit', 'source', 'target']).map((fault) => `only: ${fault}`));
  return faults.map((fault) => `system ${quote(system.name)}: ${fault}`);
}

function partFaults(mod: Mod): string[] {
  const faults = (mod.systems ?? []).flatMap(systemFaults);
  for (const { name, scope, columns } of mod.components ?? []) {
    for (const [column, definition] of Object.entries(columns)) {
      const place = `component ${quote(name)}, column ${quote(column)}`;
      if (!definition?.source) faults.push(`${place}: make it with state(), field() or rule()`);
      else if (definition.source === 'rule' && scope === 'unit')
        faults.push(`${place}: a rule needs defineBattleComponent()`);
      else if (definition.source !== 'state' && !definition.type?.encode)
        faults.push(
          `${place}: its type is not one that a column can hold; a list needs a longest length, as in listOf(whole(0, 999), 8)`,
        );
      faults.push(...misspeltOptions(definition?.options).map((fault) => `${place}: ${fault}`));
      if (column === 'component' || column === 'data') faults.push(`${place}: bitECS reserves that name`);
    }
  }
  for (const { name, fields, line, caption, visual } of mod.events ?? []) {
    if (visual && !VISUAL_SHAPES.includes(visual.shape)) {
      faults.push(`event ${quote(name)}: ${unknownName('shape', String(visual.shape), VISUAL_SHAPES)}`);
    }
    for (const [key, words] of Object.entries({ line, caption })) {
      if (words && typeof words.en !== 'string') faults.push(`event ${quote(name)}: "${key}" needs its text in "en"`);
      faults.push(...unknownGaps(words, Object.keys(fields)).map((fault) => `event ${quote(name)}, ${key}: ${fault}`));
    }
    for (const [field, kind] of Object.entries(fields)) {
      const place = `event ${quote(name)}, field ${quote(field)}`;
      if (RESERVED_EVENT_FIELDS.includes(field)) faults.push(`${place}: every event has that field already`);
      if (!EVENT_FIELD_KINDS.includes(kind)) faults.push(`${place}: ${unknownName('kind', kind, EVENT_FIELD_KINDS)}`);
    }
  }
  for (const { name, create, text } of mod.effects ?? []) {
    faults.push(...unknownGaps(text, EFFECT_GAPS).map((fault) => `effect ${quote(name)}, text: ${fault}`));
    if (typeof create !== 'function' || typeof text?.en !== 'string') {
      faults.push(`effect ${quote(name)}: it needs a "create" function and "text.en"`);
    }
  }
  return faults;
}

/** What TypeScript would have caught, for mods that are loaded without a type check. */
export function shapeProblems(mod: unknown, position: number): Problem[] {
  if (!isNamed(mod)) {
    return [{ place: `mods[${position}]`, cause: `expected a mod with a name, from defineMod(); got ${quote(mod)}` }];
  }
  const faults = [...unknownKeys(mod, MOD_KEYS), ...listFaults(mod)];
  return (faults.length > 0 ? faults : partFaults(mod)).map((cause) => ({ place: `mod ${mod.name}`, cause }));
}
