import { InputError, quote } from '../content/problems.ts';
import type { Engine } from '../sim/engine.ts';
import type { BattleFile } from '../sim/input/battle-file.ts';
import { usersMods } from '../sim/replay/replay.ts';
import { say } from './language.ts';

const NEEDED = {
  en: 'This link needs the mod {mods}, which this game does not have. A link never installs one.',
  ko: '이 링크에는 {mods} 모드가 필요하지만 이 게임에는 없습니다. 링크는 모드를 설치하지 않습니다.',
};

/** For a link to a battle: the users' mods that it may depend on. */
export function modsParameter(engine: Engine, battle: BattleFile): { mods?: string } {
  const installed = usersMods(engine);
  if (installed.length === 0) return {};
  const text = JSON.stringify(battle);
  const [result] = engine.runAll([battle]);
  const active = result instanceof Error ? installed : engine.record(battle).mods;
  const needed = engine.mods.filter(({ name, rows = {}, patches }) => {
    const isNamed = Object.values(rows).some((added) => added.some(({ id }) => text.includes(JSON.stringify(id))));
    const isAlwaysOn = engine.catalog.unconditional.some((mod) => mod.name === name);
    return installed.includes(name) && (active.includes(name) || isNamed || isAlwaysOn || patches);
  });
  return needed.length > 0 ? { mods: needed.map(({ name }) => name).join(',') } : {};
}

export function refuseWithoutMods({ mods }: Engine, parameters: URLSearchParams): void {
  const missing = (parameters.get('mods')?.split(',') ?? []).filter((name) => !mods.some((mod) => mod.name === name));
  if (missing.length > 0) throw InputError.at('', say(NEEDED, { mods: missing.map((name) => quote(name)).join(', ') }));
}
