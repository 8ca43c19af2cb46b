import {
  BookOpen,
  BowArrow,
  CircleHelp,
  Gift,
  Medal,
  Package,
  Shirt,
  Sword,
  Tent,
  UserPlus,
  Wand,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Game } from '../../game/index.ts';
import { nameIn } from '../adventure/names.tsx';
import type { Drawing } from '../parts/drawing.tsx';
import { Picture } from '../parts/drawing.tsx';
import { FileIcon } from '../parts/file-icon.tsx';
import { ITEM_DRAWINGS } from './item-drawings.ts';
import './item-icon.css';

const WEAPONS = new Map([
  ['attack', BowArrow],
  ['utility', Wand],
]);

const KINDS = new Map([
  ['weapon', Sword],
  ['armour', Shirt],
  ['accessory', Medal],
  ['book', BookOpen],
  ['supplies', Tent],
  ['loot', Package],
  ['chest', Gift],
  ['hero', UserPlus],
]);

export function rarityColor(game: Game, rarity: string | undefined): string | undefined {
  return rarity === undefined ? undefined : game.rarities.find(rarity)?.color;
}

export function itemName(game: Game, item: string, rarity: string | undefined): string {
  const name = nameIn(game, 'items', item);
  return rarity === undefined ? name : `${nameIn(game, 'rarities', rarity)} ${name}`;
}

interface KindProps {
  readonly kind?: string;
  readonly role?: string;
  readonly color?: string;
  /** In place of the kind's icon. */
  readonly drawing?: Drawing;
  /** In place of either, if the icons table has it. */
  readonly id?: string;
}

export function KindIcon({ kind = '', role = '', color, drawing, id = '' }: KindProps): JSX.Element {
  const Icon = (kind === 'weapon' && WEAPONS.get(role)) || KINDS.get(kind) || CircleHelp;
  return (
    <span class="item-icon" data-kind={kind} style={{ color }}>
      <FileIcon id={id}>
        {drawing ? (
          <Picture drawing={drawing} class="item-drawing" width="82%" />
        ) : (
          <Icon size="62%" aria-hidden="true" />
        )}
      </FileIcon>
    </span>
  );
}

export function ItemIcon({ game, item, rarity }: { game: Game; item: string; rarity?: string }): JSX.Element {
  const ware = game.wares.find(item);
  return (
    <KindIcon
      id={item}
      kind={ware?.kind}
      role={ware?.role}
      color={rarityColor(game, rarity)}
      drawing={ITEM_DRAWINGS.get(item)}
    />
  );
}
