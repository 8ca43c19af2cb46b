import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { canWear, equip, GEAR_SLOTS, type GearSlot, isUsable, slotOf, unequip, wearers } from '../../game/index.ts';
import { heroName } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { PowerChange, StatChanges } from '../heroes/comparison.tsx';
import { BestGearButton } from '../heroes/party-strip.tsx';
import { powerWearing } from '../heroes/stats.ts';
import { say } from '../language.ts';
import { RankedList } from '../parts/lists.tsx';
import { Sheet } from '../parts/sheet.tsx';
import type { Session } from '../saves/session.ts';
import { GearSummary, SLOT_NAMES, Whereabouts } from './gear-summary.tsx';
import { KindIcon } from './item-icon.tsx';

interface Props {
  readonly session: Session;
  readonly heroId: string;
}

function SlotContents({ session: { game, save }, heroId, slot }: Props & { slot: GearSlot }): JSX.Element {
  const hero = save.value.heroes[heroId];
  const gearId = hero.gear[slot];
  if (gearId !== undefined) return <GearSummary game={game} gear={save.value.gear[gearId]} />;
  return (
    <>
      <KindIcon kind={slot} role={String(game.classes.find(hero.class)?.role)} color="var(--line)" />
      <span class="entry-text entry-note">
        {say({ en: '{slot}: empty', ko: '{slot} 없음' }, { slot: say(SLOT_NAMES[slot]) })}
      </span>
    </>
  );
}

function GearPicker({ session, heroId, slot, onBack }: Props & { slot: GearSlot; onBack: () => void }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const hero = save.heroes[heroId];
  const worn = useMemo(() => wearers(save), [save]);
  const ids = useMemo(() => {
    if (!isUsable(game, hero)) return [];
    return Object.entries(save.gear)
      .filter(([id, gear]) => id !== hero.gear[slot] && slotOf(game, gear.item) === slot && canWear(game, hero, gear))
      .map(([id]) => ({ id, power: powerWearing(game, save, hero, id) }))
      .sort((a, b) => b.power - a.power || Number(worn.has(a.id)) - Number(worn.has(b.id)))
      .map(({ id }) => id);
  }, [game, save, hero, slot, worn]);

  const takeOff = hero.gear[slot] !== undefined && (
    <button type="button" class="button" onClick={() => play(session, unequip, heroId, slot).then(onBack)}>
      {say({ en: 'Take off', ko: '장비 해제' })}
    </button>
  );
  const label = say({ en: 'Pick a piece to wear it', ko: '고르면 바로 장착합니다' });
  return (
    <Sheet title={`${heroName(game, hero)} · ${say(SLOT_NAMES[slot])}`} actions={takeOff} onBack={onBack}>
      <div class="entry is-worn">
        <SlotContents session={session} heroId={heroId} slot={slot} />
      </div>
      {ids.length > 0 && <h4 class="panel-heading">{label}</h4>}
      <div class="panel-scroll">
        <RankedList
          label={label}
          ids={ids}
          empty={say({
            en: 'Nothing else fits here. Monsters, chests and shops have more.',
            ko: '바꿔 낄 장비가 없습니다. 몬스터와 상자, 상점에서 구할 수 있습니다.',
          })}
          onPick={(gearId) => play(session, equip, heroId, gearId).then(onBack)}
        >
          {(gearId) => (
            <>
              <GearSummary game={game} gear={save.gear[gearId]}>
                <StatChanges game={game} save={save} hero={hero} gearId={gearId} />
                <Whereabouts game={game} save={save} gearId={gearId} wearerId={worn.get(gearId)} />
              </GearSummary>
              <PowerChange game={game} save={save} hero={hero} gearId={gearId} />
            </>
          )}
        </RankedList>
      </div>
    </Sheet>
  );
}

export function GearSlots({ session, heroId }: Props): JSX.Element {
  const [open, setOpen] = useState<GearSlot>();
  const hero = session.save.value.heroes[heroId];
  return (
    <>
      <div class="panel-bar">
        <h4 class="panel-heading">{say({ en: 'Gear', ko: '장비' })}</h4>
        {isUsable(session.game, hero) && (
          <BestGearButton session={session} heroIds={[heroId]} label={say({ en: 'Best gear', ko: '자동 장착' })} />
        )}
      </div>
      <ul class="entries gear-slots">
        {GEAR_SLOTS.map((slot) => (
          <li key={slot}>
            <button type="button" class="entry" onClick={() => setOpen(slot)}>
              {hero.gear[slot] !== undefined && <span class="visually-hidden">{say(SLOT_NAMES[slot])}:</span>}
              <SlotContents session={session} heroId={heroId} slot={slot} />
              <ChevronRight size="1.2em" aria-hidden="true" />
            </button>
          </li>
        ))}
      </ul>
      {open && <GearPicker session={session} heroId={heroId} slot={open} onBack={() => setOpen(undefined)} />}
    </>
  );
}
