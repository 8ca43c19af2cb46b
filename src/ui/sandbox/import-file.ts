import { decodeText } from '../../content/encoding.ts';
import { LARGEST_BATTLE_BYTES, parseJson } from '../../content/json.ts';
import { InputError } from '../../content/problems.ts';
import type { BattleFile } from '../../sim/battle-file.ts';
import { isReplay, LARGEST_REPLAY_BYTES, readReplay } from '../../sim/replay.ts';
import type { Replay } from '../../sim/replay-format.ts';

export type Imported = { readonly battle: BattleFile } | { readonly replay: Replay };

function checkSize(file: File, largest: number): void {
  if (file.size > largest) throw InputError.at('', `the file is larger than ${largest / 2 ** 20} MiB`);
}

/** What browsers call EUC-KR is all of CP949. */
function decodeCp949(bytes: Uint8Array): string {
  return new TextDecoder('euc-kr').decode(bytes);
}

/** Reads a battle file or a replay. What a battle file says is left for the engine to check. */
export async function importFile(file: File): Promise<Imported> {
  checkSize(file, LARGEST_REPLAY_BYTES);
  const json = parseJson(decodeText(new Uint8Array(await file.arrayBuffer()), decodeCp949));
  if (isReplay(json)) return { replay: readReplay(json) };
  checkSize(file, LARGEST_BATTLE_BYTES);
  return { battle: json as BattleFile };
}
