import { CircleCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Wording } from '../../content/wording.ts';
import { isAtCap } from '../../game/heroes/heroes.ts';
import { type Game, isUsable, type Save } from '../../game/index.ts';
import { expToReach, fuse, protectionOf, spendExp, warningsFor } from '../../game/long-game.ts';
import { Exp } from '../adventure/names.tsx';
import { play, toast } from '../adventure/play.ts';
import { HeroSummary } from '../heroes/hero-summary.tsx';
import { say } from '../language.ts';
import { anyOption, Choice } from '../parts/controls.tsx';
import { WindowedList } from '../parts/lists.tsx';
import type { DialogProps } from '../parts/sheet.tsx';
import { BULK_FUSION, BulkFusion } from './bulk-fusion.tsx';
import './collection.css';
import { Consent, Departing } from './consent.tsx';
import { discovering } from './discoveries.ts';
import './fusion.css';
import { FusionBench } from './fusion-bench.tsx';
import { PriceButton } from './price-button.tsx';
import { gradesUpTo, KEPT } from './spares.tsx';

const PICK_TWO = { en: 'Pick two heroes of one grade.', ko: '같은 등급의 영웅 둘을 고르세요.' };
const POOL_SHORT = { en: 'The pool holds too little experience.', ko: '모아 둔 경험치가 부족합니다.' };

/** Why a hero cannot be picked beside `partner`, if so. */
function obstacleFor(game: Game, save: Save, id: string, partner?: string): Wording | undefined {
  const hero = save.heroes[id];
  const protection = protectionOf(save, id);
  if (protection) return KEPT[protection];
  if (!isUsable(game, hero)) return KEPT.unavailable;
  if (hero.grade === game.topGrade) return { en: 'Top grade', ko: '최고 등급' };
  if (partner && save.heroes[partner].grade !== hero.grade) return { en: 'Another grade', ko: '등급이 다름' };
  return undefined;
}

/** Those who are ready come first, and the precious after the plain. */
function inPickingOrder(game: Game, save: Save, grade: string): string[] {
  return Object.entries(save.heroes)
    .filter(([, hero]) => grade === '' || hero.grade === Number(grade))
    .map(([id, hero]) => {
      const tier = obstacleFor(game, save, id)
        ? 3
        : warningsFor(game, save, id).length > 0
          ? 2
          : Number(!isAtCap(game, hero));
      return { id, hero, tier };
    })
    .sort((a, b) => a.tier - b.tier || a.hero.grade - b.hero.grade || b.hero.level - a.hero.level)
    .map(({ id }) => id);
}

export function FusionPage({ session }: DialogProps): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const [asked, setAsked] = useState<readonly string[]>([]);
  const [grade, setGrade] = useState('');
  const [sheet, setSheet] = useState<'bulk' | 'consent'>();
  const ids = useMemo(() => inPickingOrder(game, save, grade), [game, save.heroes, save.party, grade]);
  const picked = asked.filter((id) => Object.hasOwn(save.heroes, id));
  const lackingExp = picked.reduce((sum, id) => sum + expToReach(game, save.heroes[id]), 0);

  function toggle(id: string): void {
    const obstacle = obstacleFor(game, save, id, picked[0]);
    if (picked.includes(id)) setAsked(picked.filter((each) => each !== id));
    else if (obstacle) toast(say({ en: 'Cannot be picked: {why}', ko: '선택 불가: {why}' }, { why: say(obstacle) }));
    else setAsked([...picked.slice(0, 1), id]);
  }

  function fusePicked(isConfirmed: boolean): void {
    if (picked.length < 2) toast(say(PICK_TWO));
    else if (!isConfirmed && picked.some((id) => warningsFor(game, save, id).length > 0)) setSheet('consent');
    else void play(session, discovering(fuse), picked[0], picked[1], isConfirmed);
  }

  function stateOf(id: string): JSX.Element {
    const obstacle = obstacleFor(game, save, id, picked[0]);
    const hero = save.heroes[id];
    if (picked.includes(id))
      return <CircleCheck class="is-picked" role="img" aria-label={say({ en: 'Picked', ko: '선택됨' })} />;
    if (obstacle) return <span class="fusion-state is-barred">{say(obstacle)}</span>;
    if (isAtCap(game, hero)) return <span class="fusion-state is-ready">{say({ en: 'Ready', ko: '합성 가능' })}</span>;
    return (
      <span class="fusion-state">
        {say({ en: 'To max', ko: '최고 레벨까지' })} <Exp amount={expToReach(game, hero)} />
      </span>
    );
  }

  const isRaising = lackingExp > 0;
  const canRaise = lackingExp <= save.expPool;
  const raise = (): unknown => (canRaise ? play(session, spendExp, picked) : toast(say(POOL_SHORT)));
  return (
    <>
      <div class="fusion">
        <FusionBench game={game} save={save} ids={picked} onRemove={toggle} />
        <div class="pane fusion-list">
          <WindowedList
            key={grade}
            label={say(PICK_TWO)}
            ids={ids}
            rowRems={3.9}
            onPick={toggle}
            empty={say({ en: 'No hero of this grade yet.', ko: '이 등급의 영웅이 아직 없습니다.' })}
          >
            {(id) => (
              <>
                <HeroSummary game={game} save={save} heroId={id} />
                {stateOf(id)}
              </>
            )}
          </WindowedList>
        </div>
        <div class="fusion-filter">
          <Choice
            label={{ en: 'Grade', ko: '등급' }}
            options={[anyOption(), ...gradesUpTo(game.topGrade - 1).map((each) => [`${each}`, `★${each}`] as const)]}
            value={grade}
            onChange={setGrade}
          />
          <span class="panel-note">
            {say({ en: 'Pool', ko: '모은 경험치' })} <Exp amount={save.expPool} />
          </span>
        </div>
        <div class="panel-actions">
          <button type="button" class="button" onClick={() => setSheet('bulk')}>
            {say(BULK_FUSION)}
          </button>
          <PriceButton
            label={say(isRaising ? { en: 'Raise to max', ko: '최고 레벨로' } : { en: 'Fuse', ko: '합성하기' })}
            isAllowed={isRaising ? canRaise : picked.length === 2}
            isPrimary
            onClick={isRaising ? raise : () => fusePicked(false)}
          >
            {isRaising && <Exp amount={lackingExp} />}
          </PriceButton>
        </div>
      </div>
      {sheet === 'bulk' && <BulkFusion session={session} onClose={() => setSheet(undefined)} />}
      {sheet === 'consent' && (
        <Consent
          question={say({ en: 'Use up these heroes?', ko: '이 영웅들을 재료로 쓸까요?' })}
          answer={say({ en: 'Fuse anyway', ko: '그래도 합성' })}
          onAgree={() => fusePicked(true)}
          onBack={() => setSheet(undefined)}
        >
          <Departing game={game} save={save} ids={picked} />
        </Consent>
      )}
    </>
  );
}
