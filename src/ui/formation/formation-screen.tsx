import { Bookmark, Crown, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Fight, fight as fightNow, leaderBonus, previewOf, retreat, retreatCost } from '../../game/index.ts';
import { Coach, firstUnseen } from '../adventure/coach.tsx';
import { FightHeading } from '../fight/fight-heading.tsx';
import { say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';
import { clearToast } from '../parts/toast.tsx';
import { type Spot, terrainAt, unitAt } from '../sandbox/edits.ts';
import { forecastOf } from '../sandbox/forecast.ts';
import type { Session } from '../saves/session.ts';
import { setMusic } from '../sound/sound.ts';
import { Briefing } from './briefing.tsx';
import { FormationBoard } from './formation-board.tsx';
import './formation.css';
import { bonusText, Gold } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { MainButton } from '../field/main-button.tsx';
import { Scouting } from './scouting.tsx';

const SpotCard = lazy(async () => (await import('./spot-card.tsx')).SpotCard);
const LeaderDialog = lazy(async () => (await import('./formation-dialogs.tsx')).LeaderDialog);
const PresetsDialog = lazy(async () => (await import('./formation-dialogs.tsx')).PresetsDialog);

const ChainSwitch = lazy(async () => (await import('../chain/chain-switch.tsx')).ChainSwitch);

/** A new player meets chain mode only after this many fights. */
const FIGHTS_BEFORE_CHAIN = 2;

const TAP_TO_READ = {
  en: 'Tap anyone on the board for their stats and skills.',
  ko: '배치판의 유닛을 누르면 능력치와 스킬을 볼 수 있습니다.',
};

function RetreatButton({ session, fight }: { session: Session; fight: Fight }): JSX.Element {
  const cost = retreatCost(session.game, session.save.value);
  const isMidStage = fight.kind !== 'encounter' && fight.wave > 0;
  const price = say(isMidStage ? { en: 'waves start over', ko: '웨이브 초기화' } : { en: 'free', ko: '손실 없음' });
  return (
    <button type="button" class="button stacked" onClick={() => play(session, retreat)}>
      {say({ en: 'Retreat', ko: '후퇴' })} <small>{cost > 0 ? <Gold amount={cost} sign="−" /> : price}</small>
    </button>
  );
}

export function FormationScreen({ session, fight }: { session: Session; fight: Fight }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const waves = useMemo(() => previewOf(game, save, fight), [game, save, fight]);
  const [chosenWave, setAhead] = useState(0);
  const [selected, select] = useState<Spot>();
  const [dialog, setDialog] = useState<'leader' | 'presets'>();
  const hint = useMemo(() => {
    const hasMatchup = (): boolean => forecastOf(game.engine, waves[0]).some(({ advantage }) => advantage !== 0);
    return firstUnseen(session, ['placing', 'rows', hasMatchup() && 'elements']);
  }, []);
  // News from the field would cover the briefing.
  useLayoutEffect(clearToast, []);
  useEffect(() => {
    setMusic('town');
    return () => setMusic(undefined);
  }, []);

  const ahead = Math.min(chosenWave, waves.length - 1);
  const battle = waves[ahead];
  const firstWave = fight.kind === 'encounter' ? 1 : fight.wave + 1;
  const inspected = selected && (unitAt(battle, selected) || terrainAt(battle, selected)) ? selected : undefined;
  const bonuses = leaderBonus(game, save.heroes[save.party[0].hero]).map((bonus) => bonusText(game, bonus));
  const close = (): void => setDialog(undefined);

  return (
    <main class="adventure formation" data-biome={game.regions.get(save.place.region).biome}>
      <FightHeading game={game} fight={fight} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="formation-notes" tabIndex={0} data-inspecting={inspected !== undefined}>
        <Briefing game={game} save={save} fight={fight} />
        {inspected ? (
          <SpotCard game={game} battle={battle} spot={inspected} />
        ) : (
          <p class="tap-to-read">{say(TAP_TO_READ)}</p>
        )}
      </div>
      <div class="formation-table">
        {waves.length > 1 && (
          <div class="wave-tabs">
            {waves.map((_, index) => (
              <button
                key={index}
                type="button"
                class="button"
                aria-pressed={index === ahead}
                onClick={() => setAhead(index)}
              >
                {say({ en: 'Wave {wave}', ko: '웨이브 {wave}' }, { wave: firstWave + index })}
              </button>
            ))}
          </div>
        )}
        {hint && <Coach session={session} hint={hint} />}
        <FormationBoard session={session} fight={fight} ahead={ahead} selected={selected} onSelect={select} />
      </div>
      <div class="formation-tools">
        <button type="button" class="button leader-button" onClick={() => setDialog('leader')}>
          <Crown size={18} class="leader-crown" aria-hidden="true" />
          <span class="visually-hidden">{say({ en: 'Leader:', ko: '리더:' })}</span> {bonuses.join(', ')}
        </button>
        <button type="button" class="button" onClick={() => setDialog('presets')}>
          <Bookmark size={18} aria-hidden="true" /> {say({ en: 'Presets', ko: '프리셋' })}
        </button>
        <Scouting session={session} fight={fight} waves={waves} />
        {(save.battles >= FIGHTS_BEFORE_CHAIN || save.isChainMode) && <ChainSwitch session={session} fight={fight} />}
      </div>
      <div class="main-actions">
        <RetreatButton session={session} fight={fight} />
        <MainButton onClick={() => play(session, fightNow)}>
          <Swords size={24} aria-hidden="true" /> {say({ en: 'Fight', ko: '전투 시작' })}
        </MainButton>
      </div>
      {dialog === 'leader' && <LeaderDialog session={session} onClose={close} />}
      {dialog === 'presets' && <PresetsDialog session={session} onClose={close} />}
    </main>
  );
}
