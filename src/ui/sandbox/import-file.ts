import { decodeText } from '../../content/encoding.ts';
import { LARGEST_BATTLE_BYTES, parseJson } from '../../content/json.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { LARGEST_REPLAY_BYTES, type Replay } from '../../sim/replay/replay-format.ts';
import { isReplay, readReplay } from '../../sim/replay/replay-schema.ts';
import { orDamaged, Unreadable } from '../../sim/replay/unreadable.ts';

export type Imported = { readonly battle: BattleFile } | { readonly replay: Replay };

function checkSize(file: File, largest: number): void {
  if (file.size > largest) throw new Unreadable('oversized', '', `the file is larger than ${largest / 2 ** 20} MiB`);
}

/** Reads a battle file or a replay. What a battle file says is left for the engine to check. */
export async function importFile(file: File): Promise<Imported> {
  checkSize(file, LARGEST_REPLAY_BYTES);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const json = orDamaged(() => parseJson(decodeText(bytes)));
  if (isReplay(json)) return { replay: readReplay(json) };
  checkSize(file, LARGEST_BATTLE_BYTES);
  return { battle: json as BattleFile };
}
