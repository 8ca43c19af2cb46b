import { Backpack, Landmark, Medal } from 'lucide-preact';
import type { JSX } from 'preact';
import { fieldOf, type Game, membersOf, rankOf, type Save, stakeOf, totalStars } from '../../game/index.ts';
import { noGains } from '../../game/items/carried-loot.ts';
import { Gems, Gold, nameIn, Supplies } from '../adventure/names.tsx';
import { say } from '../language.ts';
import { Gauge } from '../parts/controls.tsx';
import { type DialogProps, PanelDialog } from '../parts/sheet.tsx';
import { Split } from '../parts/split.tsx';
import { GainsList } from './gains-list.tsx';
import { GearShelf } from './gear-shelf.tsx';
import { ItemSummary } from './item-summary.tsx';

interface Props {
  readonly game: Game;
  readonly save: Save;
}

function Pack({ game, save }: Props): JSX.Element {
  const stake = stakeOf(game, save);
  const isEmpty = save.pack.gold + save.pack.gear.length + Object.keys(save.pack.items).length === 0;
  const cost =
    stake.items > 0
      ? {
          en: 'A wipe would cost {gold} gold and {items} of the {itemsCarried} things that nobody wears, picked by luck.',
          ko: '전멸하면 {gold}골드와, 착용하지 않은 아이템 {itemsCarried}개 중 {items}개를 무작위로 잃습니다.',
        }
      : {
          en: 'A wipe would cost {gold} gold and no items.',
          ko: '전멸하면 {gold}골드를 잃습니다. 아이템은 잃지 않습니다.',
        };
  return (
    <section class="panel-box">
      <h3 class="panel-heading">
        <Backpack size="1.2em" color="var(--enemy)" aria-hidden="true" />
        {say({ en: 'Carried', ko: '운반 중' })}
      </h3>
      <GainsList game={game} save={save} gains={{ ...noGains(), ...save.pack }} />
      {!isEmpty && <p class="panel-warning">{say(cost, stake)}</p>}
      <p class="panel-note">
        {isEmpty && `${say({ en: 'Empty.', ko: '비어 있습니다.' })} `}
        {say({
          en: 'What the party finds is at stake until it reaches a town.',
          ko: '길에서 얻은 것은 마을에 도착해야 안전해집니다.',
        })}
      </p>
    </section>
  );
}

function Stores({ game, save }: Props): JSX.Element {
  return (
    <section class="panel-box">
      <h3 class="panel-heading">
        <Landmark size="1.2em" color="var(--good)" aria-hidden="true" />
        {say({ en: 'Safe', ko: '안전한 재산' })}
        <span class="panel-purse">
          <Gold amount={save.gold} />
          <Gems amount={save.gems} />
          <Supplies amount={save.supplies} />
        </span>
      </h3>
      <p class="panel-note">
        {say({
          en: 'Heroes, experience and worn gear are never lost either.',
          ko: '영웅과 경험치, 착용한 장비도 잃지 않습니다.',
        })}
      </p>
      <ul class="entries stores">
        {Object.entries(save.items).map(([item, count]) => (
          <li key={item} class="entry">
            <ItemSummary game={game} item={item} count={count} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Rank({ game, save }: Props): JSX.Element {
  const rank = rankOf(game, save);
  const stars = totalStars(save);
  const next = game.ranks.find((each) => each.stars > stars);
  const party = membersOf(game, save).reduce(
    (sum, { sheet }) => sum + fieldOf(game, sheet, 'luck') + fieldOf(game, sheet, 'dropBonus'),
    0,
  );
  return (
    <section class="panel-box">
      <h3 class="panel-heading">
        <Medal size="1.2em" color="var(--gold)" aria-hidden="true" />
        {say({ en: 'Rank: {name}', ko: '랭크: {name}' }, { name: nameIn(game, 'ranks', rank.id) })}
        <span class="panel-purse grade-stars">{next ? `★ ${stars} / ${next.stars}` : `★ ${stars}`}</span>
      </h3>
      <Gauge
        share={next ? Math.max(0, stars - rank.stars) / Math.max(1, next.stars - rank.stars) : 1}
        color="var(--gold)"
      />
      <p>
        {say(
          {
            en: 'Drops +{total}%: {rank} from rank, {party} from the party’s luck and bonuses.',
            ko: '드롭률 +{total}% (랭크 {rank}, 파티의 행운과 보너스 {party})',
          },
          { total: rank.rankBonus + party, rank: rank.rankBonus, party },
        )}
      </p>
      <p class="panel-note">
        {next
          ? say(
              {
                en: 'Next: {name} at {stars} stage stars, with drops +{bonus}% from rank.',
                ko: '다음 랭크 {name}: 스테이지 별 {stars}개, 랭크 드롭률 +{bonus}%',
              },
              { name: nameIn(game, 'ranks', next.id), stars: next.stars, bonus: next.rankBonus },
            )
          : say({ en: 'There is no higher rank.', ko: '가장 높은 랭크입니다.' })}
      </p>
    </section>
  );
}

export function BagDialog({ session, onClose }: DialogProps): JSX.Element {
  const state = { game: session.game, save: session.save.value };
  const overview = { en: 'Loot and rank', ko: '짐과 랭크' };
  return (
    <PanelDialog title={say({ en: 'Bag', ko: '가방' })} onClose={onClose}>
      <Split names={[overview, { en: 'Gear', ko: '장비' }]}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section class="panel-scroll" tabIndex={0} aria-label={say(overview)}>
          <Pack {...state} />
          <Rank {...state} />
          <Stores {...state} />
        </section>
        <GearShelf session={session} />
      </Split>
    </PanelDialog>
  );
}
