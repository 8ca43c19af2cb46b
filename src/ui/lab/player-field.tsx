import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { decodeText } from '../../content/encoding.ts';
import { messageOf } from '../../content/problems.ts';
import { Refused } from '../../game/state/action.ts';
import { stageAtHand } from '../../lab/stage-ids.ts';
import { LARGEST_BACKUP_BYTES } from '../../save/backup.ts';
import { playerInCode } from '../../save/player-code.ts';
import { SaveRefusal } from '../../save/refusal.ts';
import { say } from '../language.ts';
import type { Bench } from './bench.ts';
import { Alert, Check, FilePicker, RemoveButton, TextField } from './fields.tsx';

const SAVE = { en: 'the save', ko: '저장 기록' };

function reasonFor(error: unknown): string {
  if (error instanceof SaveRefusal) return say(error.wording);
  return error instanceof Refused ? say(error.reason) : messageOf(error);
}

/** A backup or a party code becomes the party, and a backup brings its stage too. Returns why not, if it cannot. */
export function takeCode(bench: Bench, text: string): string | undefined {
  try {
    const { save, party = '' } = playerInCode(text);
    const atHand = save && { stage: stageAtHand(bench.lab.value.gameWith({}), save) };
    bench.change({ source: 'stage', save, party, parties: party, grades: '', levels: '', rested: false, ...atHand });
    return undefined;
  } catch (error) {
    return reasonFor(error);
  }
}

async function takeFile(bench: Bench, file: File): Promise<string | undefined> {
  try {
    if (file.size > LARGEST_BACKUP_BYTES) throw new SaveRefusal('oversized');
    return takeCode(bench, decodeText(new Uint8Array(await file.arrayBuffer())));
  } catch (error) {
    return reasonFor(error);
  }
}

export function PlayerField({ bench, canRest }: { bench: Bench; canRest: boolean }): JSX.Element {
  const { save, rested } = bench.form.value;
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string>();

  function paste(text: string): void {
    const reason = text.trim() === '' ? undefined : takeCode(bench, text);
    setFault(reason);
    setTyped(reason ? text : '');
  }

  if (save) {
    const counts = { heroes: Object.keys(save.heroes).length, gold: save.gold.toLocaleString('en') };
    return (
      <>
        <div class="lab-row lab-save">
          <p>
            {say(
              { en: 'A save with {heroes} heroes and {gold} gold', ko: '저장 기록: 영웅 {heroes}명, {gold}골드' },
              counts,
            )}
          </p>
          <RemoveButton name={say(SAVE)} onClick={() => bench.change({ save: undefined })} />
        </div>
        {canRest && (
          <Check
            label={{ en: 'Rested', ko: '먼저 회복' }}
            value={rested}
            onChange={(isOn) => bench.change({ rested: isOn })}
          />
        )}
      </>
    );
  }
  return (
    <>
      <div class="lab-row">
        <TextField
          label={{ en: 'Backup or code', ko: '백업 또는 코드' }}
          placeholder="NFSAVE…, NFPARTY…"
          value={typed}
          onChange={paste}
        />
        <FilePicker
          label={{ en: 'Backup file', ko: '백업 파일' }}
          accept=".txt,.json"
          onPick={async ([file]) => setFault(await takeFile(bench, file))}
        />
      </div>
      {fault && <Alert>{fault}</Alert>}
    </>
  );
}
