import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Wording } from '../../content/wording.ts';
import type { Strengthening } from '../../game/fighting/strengthening.ts';
import { gainsFromPool, movedIn, retryWith, takeAdvice } from '../../game/fighting/strengthening.ts';
import type { Game, Stage } from '../../game/game.ts';
import type { Formation, Save } from '../../game/state/save.ts';
import type { Advice } from '../../lab/advice/after-defeat.ts';
import { heroName } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { itemName } from '../items/item-icon.tsx';
import { OpenInLab } from '../lab/open-in-lab.tsx';
import { say } from '../language.ts';
import { MiniGrid } from '../placing/mini-grid.tsx';
import type { Session } from '../saves/session.ts';
import { adviceAfter } from './seek-advice.ts';
import { WaysToGrow } from './ways-to-grow.tsx';
import './defeat.css';

const WORDS = {
  thinking: { en: 'Trying other formations…', ko: '다른 진형을 시험하는 중…' },
  stay: {
    en: 'Bad luck, or old wounds: stand just as you did.',
    ko: '운이 나빴거나 상처 탓입니다. 진형은 그대로 두세요.',
  },
  move: { en: 'Move {hero} to the cell shown.', ko: '{hero}의 자리를 그림처럼 옮기세요.' },
  swap: { en: 'Swap {hero} and {other}.', ko: '{hero}, {other}의 자리를 맞바꾸세요.' },
  rearrange: { en: 'Stand as shown.', ko: '그림처럼 세우세요.' },
  notByPlacing: {
    en: 'Placement alone is not likely to win: the best formation wins {odds}.',
    ko: '배치만으로는 이기기 어렵습니다. 최적 진형의 승률도 {odds}입니다.',
  },
  beyondReach: {
    en: 'Neither levels nor gear at hand change that. The party needs heroes of a higher grade.',
    ko: '레벨이나 당장 구할 장비로도 부족합니다. 더 높은 등급의 영웅이 필요합니다.',
  },
  equip: { en: 'Put on the better gear in your bag.', ko: '가방에 있는 더 좋은 장비를 장착하세요.' },
  train: { en: 'Train the skills of {hero}.', ko: '{hero}의 스킬을 수련하세요.' },
  recruit: { en: 'Bring in {hero} for {other}.', ko: '{other} 대신 {hero} 편성을 권합니다.' },
  recruitRaised: {
    en: 'Give {hero} your pooled experience, and bring them in for {other}.',
    ko: '모아 둔 경험치를 {hero}에게 주고, {other} 대신 편성하세요.',
  },
  lead: { en: 'Let {hero} lead.', ko: '리더를 바꾸세요: {hero}.' },
  trainClass: { en: 'Train the {class} class at the guild.', ko: '길드에서 {class} 직업을 훈련하세요.' },
  raise: {
    en: 'Raise {hero} to level {level} with your pooled experience.',
    ko: '모아 둔 경험치로 {hero}의 레벨을 {level}까지 올리세요.',
  },
  raiseAll: {
    en: 'Raise everyone to level {level} with your pooled experience.',
    ko: '모아 둔 경험치로 모두 {level}레벨까지 올리세요.',
  },
  buy: { en: 'Buy {hero} the {item} for {price} gold.', ko: '{hero}에게 줄 {item} 구입({price}골드)을 권합니다.' },
  level: { en: 'Gain 1 level each.', ko: '모두 1레벨씩 올리세요.' },
  levels: {
    en: 'Gain {levels} levels each, or reach the cap.',
    ko: '모두 {levels}레벨씩, 또는 최고 레벨까지 올리세요.',
  },
  retry: { en: 'Do that, and try again', ko: '이대로 다시 도전' },
  take: { en: 'Do that', ko: '이대로 하기' },
  odds: { en: 'Rested, that wins {odds} of simulated attempts.', ko: '회복한 상태라면 모의 전투 승률은 {odds}입니다.' },
  oddsUp: {
    en: 'Rested, that wins {odds} of simulated attempts, up from {before}.',
    ko: '회복한 상태라면 모의 전투 승률이 {before}에서 {odds}로 오릅니다.',
  },
} satisfies Record<string, Wording>;

