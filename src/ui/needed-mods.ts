import { InputError, quote } from '../content/problems.ts';
import type { Engine } from '../sim/engine.ts';
import type { BattleFile } from '../sim/input/battle-file.ts';
import { usersMods } from '../sim/replay/replay.ts';
import type { Replay } from '../sim/replay/replay-format.ts';
import { say } from './language.ts';
import { toast } from './parts/toast.tsx';

const NEEDED = {
  en: 'This link needs the mod {mods}, which this game does not have. A link never installs one.',
  ko: '이 링크에는 {mods} 모드가 필요하지만 이 게임에는 없습니다. 링크는 모드를 설치하지 않습니다.',
};

const RECORDED = {
  en: 'This was recorded with the mod {mods}. Without it, it can be watched but not fought again.',
  ko: '{mods} 모드로 기록된 리플레이입니다. 모드가 없으면 볼 수만 있고 다시 싸울 수는 없습니다.',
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

function absentAmong({ mods }: Engine, names: readonly string[]): string {
  const absent = names.filter((name) => name !== '' && !mods.some((mod) => mod.name === name));
  return absent.map((name) => quote(name)).join(', ');
}

export function refuseWithoutMods(engine: Engine, parameters: URLSearchParams): void {
  const mods = absentAmong(engine, parameters.get('mods')?.split(',') ?? []);
  if (mods) throw InputError.at('', say(NEEDED, { mods }));
}

/** A replay holds its own events, so it is shown all the same. */
export function tellOfAbsentMods(engine: Engine, replay: Replay): void {
  const mods = absentAmong(engine, replay.mods);
  if (mods) toast(say(RECORDED, { mods }));
}
