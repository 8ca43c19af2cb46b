import { Gem } from 'lucide-preact';
import type { JSX } from 'preact';
import { bossOf } from '../../game/activities/stages/stages.ts';
import type { Game, Stage } from '../../game/game.ts';
import type { BattleReport, Save } from '../../game/state/save.ts';
import { nameIn } from '../adventure/names.tsx';
import { TreasureArt } from '../guild/treasure-art.tsx';
import { ItemIcon } from '../items/item-icon.tsx';
import { say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';
import './first-clear.css';

const Reveal = lazy(async () => (await import('../collection/reveal.tsx')).Reveal);

/** A chest that shakes and bursts, and gives up the stage's prizes one by one. A boss's takes longer and shines more. */
export function FirstClearPrizes({
  game,
  save,
  stage,
  report,
}: {
  game: Game;
  save: Save;
  stage: Stage;
  report: BattleReport;
}): JSX.Element {
  const prizes = [
    stage.gems > 0 && (
      <span key="gems" class="prize-gems">
        <Gem aria-hidden="true" />
        <b>{say({ en: '{gems} gems', ko: '보석 {gems}개' }, { gems: stage.gems })}</b>
      </span>
    ),
    ...[...new Set(stage.items)].map((item) => {
      const count = stage.items.filter((other) => other === item).length;
      return (
        <span key={item}>
          <ItemIcon game={game} item={item} />
          <b>{nameIn(game, 'items', item) + (count > 1 ? ` ×${count}` : '')}</b>
        </span>
      );
    }),
  ].filter(Boolean);
  return (
    <>
      {report.gains.heroes.length > 0 && <Reveal game={game} save={save} report={report} />}
      <section class="first-clear" data-boss={bossOf(game, stage) !== undefined}>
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
    </>
  );
}
