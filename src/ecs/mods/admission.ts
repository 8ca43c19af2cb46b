import { MOD_ROWS } from '../../content/mod-rows.ts';
import { InputError, type Problem, unknownName } from '../../content/problems.ts';
import type { Row } from '../../content/table.ts';
import { type AdmittedMods, duplicate } from './catalog.ts';
import type { Mod } from './mod.ts';
import { shapeProblems } from './mod-shape.ts';
import { withVersionsChecked } from './requirements.ts';
import { withNamesApart } from './shared-names.ts';

const unsharedNamesOf = ({ modes = [], commands = [], rows }: Mod): unknown[] => [
  ...[...modes, ...commands].map(({ name }) => name),
  ...(rows?.commands ?? []).map((row: Row | undefined) => row?.id),
];

const NAMED_PARTS = {
  components: 'component',
  systems: 'system',
  events: 'event',
  streams: 'stream',
  actions: 'actions',
  commands: 'command',
  modes: 'mode',
  effects: 'effect',
  tables: 'table',
} as const;

function checkNames(mods: readonly Mod[], problems: Problem[]): void {
  mods.forEach(({ name }, index) => {
    if (mods.findIndex((other) => other.name === name) < index) {
      problems.push({ place: `mod ${name}`, cause: 'duplicate: a mod of this name is already installed' });
    }
  });
  if (problems.length > 0) return;
  for (const [part, kind] of Object.entries(NAMED_PARTS)) {
    const owners = new Map<string, string>();
    for (const mod of mods) {
      for (const { name } of mod[part as keyof typeof NAMED_PARTS] ?? []) {
        if (owners.has(name)) problems.push(duplicate(mod.name, kind, name, owners.get(name)));
        owners.set(name, mod.name);
      }
    }
  }
}

function checkModeNames(mods: readonly Mod[], problems: Problem[]): void {
  const known = mods.flatMap(({ modes = [] }) => modes.map(({ name }) => name));
  for (const { name, onlyIn = [] } of mods) {
    for (const mode of onlyIn.filter((wanted) => !known.includes(wanted))) {
      problems.push({ place: `mod ${name}`, cause: `onlyIn: ${unknownName('mode', mode, known)}` });
    }
  }
}

/** Checks users' mods, and lets them stand beside ours. An engine without any has no need of this file. */
export function admitMods(core: Mod, bundled: readonly Mod[], users: readonly Mod[]): AdmittedMods {
  const misshapen = [bundled, users].flatMap((mods) => mods.flatMap(shapeProblems));
  if (misshapen.length > 0) throw new InputError(misshapen);

  // A mode of ours is newer than the first mods, so it gives way to one that has taken its name or a command's.
  const taken = users.flatMap(unsharedNamesOf);
  const ours = bundled.filter((mod) => !mod.modes || !unsharedNamesOf(mod).some((name) => taken.includes(name)));
  const problems: Problem[] = [];
  const checked = users.map((mod) => ({
    ...withVersionsChecked(mod, [core, ...ours, ...users], problems),
    original: mod,
  }));
  const apart = withNamesApart(ours, checked);
  checkNames([core, ...apart.mods], problems);
  checkModeNames([core, ...apart.mods], problems);
  return { ...apart, problems, modRows: MOD_ROWS };
}
