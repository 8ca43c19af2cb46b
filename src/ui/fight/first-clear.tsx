import { Gem } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ItemPrize } from '../../game/activities/stages/first-clear.ts';
import { bossOf } from '../../game/activities/stages/stages.ts';
import type { Game, Stage } from '../../game/game.ts';
import type { BattleReport, Save } from '../../game/state/save.ts';
import { TreasureArt } from '../guild/treasure-art.tsx';
import { ItemIcon, itemName, rarityColor } from '../items/item-icon.tsx';
import { say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';
import './first-clear.css';

const Reveal = lazy(async () => (await import('../collection/reveal.tsx')).Reveal);

/**
 * A chest that shakes and bursts, and gives up the stage's prizes one by one.
 * A boss's takes longer, and gear above the plainest rarity lends its colour to the light.
 */
export function FirstClearPrizes({
  game,
  save,
  stage,
  report,
  items,
}: {
  game: Game;
  save: Save;
  stage: Stage;
  report: BattleReport;
  items: readonly ItemPrize[];
}): JSX.Element {
  const fine = game.rarities.all.slice(1);
  const finest = fine.findLast(({ id }) => items.some(({ rarity }) => rarity === id));
  const prizes = [
    stage.gems > 0 && (
      <span key="gems" class="prize-gems">
        <Gem aria-hidden="true" />
        <b>{say({ en: '{gems} gems', ko: '보석 {gems}개' }, { gems: stage.gems })}</b>
      </span>
    ),
    ...items.map(({ item, rarity, count }) => (
      <span
        key={`${item} ${rarity}`}
        data-fine={fine.some(({ id }) => id === rarity)}
        style={{ color: rarityColor(game, rarity) }}
      >
        <ItemIcon game={game} item={item} rarity={rarity} />
        <b>{itemName(game, item, rarity) + (count > 1 ? ` ×${count}` : '')}</b>
      </span>
    )),
  ].filter(Boolean);
  return (
    <div class="first-prizes">
      {report.gains.heroes.length > 0 && <Reveal game={game} save={save} report={report} />}
      <section class="first-clear" data-boss={bossOf(game, stage) !== undefined} style={{ '--light': finest?.color }}>
        <h3>{say({ en: 'First clear', ko: '첫 클리어' })}</h3>
        <TreasureArt />
        <ul>
          {prizes.map((prize, index) => (
            <li key={index} style={{ '--order': index }}>
              {prize}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
