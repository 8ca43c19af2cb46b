import { signal } from '@preact/signals';
import { LockKeyhole } from 'lucide-preact';
import type { JSX } from 'preact';
import { clearAllMastered, masteredToday } from '../../game/activities/dungeons/clear-all.ts';
import type { Tier } from '../../game/game.ts';
import { openTiers } from '../../game/long-game.ts';
import { toast } from '../adventure/play.ts';
import { stageNumber } from '../adventure/stage-text.ts';
import { gamePropsOf } from '../clients/game-props.ts';
import { say } from '../language.ts';
import type { DialogProps } from '../parts/sheet.tsx';
import type { Session } from '../saves/session.ts';
import './gate.css';
import { Door } from './dungeon-door.tsx';
import { ActionButton, Countdown } from './parts.tsx';
import { tierName } from './titles.ts';

const OPENS = { en: 'Tier {tier} opens after stage {stage}.', ko: '{tier}단계는 {stage} 스테이지를 깨면 열립니다.' };

const ABOUT = {
  en: 'Win with nobody fallen, and that tier clears in one tap.',
  ko: '아무도 쓰러지지 않고 이긴 단계는 한 번에 소탕할 수 있습니다.',
};

/** It outlasts a fight. Until the player chooses, the highest open tier is offered. */
const chosenTier = signal<number | undefined>(undefined);

function ClearAll({ session }: { session: Session }): JSX.Element {
  const { progress, act } = gamePropsOf(session);
  const tiers = masteredToday(progress).map(({ tier }) => tier);
  if (tiers.length === 0) return <span class="panel-note">{say(ABOUT)}</span>;
  return (
    <ActionButton class="primary clear-all" onClick={() => act(clearAllMastered)}>
      {say({ en: 'Clear all', ko: '모두 소탕' })}
      <small>{say({ en: 'Tier {tiers}', ko: '{tiers}단계' }, { tiers: [...new Set(tiers)].join(', ') })}</small>
    </ActionButton>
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
      <p class="spread dungeons-head">
        <ClearAll session={session} />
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