/** Nothing that was only sampled is called certain. */
const percent = (odds: number): string => (odds > 0.99 ? '99%+' : `${Math.round(100 * odds)}%`);

function describeMoves(game: Game, save: Save, moved: Formation): string {
  const [hero, other] = moved.map((member) => heroName(game, save.heroes[member.hero]));
  const isSwap = moved.length === 2 && moved.every(({ cell }) => save.party.some((member) => member.cell === cell));
  return say(moved.length === 1 ? WORDS.move : isSwap ? WORDS.swap : WORDS.rearrange, { hero, other });
}

function describeStep(game: Game, save: Save, step: Strengthening): string {
  const name = (id: string): string => `${heroName(game, save.heroes[id])} ★${save.heroes[id].grade}`;
  switch (step.kind) {
    case 'equip':
      return say(WORDS.equip);
    case 'lead':
    case 'train':
      return say(WORDS[step.kind], { hero: name(step.heroId) });
    case 'trainClass':
      return say(WORDS.trainClass, { class: say(game.content.nameOf('heroes', step.class) ?? { en: step.class }) });
    case 'level':
      return say(step.heroIds.length > 1 ? WORDS.raiseAll : WORDS.raise, {
        hero: name(step.heroIds[0]),
        level: step.level,
      });
    case 'recruit':
      return say(gainsFromPool(game, save, step.inId) ? WORDS.recruitRaised : WORDS.recruit, {
        hero: name(step.inId),
        other: name(step.outId),
      });
    case 'buy':
      return say(WORDS.buy, {
        hero: name(step.heroId),
        item: itemName(game, step.item, step.rarity),
        price: step.price,
      });
    case 'levels':
      return say(step.levels === 1 ? WORDS.level : WORDS.levels, step);
  }
}

/** One thing to try after a fight that was not won, with a button that does it and, for a stage, faces it again. */
export function AdviceBox({ session, stage }: { session: Session; stage?: Stage }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const [advice, setAdvice] = useState<Advice | null>();
  useEffect(() => void adviceAfter(save).then(setAdvice), [stage]);
  if (advice === null) return <WaysToGrow session={session} />;
  if (!advice) {
    return (
      <p class="advice" aria-busy="true">
        {say(WORDS.thinking)}
      </p>
    );
  }

  const { formation, step, odds, oddsBefore, oddsOfPlacing } = advice;
  const moved = movedIn(save, formation);
  const isHopeless = oddsOfPlacing !== undefined && !step;
  const deeds = [moved.length > 0 && describeMoves(game, save, moved), step && describeStep(game, save, step)].filter(
    Boolean,
  );
  const isAtHand = deeds.length > 0 && !isHopeless && step?.kind !== 'levels';
  const pictured = formation.map(({ hero, cell }) => ({
    hero: step?.kind === 'recruit' && hero === step.outId ? step.inId : hero,
    cell,
  }));
  const still = formation.filter((member) => !moved.includes(member)).map(({ hero }) => hero);

  return (
    <>
      <div class="advice" role="status">
        {moved.length > 0 && !isHopeless && <MiniGrid session={session} formation={pictured} faded={still} />}
        <div>
          {oddsOfPlacing !== undefined && <p>{say(WORDS.notByPlacing, { odds: percent(oddsOfPlacing) })}</p>}
          <b>{isHopeless ? say(WORDS.beyondReach) : deeds.join(' ') || say(WORDS.stay)}</b>
          {!isHopeless && (
            <p class="aside">
              {say(deeds.length > 0 ? WORDS.oddsUp : WORDS.odds, { odds: percent(odds), before: percent(oddsBefore) })}
            </p>
          )}
        </div>
        {isAtHand && (
          <button
            type="button"
            class="button primary"
            onClick={() =>
              stage ? play(session, retryWith, stage.id, formation, step) : play(session, takeAdvice, formation, step)
            }
          >
            <Lightbulb size={18} aria-hidden="true" /> {say(stage ? WORDS.retry : WORDS.take)}
          </button>
        )}
        <OpenInLab session={session} isAfterDefeat />
      </div>
      {oddsOfPlacing !== undefined && !isAtHand && <WaysToGrow session={session} />}
    </>
  );
}
