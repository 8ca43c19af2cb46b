import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isAtCap } from '../../game/heroes/heroes.ts';
import { isInTown, isOpen, levelCap } from '../../game/index.ts';
import { enhance, evolve, evolveGold, expToReach, nextEnhancement, spendExp } from '../../game/long-game.ts';
import { aboutFeature } from '../activities/screens.ts';
import { Exp, Gold } from '../adventure/names.tsx';
import { play, toast } from '../adventure/play.ts';
import { RealGain } from '../heroes/real-gain.tsx';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';
import { playSound } from '../sound/sound.ts';
import './collection.css';
import { discovering } from './discoveries.ts';
import { PriceButton } from './price-button.tsx';

interface Props {
  readonly session: Session;
  readonly heroId: string;
}

const IN_TOWN_ONLY = { en: 'Only in town', ko: '마을에서만 가능' };

function Levelling({ session, heroId }: Props): JSX.Element | null {
  const { game } = session;
  const save = session.save.value;
  const hero = save.heroes[heroId];
  if (isAtCap(game, hero) || (save.expPool === 0 && !isOpen(game, save, 'tower'))) return null;
  const toNext = expToReach(game, hero, hero.level + 1);
  const toCap = expToReach(game, hero);
  const isShort = save.expPool > 0 && save.expPool < toCap;
  const raiseOnce = (): unknown =>
    toNext <= save.expPool
      ? play(session, spendExp, [heroId], hero.level + 1)
      : toast(say({ en: 'The pool holds too little experience.', ko: '모아 둔 경험치가 부족합니다.' }));
  return (
    <div class="panel-box growth">
      <div class="panel-bar">
        <h4 class="panel-heading">{say({ en: 'Experience pool', ko: '모은 경험치' })}</h4>
        <Exp amount={save.expPool} />
      </div>
      <div class="panel-actions">
        <PriceButton
          label={say({ en: '+1 level', ko: '+1 레벨' })}
          isAllowed={toNext <= save.expPool}
          onClick={raiseOnce}
        >
          <Exp amount={toNext} />
        </PriceButton>
        <PriceButton
          label={say(isShort ? { en: 'Spend all', ko: '모두 쓰기' } : { en: 'To max', ko: '최고 레벨로' })}
          isAllowed={save.expPool > 0}
          onClick={() => play(session, spendExp, [heroId])}
        >
          <Exp amount={isShort ? save.expPool : toCap} />
        </PriceButton>
      </div>
    </div>
  );
}

function Enhancing({ session, heroId }: Props): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const hero = save.heroes[heroId];
  const [last, setLast] = useState<{ isSuccess: boolean; serial: number }>();
  const next = nextEnhancement(game, hero);
  const inTown = isInTown(game, save);
  const percent = game.settings.enhancePercent;

  async function attempt(): Promise<void> {
    const after = await play(session, enhance, heroId);
    if (!after) return;
    const isSuccess = after.heroes[heroId].enhance > hero.enhance;
    playSound(isSuccess ? 'heal' : 'miss');
    setLast({ isSuccess, serial: (last?.serial ?? 0) + 1 });
  }

  const values = { step: hero.enhance, percent, total: hero.enhance * percent };
  const outcome = last?.isSuccess
    ? { en: 'Success! Now +{step}.', ko: '강화 성공! +{step} 달성' }
    : { en: 'Failed. Still +{step}; only gold was lost.', ko: '강화 실패. 골드만 잃고 +{step} 유지' };
  const standing = { en: 'HP, attack and defense are up {total}%.', ko: 'HP, 공격력, 방어력이 {total}% 올랐습니다.' };
  const terms = {
    en: 'Each step: HP, attack and defense +{percent}%. A failure costs only the gold.',
    ko: '단계마다 HP, 공격력, 방어력 +{percent}%. 실패해도 골드만 잃습니다.',
  };
  return (
    <div class="panel-box growth">
      <h4 class="panel-heading">
        {say({ en: 'Enhance', ko: '강화' })}
        <small>{inTown || !next ? `+${hero.enhance}` : say(IN_TOWN_ONLY)}</small>
        <span class="enhance-pips">
          {game.enhancements.all.map(({ step }) => (
            <i key={step} class={step <= hero.enhance ? 'is-lit' : undefined} />
          ))}
        </span>
      </h4>
      <div class="enhance-status" role="status">
        {last ? (
          <p key={last.serial} class={last.isSuccess ? 'outcome' : 'outcome is-failure'}>
            {say(outcome, values)}
          </p>
        ) : (
          <p>{hero.enhance > 0 ? say(standing, values) : aboutFeature(game, 'enhance')}</p>
        )}
      </div>
      {next && (
        <>
          <PriceButton
            label={say({ en: 'Try +{step} · {chance}% chance', ko: '+{step} 강화 · 성공률 {chance}%' }, next)}
            isAllowed={inTown && next.gold <= save.gold}
            onClick={attempt}
          >
            <Gold amount={next.gold} />
          </PriceButton>
          <RealGain
            game={game}
            save={save}
            after={{ ...save, heroes: { ...save.heroes, [heroId]: { ...hero, enhance: next.step } } }}
            heroIds={[heroId]}
          />
          <p class="panel-note">
            {say(terms, values)} {say({ en: 'You have', ko: '보유' })} <Gold amount={save.gold} />
          </p>
        </>
      )}
    </div>
  );
}

function Evolving({ session, heroId }: Props): JSX.Element | null {
  const { game } = session;
  const save = session.save.value;
  const hero = save.heroes[heroId];
  const gold = evolveGold(game, hero);
  if (gold === undefined) return null;
  const inTown = isInTown(game, save);
  const isReady = isAtCap(game, hero);
  const needs = say({ en: 'Needs Lv{cap}', ko: 'Lv{cap} 필요' }, { cap: levelCap(game, hero.grade) });
  return (
    <div class="panel-box growth">
      <h4 class="panel-heading">
        {say({ en: 'Evolve', ko: '진화' })}
        <small>{isReady ? !inTown && say(IN_TOWN_ONLY) : needs}</small>
      </h4>
      <p>
        {aboutFeature(game, 'evolve')}{' '}
        {say({
          en: 'They start again at level 1, just as strong, and keep gear, skills and enhancement.',
          ko: '능력치는 그대로 레벨 1이 되며 장비, 스킬, 강화도 유지됩니다.',
        })}
      </p>
      <PriceButton
        label={say({ en: 'Evolve to ★{grade}', ko: '★{grade} 진화' }, { grade: hero.grade + 1 })}
        isAllowed={inTown && isReady && gold <= save.gold}
        isPrimary
        onClick={() => play(session, discovering(evolve), heroId)}
      >
        <Gold amount={gold} />
      </PriceButton>
    </div>
  );
}

/** The ways to make one hero stronger, each once it is open. */
export function HeroGrowth(props: Props): JSX.Element {
  const { game, save } = props.session;
  return (
    <>
      <Levelling {...props} />
      {isOpen(game, save.value, 'evolve') && <Evolving {...props} />}
      {isOpen(game, save.value, 'enhance') && <Enhancing {...props} />}
    </>
  );
}
