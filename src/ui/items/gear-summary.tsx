import type { ComponentChildren, JSX } from 'preact';
import { bonusesOfGear, type Game, type Gear, type Save, slotOf } from '../../game/index.ts';
import { bonusText, heroName } from '../adventure/names.tsx';
import { UNAVAILABLE } from '../heroes/hero-summary.tsx';
import { say } from '../language.ts';
import { ItemIcon, itemName, rarityColor } from './item-icon.tsx';

export const SLOT_NAMES = {
  weapon: { en: 'Weapon', ko: '무기' },
  armour: { en: 'Armour', ko: '방어구' },
  accessory: { en: 'Accessory', ko: '장신구' },
};

interface SummaryProps {
  readonly game: Game;
  readonly gear: Gear;
  /** Listed after the bonuses. */
  readonly more?: string;
  readonly children?: ComponentChildren;
}

/** The inside of a list's entry. `children` go under the bonuses. */
export function GearSummary({ game, gear, more, children }: SummaryProps): JSX.Element {
  const bonuses = bonusesOfGear(game, gear).map((bonus) => bonusText(game, bonus));
  if (more) bonuses.push(more);
  // A line breaks between bonuses, never between a name and its amount.
  const text = bonuses.map((bonus) => bonus.replaceAll(' ', '\u00a0')).join('\u00a0· ');
  return (
    <>
      <ItemIcon game={game} item={gear.item} rarity={gear.rarity} />
      <span class="entry-text">
        <b class="entry-name" style={{ color: rarityColor(game, gear.rarity) }}>
          {itemName(game, gear.item, gear.rarity)}
        </b>
        <span class="entry-note">{slotOf(game, gear.item) ? text : say(UNAVAILABLE)}</span>
        {children}
      </span>
    </>
  );
}

interface Props {
  readonly game: Game;
  readonly save: Save;
  readonly gearId: string;
  readonly wearerId: string | undefined;
}

/** Who wears a piece, and whether it has yet to reach a town. */
export function Whereabouts({ game, save, gearId, wearerId }: Props): JSX.Element | null {
  const isCarried = save.pack.gear.includes(gearId);
  if (!isCarried && wearerId === undefined) return null;
  return (
    <span class="entry-line">
      {wearerId !== undefined && (
        <span class="label">
          {say({ en: 'Worn by {name}', ko: '{name} 착용 중' }, { name: heroName(game, save.heroes[wearerId]) })}
        </span>
      )}
      {isCarried && <span class="label is-risk">{say({ en: 'Carried', ko: '운반 중' })}</span>}
    </span>
  );
}
