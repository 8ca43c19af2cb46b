import { InputError } from '../content/problems.ts';
import { Refused } from '../game/state/action.ts';
import { writeParty } from '../lab/party.ts';
import type { Scope } from '../lab/questions.ts';
import { decodeBackup } from './backup.ts';
import { codeNameIn } from './code.ts';
import { decodeParty } from './party-code.ts';
import { SaveRefusal } from './refusal.ts';

/** What a backup or a party code gives a question of the lab. Throws a `SaveRefusal` or a `Refused`. */
export function playerInCode(text: string): Pick<Scope, 'save' | 'party'> {
  return codeNameIn(text) === 'PARTY' ? { party: writeParty(decodeParty(text), true) } : { save: decodeBackup(text) };
}

/** The same, as bad input of a command. */
export function readPlayerCode(place: string, text: string): Pick<Scope, 'save' | 'party'> {
  try {
    return playerInCode(text);
  } catch (error) {
    throw error instanceof SaveRefusal || error instanceof Refused ? InputError.at(place, error.message) : error;
  }
}
