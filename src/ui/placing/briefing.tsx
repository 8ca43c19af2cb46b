import type { JSX } from 'preact';
import { isBadlyHurt } from '../../game/guidance.ts';
import { membersOf, partyHealth } from '../../game/heroes/party.ts';
import { type Fight, type Game, isCleared, type Save, type Stage, stakeOf, starsOf } from '../../game/index.ts';
import { Gems, nameIn } from '../adventure/names.tsx';
import { stageHint } from '../adventure/stage-text.ts';
import { StarGoals } from '../fight/star-goals.tsx';
import { say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';
import { ruleNote } from './rule-notes.ts';

const ChallengeBriefing = lazy(async () => (await import('../challenges/challenge-briefing.tsx')).ChallengeBriefing);

const ENCOUNTER = {
  plain: { en: 'Monsters block the way.', ko: '몬스터가 길을 막아섭니다.' },
  elite: {
    en: 'Elites have {eliteStrength}% of the usual strength, and pay {eliteGold}% of the usual gold.',
    ko: '정예는 능력치가 평소의 {eliteStrength}%이고, 골드도 평소의 {eliteGold}%를 줍니다.',
  },
  shiny: {
    en: 'A shiny monster! Win for {shinyGems} gems and a heap of gold.',
    ko: '황금 몬스터입니다! 이기면 보석 {shinyGems}개와 많은 골드를 얻습니다.',
  },
};

const STAKE = {
  en: 'If everyone falls, you lose {gold} gold and {items} of the {itemsCarried} items you carry.',
  ko: '전멸하면 {gold}골드와, 들고 있는 아이템 {itemsCarried}개 중 {items}개를 잃습니다.',
};
const GOLD_STAKE = { en: 'If everyone falls, you lose {gold} gold.', ko: '전멸하면 {gold}골드를 잃습니다.' };

const HURT = {
  en: 'The party is down to {health}% of its HP. You can still retreat.',
  ko: '파티의 HP가 {health}%뿐입니다. 지금 후퇴할 수도 있습니다.',
};

function FirstClear({ game, stage }: { game: Game; stage: Stage }): JSX.Element {
  const prizes = stage.items.map((item) => nameIn(game, 'items', item));
  if (stage.hero !== undefined) {
    const values = { hero: nameIn(game, 'heroes', stage.hero), grade: stage.grade };
    prizes.push(say({ en: 'New hero: {hero} ★{grade}', ko: '새 영웅: {hero} ★{grade}' }, values));
  }
  return (
    <p class="aside">
      <b>{say({ en: 'First clear', ko: '첫 클리어 보상' })}</b> <Gems amount={stage.gems} />
      {prizes.map((prize) => ` · ${prize}`)}
    </p>
  );
}

/** What there is to win and to lose, and the rules that are on. */
export function Briefing({ game, save, fight }: { game: Game; save: Save; fight: Fight }): JSX.Element {
  if (fight.kind === 'challenge') {
    return (
      <div class="briefing prose">
        <ChallengeBriefing game={game} save={save} challenge={fight.challenge} />
      </div>
    );
  }
  const stage = game.stages.get(fight.stage);
  const stake = stakeOf(game, save);
  const members = membersOf(game, save);
  const health = partyHealth(members);
  const atStake = stake.gold + stake.items > 0 && (
    <p class="aside">{say(stake.items > 0 ? STAKE : GOLD_STAKE, stake)}</p>
  );
  return (
    <div class="briefing prose">
      {isBadlyHurt(game, members) && <p class="hurt-warning">{say(HURT, { health })}</p>}
      {fight.kind === 'stage' ? (
        <>
          <p class="lead">{stageHint(stage)}</p>
          <StarGoals stage={stage} earned={starsOf(save, stage)} rounds={fight.rounds} />
          {atStake}
          {!isCleared(save, stage) && <FirstClear game={game} stage={stage} />}
        </>
      ) : (
        <>
          <p class="lead">{say(ENCOUNTER[fight.shinyCell > 0 ? 'shiny' : 'plain'], game.settings)}</p>
          {fight.isElite && <p>{say(ENCOUNTER.elite, game.settings)}</p>}
          {atStake}
        </>
      )}
      {stage.rules.map((rule) => {
        const { name, text } = ruleNote(game, rule);
        return (
          <details key={rule} class="aside">
            <summary>
              <b>{name}</b>
            </summary>
            {text}
          </details>
        );
      })}
    </div>
  );
}
