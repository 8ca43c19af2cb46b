import { hashOf } from '../content/hash.ts';
import { InputError, quote } from '../content/problems.ts';
import type { Game } from '../game/game.ts';
import { isUsable } from '../game/heroes/heroes.ts';
import { restoreHeroes } from '../game/heroes/party.ts';
import { action } from '../game/state/action.ts';
import { missingMods, newSave, reconcile } from '../game/state/new-save.ts';
import type { Save } from '../game/state/save.ts';
import type { Player } from './scenarios.ts';

const blankSaves = new WeakMap<Game, Save>();

/** A new game without its heroes, for a party that has no save. */
export function blankSave(game: Game): Save {
  const save = blankSaves.get(game) ?? { ...newSave(game, 0), heroes: {}, party: [] };
  blankSaves.set(game, save);
  return save;
}

export const saveOf = (game: Game, player: Player | undefined): Save => player?.save ?? blankSave(game);

export const rested = action((_game, draft) => restoreHeroes(draft, draft.party));

export const playerWith = (save: Save): Player => ({ hash: hashOf(save), save });

/** The save as the game would open it. The game would bench a hero whom it does not know, and that is no longer this party. */
export function openSave(game: Game, save: Save): Save {
  const stranger = save.party.map(({ hero }) => save.heroes[hero]).find((hero) => !isUsable(game, hero));
  if (stranger) {
    const mods = missingMods(game, save).map(quote).join(', ');
    const advice = mods ? `it was played with the mod ${mods}; add it with --mod` : 'give its tables with --data';
    throw InputError.at(
      'save',
      `its party has a ★${stranger.grade} ${quote(stranger.class)}, which this game lacks: ${advice}`,
    );
  }
  const { report: _report, steering: _steering, ...opened } = reconcile(game, save);
  return opened;
}

/** For `JSON.stringify`. A player's hash stands for the save, which may be large. */
export function withoutSaves(key: string, value: unknown): unknown {
  const isPlayer = key === 'player' && typeof value === 'object' && value !== null && 'hash' in value;
  return isPlayer ? { hash: value.hash } : value;
}
