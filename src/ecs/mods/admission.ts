import { MOD_ROWS } from '../../content/mod-rows.ts';
import { InputError, type Problem } from '../../content/problems.ts';
import type { Row } from '../../content/table.ts';
import type { AdmittedMods } from './catalog.ts';
import type { Mod } from './mod.ts';
import { shapeProblems } from './mod-shape.ts';
import { withVersionsChecked } from './requirements.ts';
import { withNamesApart } from './shared-names.ts';

const unsharedNamesOf = ({ modes = [], commands = [], rows }: Mod): unknown[] => [
  ...[...modes, ...commands].map(({ name }) => name),
  ...(rows?.commands ?? []).map((row: Row | undefined) => row?.id),
];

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
  return { ...withNamesApart(ours, checked), problems, modRows: MOD_ROWS };
}
