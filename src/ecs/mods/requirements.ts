import { satisfies, validate } from 'compare-versions';
import type { Problem } from '../../content/problems.ts';
import { quote } from '../../content/problems.ts';
import type { Mod } from './mod.ts';

/** `other@^1.2` is a name and a range. A package's name may start with @, and a mod's own name may hold one. */
function split(entry: string, mods: readonly Mod[]): [name: string, range?: string] {
  const at = entry.lastIndexOf('@');
  return at < 1 || mods.some(({ name }) => name === entry) ? [entry] : [entry.slice(0, at), entry.slice(at + 1)];
}

function objectionTo({ name, version }: Mod, range: string): string | undefined {
  if (range === '*') return undefined;
  if (version === undefined || !validate(version)) {
    return `it requires ${name} ${range}, but that mod's version is ${version === undefined ? 'not given' : quote(version)}`;
  }
  try {
    return satisfies(version, range) ? undefined : `it requires ${name} ${range}, but ${version} is installed`;
  } catch {
    return `requires: ${quote(range)} is not a range of versions, such as ^1.2, ~1.2.3 or ">=1 <3"`;
  }
}

/** The mod with bare names in `requires`, once their versions have been checked. */
export function withVersionsChecked(mod: Mod, mods: readonly Mod[], problems: Problem[]): Mod {
  const entries = (mod.requires ?? []).map((entry) => split(entry, mods));
  for (const [name, range] of entries) {
    const required = mods.findLast((other) => other.name === name);
    const cause = required && range !== undefined && objectionTo(required, range);
    if (cause) problems.push({ place: `mod ${mod.name}`, cause });
  }
  return entries.every(([, range]) => range === undefined) ? mod : { ...mod, requires: entries.map(([name]) => name) };
}
