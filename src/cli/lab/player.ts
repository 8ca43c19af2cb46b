import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { InputError, quote } from '../../content/problems.ts';
import type { Scope } from '../../lab/questions.ts';
import { LARGEST_BACKUP_BYTES } from '../../save/backup.ts';
import { codeNameIn } from '../../save/code.ts';
import { readPlayerCode } from '../../save/player-code.ts';
import { nameOfInput, readTextFile } from '../input.ts';

/** `--save` takes a code, or a file that holds one. */
async function readSaveOption(given: string): Promise<Pick<Scope, 'save' | 'party'>> {
  if (codeNameIn(given) && !existsSync(given)) return readPlayerCode('--save', given);
  return readPlayerCode(nameOfInput(given), await readTextFile(given, 'a backup', LARGEST_BACKUP_BYTES));
}

function readPartyOption(given: string): string {
  if (!codeNameIn(given)) {
    const isFile = extname(given) !== '' && existsSync(given);
    if (isFile) throw InputError.at('--party', `${quote(given)} is a file; give it to --save`);
    return given;
  }
  const { party } = readPlayerCode('--party', given);
  if (party === undefined) throw InputError.at('--party', 'this is a backup of a whole game; give it to --save');
  return party;
}

/** The save and the parties that the options name, with each party code written out as heroes. */
export async function playerIn(options: {
  readonly save?: string;
  readonly party?: readonly string[];
}): Promise<Pick<Scope, 'save'> & { readonly parties?: readonly string[] }> {
  const { save, party } = options.save === undefined ? {} : await readSaveOption(options.save);
  const codes = (options.party ?? []).filter(codeNameIn);
  if ((party !== undefined && options.party) || (save && codes.length > 0)) {
    throw InputError.at('--party', 'a party code is a whole party, so it goes with no other --save or --party');
  }
  return { save, parties: party === undefined ? options.party?.map(readPartyOption) : [party] };
}
