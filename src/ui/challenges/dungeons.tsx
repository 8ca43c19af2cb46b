import { signal } from '@preact/signals';
import { LockKeyhole } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Dungeon, Tier } from '../../game/game.ts';
import { dungeonPrize, dungeonWinsLeft, enterDungeon, openTiers } from '../../game/long-game.ts';
import { nameIn } from '../adventure/names.tsx';
import { play, toast } from '../adventure/play.ts';
import { stageNumber } from '../adventure/stage-text.ts';
import { say } from '../language.ts';
import type { DialogProps } from '../parts/sheet.tsx';
import type { Session } from '../saves/session.ts';
import './gate.css';
import { Monster } from './lineup.tsx';
import { ActionButton, Countdown, Pips, PrizeChips } from './parts.tsx';
import { tierName } from './titles.ts';

const OPENS = { en: 'Tier {tier} opens after stage {stage}.', ko: '{tier}단계는 {stage} 스테이지를 깨면 열립니다.' };

/** It outlasts a fight. Until the player chooses, the highest open tier is offered. */
const chosenTier = signal<number | undefined>(undefined);

function Door({ session, dungeon, tier }: { session: Session; dungeon: Dungeon; tier: Tier }): JSX.Element {
  const { game } = session;
  const name = nameIn(game, 'dungeons', dungeon.id);
  const wins = { left: dungeonWinsLeft(game, session.save.value, dungeon.id), most: game.settings.dungeonWins };
  return (
    <li class="dungeon" data-pays={dungeon.pays} data-done={wins.left === 0}>
      <span class="dungeon-mouth">
        {game.waves
          .get(dungeon.wave)
          .enemies.slice(0, 3)
          .map(({ unit, cell }) => (
            <Monster key={cell} game={game} unit={unit} />
          ))}
      </span>
      <div class="dungeon-text">
        <h4>{name}</h4>
        <PrizeChips game={game} prize={dungeonPrize(game, dungeon, tier)} />
        <span class="entry-line">
          <Pips lit={wins.left} of={wins.most} />
          {say({ en: 'Wins left: {left}/{most}', ko: '남은 횟수 {left}/{most}' }, wins)}
        </span>
        <ActionButton
          label={name}
          isOff={wins.left === 0}
          onClick={() => play(session, enterDungeon, dungeon.id, tier.tier)}
        >
          {say(wins.left > 0 ? { en: 'Enter', ko: '입장' } : { en: 'Done for today', ko: '오늘 완료' })}
        </ActionButton>
      </div>
    </li>
  );
}

export function Dungeons({ session }: DialogProps): JSX.Element {
  const { game } = session;
  const open = openTiers(game, session.save.value);
  const tier = open.find((each) => each.tier === chosenTier.value) ?? open.at(-1);

  function tierButton(each: Tier): JSX.Element {
    const stage = game.stages.get(each.stage);
    const isLocked = !open.includes(each);
    const opens = say(OPENS, { tier: each.tier, stage: stageNumber(stage) });
    function choose(): void {
      if (isLocked) toast(opens);
      else chosenTier.value = each.tier;
    }
    return (
      <button
        key={each.tier}
        type="button"
        class="button"
        aria-label={isLocked ? opens : `${tierName(each.tier)}, Lv${stage.level}`}
        aria-pressed={each === tier}
        aria-disabled={isLocked}
        onClick={choose}
      >
        {tierName(each.tier)}
        <small class="with-icon">
          {isLocked && <LockKeyhole size="1em" aria-hidden="true" />}
          {isLocked ? stageNumber(stage) : `Lv${stage.level}`}
        </small>
      </button>
    );
  }

  return (
    <>
      <p class="spread">
        <span class="panel-note">{say({ en: 'Only a win is counted.', ko: '이겼을 때만 횟수가 줄어듭니다.' })}</span>
        <Countdown session={session} to="day" />
      </p>
      <div class="panel-scroll">
        <ul class="dungeons">
          {tier &&
            game.dungeons.all.map((dungeon) => (
              <Door key={dungeon.id} session={session} dungeon={dungeon} tier={tier} />
            ))}
        </ul>
      </div>
      <div class="tiers">{game.tiers.all.toSorted((a, b) => a.tier - b.tier).map(tierButton)}</div>
    </>
  );
}
