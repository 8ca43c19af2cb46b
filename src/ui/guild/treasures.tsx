import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import type { Treasure } from '../../game/game.ts';
import {
  buyChest,
  chestsOwned,
  isSetComplete,
  openFoundChests,
  ownedTreasure,
  treasureAmounts,
  treasureUpgrade,
  upgradeTreasure,
} from '../../game/long-game.ts';
import { isChestOfUse } from '../../game/town/treasures.ts';
import { bonusText, Gems, Gold, nameIn } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { ActionButton, Scroller } from '../challenges/parts.tsx';
import { PartyGain } from '../heroes/real-gain.tsx';
import { say } from '../language.ts';
import { Gauge } from '../parts/controls.tsx';
import type { DialogProps } from '../parts/sheet.tsx';
import type { Session } from '../saves/session.ts';
import { playSound } from '../sound/sound.ts';
import './guild.css';
import { TreasureArt } from './treasure-art.tsx';

interface Props {
  readonly session: Session;
  readonly treasure: Treasure;
}

const FEATS: Readonly<Record<Treasure['feat'], Wording>> = {
  victories: { en: 'Victories', ko: '승리' },
  kills: { en: 'Enemies felled', ko: '적 처치' },
  criticals: { en: 'Critical hits', ko: '치명타' },
  bosses: { en: 'Bosses felled', ko: '보스 처치' },
  flawless: { en: 'Flawless wins', ko: '전원 생존 승리' },
};
const ODDS = {
  en: 'A chest holds one of the {kinds} treasures, each at {percent}%. A repeat is a copy for upgrades.',
  ko: '상자에서 보물 {kinds}종이 각각 {percent}% 확률로 나옵니다. 중복은 강화 재료가 됩니다.',
};

function Growth({ session, treasure }: Props): JSX.Element {
  const save = session.save.value;
  const { featStep, featMost, feat } = treasure;
  const earned = treasureAmounts(save, treasure).feats;
  const done = earned < featMost ? (ownedTreasure(save, treasure.id)?.feats ?? 0) % featStep : featStep;
  return (
    <>
      <span class="entry-note spread">
        <span>{`${say(FEATS[feat])} ${done}/${featStep}`}</span>
        <span>{say({ en: 'Feats +{earned}/{featMost}', ko: '공적 +{earned}/{featMost}' }, { earned, featMost })}</span>
      </span>
      <Gauge share={done / featStep} color="var(--hero)" />
    </>
  );
}

function Upgrade({ session, treasure: { id, bonus } }: Props): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const cost = treasureUpgrade(game, save, id);
  const owned = save.treasures[id];
  const { copies } = owned;
  if (!cost) return <span class="entry-note">{say({ en: 'Highest level', ko: '최고 레벨' })}</span>;

  async function upgrade(): Promise<void> {
    if (await play(session, upgradeTreasure, id)) playSound('heal');
  }

  return (
    <span class="spread">
      <span class="entry-note">
        {say({ en: 'Copies {copies}/{needed}', ko: '재료 {copies}/{needed}' }, { copies, needed: cost.copies })}
        <PartyGain
          game={game}
          save={save}
          after={{ ...save, treasures: { ...save.treasures, [id]: { ...owned, level: owned.level + 1 } } }}
          bonus={bonus}
        />
      </span>
      <ActionButton
        class="price"
        label={nameIn(game, 'treasures', id)}
        isOff={copies < cost.copies || save.gold < cost.gold}
        onClick={upgrade}
      >
        {say({ en: 'Upgrade', ko: '강화' })} <Gold amount={cost.gold} />
      </ActionButton>
    </span>
  );
}

function TreasureEntry({ session, treasure }: Props): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const owned = ownedTreasure(save, treasure.id);
  const { level, feats } = treasureAmounts(save, treasure);
  return (
    <li class="entry treasure" data-owned={owned !== undefined}>
      <TreasureArt id={treasure.id} />
      <span class="entry-text">
        <span class="spread">
          <b>{nameIn(game, 'treasures', treasure.id)}</b>
          <span class="entry-note">
            {owned ? `Lv${owned.level}/${game.settings.treasureLevels}` : say({ en: 'Not found', ko: '미발견' })}
          </span>
        </span>
        <span class={owned ? 'change is-up' : 'entry-note'}>
          {bonusText(game, { bonus: treasure.bonus, amount: owned ? level + feats : treasure.amount })}
        </span>
      </span>
      {owned && (
        <span class="treasure-growth">
          <Growth session={session} treasure={treasure} />
          <Upgrade session={session} treasure={treasure} />
        </span>
      )}
    </li>
  );
}

export function Treasures({ session }: DialogProps): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const chests = chestsOwned(game, save);
  const kinds = game.treasures.all.length;
  return (
    <>
      <Scroller name={{ en: 'Sets', ko: '세트' }} class="treasure-sets">
        {game.sets.all.map((set) => {
          const members = game.treasures.all.filter((treasure) => treasure.set === set.id);
          const found = members.filter(({ id }) => ownedTreasure(save, id)).length;
          const isComplete = isSetComplete(game, save, set.id);
          return (
            <div key={set.id} class="treasure-set" data-complete={isComplete}>
              <h4 class="spread">
                {`${nameIn(game, 'sets', set.id)} ${found}/${members.length}`}
                <small class="with-icon">
                  {isComplete && <Check size="1.1em" aria-hidden="true" />}
                  {say({ en: 'Set: {bonus}', ko: '세트: {bonus}' }, { bonus: bonusText(game, set) })}
                </small>
              </h4>
              <ul class="entries">
                {members.map((treasure) => (
                  <TreasureEntry key={treasure.id} session={session} treasure={treasure} />
                ))}
              </ul>
            </div>
          );
        })}
      </Scroller>
      <div class="panel-actions">
        <p class="panel-aside">{say(ODDS, { kinds, percent: Math.round(1000 / kinds) / 10 })}</p>
        <ActionButton
          class="price"
          isOff={save.gems < game.settings.chestGems || !isChestOfUse(game, save)}
          onClick={() => play(session, buyChest)}
        >
          {say({ en: 'Buy a chest', ko: '상자 구매' })} <Gems amount={game.settings.chestGems} />
        </ActionButton>
        <ActionButton isOff={chests === 0} onClick={() => play(session, openFoundChests)}>
          {say({ en: 'Open found ({chests})', ko: '상자 열기 ({chests})' }, { chests })}
        </ActionButton>
      </div>
    </>
  );
}
