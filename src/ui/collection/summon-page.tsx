import type { JSX } from 'preact';
import type { Game, Save } from '../../game/index.ts';
import { greatSummonGrade, missingMains, summon, summonOdds, summonsToGreat } from '../../game/long-game.ts';
import { Gems } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { GradeStars } from '../heroes/hero-summary.tsx';
import { language, say } from '../language.ts';
import { Gauge } from '../parts/controls.tsx';
import type { DialogProps } from '../parts/sheet.tsx';
import './collection.css';
import { discovering } from './discoveries.ts';
import { PriceButton } from './price-button.tsx';
import { Sigil } from './sigil.tsx';
import './summon.css';

const COUNTS = [1, 10];

const GREAT = {
  main: { en: 'A main hero whom you lack, at ★{grade}.', ko: '아직 없는 메인 영웅을 ★{grade}로 얻습니다.' },
  other: { en: 'A ★{grade} hero.', ko: '★{grade} 영웅을 얻습니다.' },
};

function GreatSummon({ game, save }: { game: Game; save: Save }): JSX.Element | false {
  const left = summonsToGreat(game, save);
  const title =
    left === 1
      ? { en: 'The next summon is a great one', ko: '다음은 대소환입니다' }
      : { en: 'Great summon in {left}', ko: '대소환까지 {left}회' };
  return (
    left !== undefined && (
      <div class="panel-box great-summon">
        <h4 class="panel-heading">{say(title, { left })}</h4>
        <Gauge share={1 - left / game.settings.greatSummon} color="var(--gold)" />
        <p class="panel-note">
          {say(GREAT[missingMains(game, save).length > 0 ? 'main' : 'other'], { grade: greatSummonGrade(game, save) })}
        </p>
      </div>
    )
  );
}

export function SummonPage({ session }: DialogProps): JSX.Element {
  const { game } = session;
  const { gems } = session.save.value;
  const priceOf = (count: number): number => count * game.settings.summonGems;
  const mostAffordable = COUNTS.findLast((count) => priceOf(count) <= gems);
  return (
    <div class="summon">
      <div class="night summon-stage">
        <Sigil />
        <svg class="summon-crystal" viewBox="0 0 40 64" aria-hidden="true">
          <path d="M20 0L40 28L20 64L0 28Z" fill="#7fe3ff" />
          <path d="M20 0L40 28L25 32Z" fill="#55bdf2" />
          <path d="M40 28L20 64L25 32Z" fill="#3579d6" />
          <path d="M20 0L25 32L0 28Z" fill="#dff9ff" />
        </svg>
      </div>
      <div class="summon-side">
        <div class="panel-box">
          <h4 class="panel-heading">{say({ en: 'Odds of an ordinary summon', ko: '일반 소환의 확률' })}</h4>
          <ul class="summon-odds">
            {summonOdds(game).map(({ grade, weight }) => (
              <li key={grade}>
                <GradeStars grade={grade} />
                <Gauge share={weight / 100} color={grade > 1 ? 'var(--gold)' : 'var(--hero)'} />
                <b>{`${weight.toLocaleString(language.value, { maximumFractionDigits: 2 })}%`}</b>
              </li>
            ))}
          </ul>
          <p class="panel-note">
            {say(
              {
                en: 'All {classes} classes and {colours} colours are equally likely. A colour sets the element and a passive skill.',
                ko: '직업 {classes}종과 색상 {colours}종은 모두 같은 확률로 나옵니다. 색상에 따라 속성과 패시브 스킬이 정해집니다.',
              },
              { classes: game.classes.all.length, colours: game.colours.length },
            )}
          </p>
        </div>
        <GreatSummon game={game} save={session.save.value} />
        <div class="panel-actions">
          {COUNTS.map((count) => (
            <PriceButton
              key={count}
              label={say({ en: 'Summon ×{count}', ko: '{count}회 소환' }, { count })}
              isAllowed={priceOf(count) <= gems}
              isPrimary={count === mostAffordable}
              onClick={() => play(session, discovering(summon), count)}
            >
              <Gems amount={priceOf(count)} />
            </PriceButton>
          ))}
        </div>
      </div>
    </div>
  );
}
