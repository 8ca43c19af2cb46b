import { BedDouble } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import type { Game } from '../../game/game.ts';
import { tabOfActivity } from '../activities/activity-screen.tsx';
import { activitiesIn } from '../activities/entries.ts';
import { Trailhead } from '../challenges/art.tsx';
import { ARENA, GATE } from '../challenges/buildings.ts';
import { ALTAR_TABS, Altar } from '../collection/altar.tsx';
import { GUILD } from '../guild/building.tsx';
import { HeroesPanel } from '../heroes/heroes-panel.tsx';
import { say } from '../language.ts';
import { FileIcon } from '../parts/file-icon.tsx';
import type { DialogProps } from '../parts/sheet.tsx';
import { Shop } from '../shop/shop.tsx';
import type { FeatureTab } from './feature-building.tsx';
import { Stagecoach } from './stagecoach.tsx';
import { House, Stall, Wagon } from './town-art.tsx';

interface Facade {
  readonly id: string;
  readonly name: Wording;
  readonly purpose: Wording;
  /** Drawn in a `Scene`. */
  readonly Art: ComponentType;
}

/** One with `tabs` appears once any of their features is open. A page's `onClose` leaves the town's dialog altogether. */
export type Building = Facade &
  (
    | { readonly Inside: ComponentType<DialogProps> }
    | {
        readonly tabs: readonly FeatureTab[];
        /** For an activity that is on the title screen too: it opens as it does from there. */
        readonly opensScreen?: boolean;
      }
  );

function Inn({ session }: DialogProps): JSX.Element {
  return (
    <>
      <p class="inn-notice with-icon">
        <BedDouble size="1.2em" aria-hidden="true" />
        {say({ en: 'Arriving healed and revived everyone.', ko: '마을에 도착해 모두 회복하고 되살아났습니다.' })}
      </p>
      <HeroesPanel session={session} />
    </>
  );
}

const OURS: readonly Building[] = [
  {
    id: 'shop',
    name: { en: 'Shop', ko: '상점' },
    purpose: {
      en: 'Buy gear, books and supplies. Sell what you found.',
      ko: '장비와 스킬북, 보급품을 사고 전리품을 팝니다.',
    },
    Art: Stall,
    Inside: Shop,
  },
  {
    id: 'inn',
    name: { en: 'Inn', ko: '여관' },
    purpose: {
      en: 'Everyone is rested. Choose who sets out next.',
      ko: '모두 푹 쉬었습니다. 함께 떠날 영웅을 고르세요.',
    },
    Art: () => <House roof="#3f6fc4" />,
    Inside: Inn,
  },
  {
    id: 'altar',
    name: { en: 'Altar', ko: '제단' },
    purpose: { en: 'Call new heroes and build your collection.', ko: '새 영웅을 불러 모읍니다.' },
    Art: Altar,
    tabs: ALTAR_TABS,
  },
  GATE,
  ARENA,
  GUILD,
  {
    id: 'coach',
    name: { en: 'Coach', ko: '마차' },
    purpose: { en: 'A free and safe ride to another town.', ko: '다른 마을까지 무료로 안전하게 데려다줍니다.' },
    Art: Wagon,
    Inside: Stagecoach,
  },
];

function buildingOfMod(game: Game, id: string): Building {
  const { name, about } = game.features.get(id);
  const Art = (): JSX.Element => (
    <>
      <House roof="#c9584a" />
      <foreignObject x="4" y="50" width="50" height="50" style={{ fontSize: '50px', lineHeight: 1 }}>
        <FileIcon id={String(game.activities.get(id)?.definition.name)} />
      </foreignObject>
    </>
  );
  const opensScreen = activitiesIn(game, 'title').includes(id);
  return {
    id,
    name,
    purpose: about,
    Art: id === 'expedition' ? Trailhead : Art,
    tabs: [tabOfActivity(id)],
    opensScreen,
  };
}

const towns = new WeakMap<Game, readonly Building[]>();

/** An activity that has no place in one of ours gets a house of its own. */
export function buildingsOf(game: Game): readonly Building[] {
  if (!towns.has(game)) {
    const housed = tabsOf(OURS).map(({ feature }) => feature);
    const added = activitiesIn(game, 'town').filter((id) => !housed.includes(id));
    towns.set(game, [...OURS, ...added.map((id) => buildingOfMod(game, id))]);
  }
  return towns.get(game) ?? OURS;
}

export const tabsOf = (buildings: readonly Building[]): FeatureTab[] =>
  buildings.flatMap((each) => ('tabs' in each ? each.tabs : []));
