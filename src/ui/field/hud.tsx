import { Backpack, Footprints, Star } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import {
  encounterChance,
  type Game,
  membersOf,
  rankOf,
  type Save,
  stageAt,
  stakeOf,
  tileAt,
  totalStars,
} from '../../game/index.ts';
import { HealthBar } from '../adventure/health-bar.tsx';
import { Gems, Gold, heroName, lookOfHero, nameIn, Supplies } from '../adventure/names.tsx';
import { stageTitle } from '../adventure/stage-text.ts';
import { say } from '../language.ts';
import { Portrait } from '../parts/portrait.tsx';

interface Props {
  readonly game: Game;
  readonly save: Save;
}

function Underfoot({ game, save: { place, depth } }: Props): JSX.Element {
  const tile = tileAt(game, place.region, place);
  const stage = stageAt(game, place.region, place);
  const chance = encounterChance(game, place.region, place);
  const danger = chance > 0 ? { en: '{chance}% a step', ko: '걸음마다 조우 {chance}%' } : { en: 'safe', ko: '안전' };
  return (
    <p class="pill underfoot" data-look={chance > 0 ? tile?.look : undefined}>
      <b>{nameIn(game, 'regions', place.region)}</b>
      <Footprints size="1em" aria-hidden="true" />
      {stage ? stageTitle(game, stage) : nameIn(game, 'tiles', tile?.id ?? '')} · {say(danger, { chance })}
      {depth > 0 && ` · ${say({ en: 'depth {depth}', ko: '깊이 {depth}' }, { depth })}`}
    </p>
  );
}

export function Purse({ game, save, children }: Props & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="hud-top">
      <p class="pill">
        <Gold amount={save.gold} />
        <Gems amount={save.gems} />
        <Supplies amount={save.supplies} />
      </p>
      <p class="pill">
        <span class="amount">
          <Star size="1.1em" color="#ffcf4d" fill="#ffcf4d" role="img" aria-label={say({ en: 'Stars', ko: '별' })} />
          {totalStars(save)}
        </span>
        {nameIn(game, 'ranks', rankOf(game, save).id)}
      </p>
      {children}
      <Underfoot game={game} save={save} />
    </div>
  );
}

export function PartyStrip({ game, save, onOpen }: Props & { onOpen(heroId: string): void }): JSX.Element {
  return (
    <div class="dock-party">
      {membersOf(game, save).map(({ id, hero, hp, sheet }) => (
        <button key={id} type="button" data-fallen={hp === 0} onClick={() => onOpen(id)}>
          <span class="visually-hidden">{`${heroName(game, hero)}, HP ${hp}/${sheet.maxHp}, `}</span>
          <span class="party-face">
            <Portrait look={lookOfHero(game, hero)} />
          </span>
          <small class="party-level">Lv{hero.level}</small>
          <HealthBar hp={hp} maxHp={sheet.maxHp} />
        </button>
      ))}
    </div>
  );
}

export function PackButton({ game, save, onOpen }: Props & { onOpen(): void }): JSX.Element {
  const stake = stakeOf(game, save);
  const isEmpty = save.pack.gold === 0 && stake.itemsCarried === 0;
  const things =
    stake.items === 1 ? { en: '1 item', ko: '아이템 1개' } : { en: '{items} items', ko: '아이템 {items}개' };
  return (
    <button type="button" class="button stacked pack-button" onClick={onOpen}>
      <span>
        {!isEmpty && <Gold amount={save.pack.gold} />}
        <span class="amount">
          <Backpack size="1.1em" aria-hidden="true" />
          <span class={isEmpty ? undefined : 'visually-hidden'}>{say({ en: 'Bag', ko: '가방' })}</span>
          {!isEmpty && stake.itemsCarried}
        </span>
      </span>
      <small data-at-stake={!isEmpty}>
        {say(
          isEmpty
            ? { en: 'Nothing at stake', ko: '잃을 것 없음' }
            : { en: 'At stake: {gold} gold', ko: '전멸 시 −{gold}골드' },
          stake,
        )}
      </small>
      {stake.items > 0 && <small data-at-stake>+ {say(things, stake)}</small>}
    </button>
  );
}
