import type { JSX } from 'preact';
import { summon, summonOdds } from '../../game/long-game.ts';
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
          <h4 class="panel-heading">{say({ en: 'Odds of each summon', ko: '소환 1회의 확률' })}</h4>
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
