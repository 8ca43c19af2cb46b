import { choice, defineTable, flag, namedColumns, optional, ROLES, reference, text, whole } from '../../core-api.ts';
import { MOST_GRADES } from '../../mods/presentation.ts';

export const GEAR_SLOTS = ['weapon', 'armour', 'accessory'] as const;

/** By line: percents of a hero's stat; points of a unit field; percents of something that only the town raises. */
export const BONUSES = [
  ...(['maxHp', 'attack', 'defense'] as const),
  ...(['critChance', 'critDamage', 'dodge', 'reduction', 'dropBonus', 'luck', 'attackSpeed'] as const),
  ...(['gold', 'exp', 'camp', 'patrol'] as const),
] as const;

export const bonusCell = choice(BONUSES);
export const amountOfGold = whole(0, 1e9);

/** `least` and `most` bound a bonus that is rolled as an option of gear. With `most` at 0 it never is. */
export const bonusesTable = defineTable({
  name: 'bonuses',
  ordered: true,
  columns: { ...namedColumns, id: bonusCell, least: whole(0, 100), most: whole(0, 100) },
  requiredIds: BONUSES,
  check({ least, most }, complain) {
    if (most < least) complain('most', `${most} is below least, ${least}`);
  },
});

export const raritiesTable = defineTable({
  name: 'rarities',
  ordered: true,
  columns: {
    ...namedColumns,
    color: text(),
    weight: whole(1, 1e6),
    /** Percent of the ware's own bonus, and of its price. */
    power: whole(1, 1000),
    price: whole(1, 1e5),
    options: whole(0, BONUSES.length),
    sold: optional(flag(), false),
  },
  requiredIds: ['common'],
});

/** What an item is good for. An item without a row is kept, and has no use. */
export const waresTable = defineTable({
  name: 'wares',
  key: 'item',
  columns: {
    item: reference('items'),
    kind: choice([...GEAR_SLOTS, 'loot', 'book', 'supplies', 'hero', 'chest']),
    /** Only heroes of this role can wear it. */
    role: optional(choice(ROLES)),
    bonus: optional(bonusCell),
    /** Of the bonus; for a hero, the grade. */
    amount: optional(whole(0, 1000), 0),
    price: optional(amountOfGold, 0),
    /** Sold in the town of this region and of later ones. */
    soldFrom: optional(reference('regions', 'region')),
  },
  check({ kind, bonus, amount, price, soldFrom }, complain) {
    const isGear = GEAR_SLOTS.some((slot) => slot === kind);
    if (isGear !== (bonus !== undefined)) complain('bonus', 'gear needs a bonus, and nothing else can have one');
    if (kind === 'hero' && (amount < 1 || amount > MOST_GRADES))
      complain('amount', `expected the grade, from 1 to ${MOST_GRADES}`);
    if (soldFrom !== undefined && price === 0) complain('price', 'what a shop sells needs a price');
  },
});
