import type { UnitFile } from '../../sim/input/battle-file.ts';
import type { Game } from '../game.ts';
import { slotOf } from '../items/gear.ts';
import type { Champion, Gear, Hero, Save } from '../state/save.ts';
import { type HeroKind, newHero } from './heroes.ts';
import { membersOf } from './party.ts';

/** A hero as the lab describes one. What is left out is as for a new hero. */
export interface Recruit extends HeroKind {
  readonly level: number;
  readonly cell: number;
  readonly skillLevel?: number;
  readonly enhance?: number;
  readonly gear?: readonly Gear[];
  /** On top of gear and the town, as a party code has them. */
  readonly bonuses?: Champion['bonuses'];
  /** The id of the hero of a save whom it stands for. */
  readonly hero?: string;
}

export function recruitOf(save: Save, id: string, cell: number): Recruit {
  const { class: heroClass, palette, grade, level, skillLevel, enhance, gear } = save.heroes[id];
  const worn = Object.values(gear).map((piece) => save.gear[piece]);
  return { class: heroClass, palette, grade, level, cell, skillLevel, enhance, gear: worn, hero: id };
}

export const recruitsOf = (save: Save): Recruit[] => save.party.map(({ hero, cell }) => recruitOf(save, hero, cell));

/** The save with these as its party, and the one at `leader` put first. It is only to be fought with. */
export function withRecruits(game: Game, save: Save, recruits: readonly Recruit[], leader = 0): Save {
  const heroes = { ...save.heroes };
  const pieces = { ...save.gear };
  const party = recruits.map((recruit, index) => {
    const { hero: id = `recruit${index}`, cell, gear = [], bonuses: _bonuses, ...traits } = recruit;
    const worn: Hero['gear'] = {};
    for (const piece of gear) {
      const slot = slotOf(game, piece.item);
      if (!slot) continue;
      const own = save.heroes[id]?.gear[slot];
      worn[slot] = own && JSON.stringify(save.gear[own]) === JSON.stringify(piece) ? own : `${id} ${slot}`;
      pieces[worn[slot]] = piece;
    }
    heroes[id] = { ...(save.heroes[id] ?? newHero(traits)), ...traits, gear: worn };
    return { hero: id, cell };
  });
  return { ...save, heroes, gear: pieces, party: [party[leader], ...party.toSpliced(leader, 1)] };
}

/**
 * The party of `withRecruits` as the game fields it, in the recruits' order. Each has its class as its id, numbered when
 * repeated.
 */
export function unitsOfRecruits(game: Game, fielded: Save, recruits: readonly Recruit[], leader = 0): UnitFile[] {
  const ordered = [recruits[leader], ...recruits.toSpliced(leader, 1)];
  const extras = ordered.map(({ bonuses = {} }) =>
    game.bonuses.all.map(({ id }) => ({ bonus: id, amount: bonuses[id] ?? 0 })),
  );
  const [first, ...others] = membersOf(game, fielded, extras).map(({ sheet, cell, hp }) => ({
    ...sheet,
    cell,
    ...(hp < sheet.maxHp && { hp }),
  }));
  return others.toSpliced(leader, 0, first);
}
