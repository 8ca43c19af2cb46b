import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  canWear,
  equip,
  isInTown,
  isUsable,
  sellGear,
  sellPriceOf,
  slotOf,
  unequip,
  wearers,
} from '../../game/index.ts';
import { Gold, heroName } from '../adventure/names.tsx';
import { play, toast } from '../adventure/play.ts';
import { PowerChange, StatChanges } from '../heroes/comparison.tsx';
import { HeroSummary } from '../heroes/hero-summary.tsx';
import { say } from '../language.ts';
import { RankedList } from '../parts/lists.tsx';
import { Sheet } from '../parts/sheet.tsx';
import type { Session } from '../saves/session.ts';
import { GearSummary, Whereabouts } from './gear-summary.tsx';
import { itemName } from './item-icon.tsx';

interface Props {
  readonly session: Session;
  readonly gearId: string;
  /** It then says so, and is not offered for sale. */
  readonly isJustBought?: boolean;
  readonly onBack: () => void;
}

/** One piece: who could wear it and what it would change for them, and its price in a town. */
export function GearSheet({ session, gearId, isJustBought, onBack }: Props): JSX.Element | null {
  const { game } = session;
  const save = session.save.value;
  const gear = save.gear[gearId];
  const wearerId = useMemo(() => wearers(save).get(gearId), [save, gearId]);
  const heroIds = useMemo(() => {
    const { heroes, party } = save;
    const byStrength = Object.keys(heroes).sort(
      (a, b) => heroes[b].grade - heroes[a].grade || heroes[b].level - heroes[a].level,
    );
    const partyFirst = new Set([...party.map(({ hero }) => hero), ...byStrength]);
    return [...partyFirst].filter(
      (id) => gear && id !== wearerId && isUsable(game, heroes[id]) && canWear(game, heroes[id], gear),
    );
  }, [game, save, gear, wearerId]);
  // It has just been sold.
  if (!gear) return null;

  async function putOn(heroId: string): Promise<void> {
    if (!(await play(session, equip, heroId, gearId))) return;
    toast(
      say({ en: 'Now worn by {name}.', ko: '{name}에게 장착했습니다.' }, { name: heroName(game, save.heroes[heroId]) }),
    );
    onBack();
  }

  const price = sellPriceOf(game, gear.item, gear.rarity);
  const slot = slotOf(game, gear.item);
  const actions = (
    <>
      {wearerId !== undefined && slot && (
        <button type="button" class="button" onClick={() => play(session, unequip, wearerId, slot).then(onBack)}>
          {say({ en: 'Take off', ko: '장비 해제' })}
        </button>
      )}
      {wearerId === undefined && !isJustBought && price > 0 && isInTown(game, save) && (
        <button type="button" class="button" onClick={() => play(session, sellGear, [gearId]).then(onBack)}>
          {say({ en: 'Sell', ko: '판매' })} <Gold amount={price} sign="+" />
        </button>
      )}
    </>
  );
  const label = say({ en: 'Pick who wears it', ko: '장착할 영웅을 고르세요' });
  return (
    <Sheet
      title={isJustBought ? say({ en: 'It is yours!', ko: '구매했습니다!' }) : itemName(game, gear.item, gear.rarity)}
      isTitleHidden={!isJustBought}
      actions={actions}
      onBack={onBack}
    >
      <div class="entry is-worn">
        <GearSummary game={game} gear={gear}>
          <Whereabouts game={game} save={save} gearId={gearId} wearerId={wearerId} />
        </GearSummary>
      </div>
      {heroIds.length > 0 && <h4 class="panel-heading">{label}</h4>}
      <div class="panel-scroll">
        <RankedList
          label={label}
          ids={heroIds}
          onPick={putOn}
          empty={say({ en: 'There is no hero to give it to.', ko: '이 장비를 줄 수 있는 영웅이 없습니다.' })}
        >
          {(id) => (
            <>
              <HeroSummary game={game} save={save} heroId={id}>
                <StatChanges game={game} save={save} hero={save.heroes[id]} gearId={gearId} />
              </HeroSummary>
              <PowerChange game={game} save={save} hero={save.heroes[id]} gearId={gearId} />
            </>
          )}
        </RankedList>
      </div>
    </Sheet>
  );
}
