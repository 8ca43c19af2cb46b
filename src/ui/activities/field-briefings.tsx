import type { JSX } from 'preact';
import type { RecordOf } from '../../content/values.ts';
import { depthPercents } from '../../game/activities/stages/depth.ts';
import type { encounterPlan } from '../../game/fighting/battles.ts';
import { isBadlyHurt } from '../../game/guidance.ts';
import { membersOf, partyHealth } from '../../game/heroes/party.ts';
import { type Game, isCleared, type Save, type Stage, stakeOf, starsOf } from '../../game/index.ts';
import { Gems, nameIn } from '../adventure/names.tsx';
import { stageHint } from '../adventure/stage-text.ts';
import { StarGoals } from '../fight/star-goals.tsx';
import { say } from '../language.ts';
import { ruleNote } from '../placing/rule-notes.ts';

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

const DEEP = {
  en: 'Depth {depth}: these have {strength}% of the usual strength, and carry {gold}% of the gold.',
  ko: '깊이 {depth}: 능력치는 평소의 {strength}%, 골드는 {gold}%입니다.',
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
  const prizes = [...new Set(stage.items)].map((item) => {
    const count = stage.items.filter((other) => other === item).length;
    return nameIn(game, 'items', item) + (count > 1 ? ` ×${count}` : '');
  });
  if (stage.hero !== undefined) {
    const values = { hero: nameIn(game, 'heroes', stage.hero), grade: stage.grade };
    prizes.push(say({ en: 'New hero: {hero} ★{grade}', ko: '새 영웅: {hero} ★{grade}' }, values));
  }
  return (
    <p class="aside">
      <b>{say({ en: 'First clear', ko: '첫 클리어 보상' })}</b> {stage.gems > 0 && <Gems amount={stage.gems} />}
      {prizes.map((prize, index) => (index > 0 || stage.gems > 0 ? ` · ${prize}` : prize))}
    </p>
  );
}

interface Props {
  readonly game: Game;
  readonly save: Save;
}

function HurtWarning({ game, save }: Props): JSX.Element | false {
  const members = membersOf(game, save);
  return isBadlyHurt(game, members) && <p class="hurt-warning">{say(HURT, { health: partyHealth(members) })}</p>;
}

function Stake({ game, save }: Props): JSX.Element | false {
  const stake = stakeOf(game, save);
  return stake.gold + stake.items > 0 && <p class="aside">{say(stake.items > 0 ? STAKE : GOLD_STAKE, stake)}</p>;
}

function RuleNotes({ game, stage }: { game: Game; stage: Stage }): JSX.Element[] {
  return stage.rules.map((rule) => {
    const { name, text } = ruleNote(game, rule);
    return (
      <details key={rule} class="aside">
        <summary>
          <b>{name}</b>
        </summary>
        {text}
      </details>
    );
  });
}

export function StageBriefing({ game, save, stage }: Props & { stage: Stage }): JSX.Element {
  return (
    <>
      <HurtWarning game={game} save={save} />
      <p class="lead">{stageHint(stage)}</p>
      <StarGoals stage={stage} earned={starsOf(save, stage)} rounds={save.fight?.rounds} />
      <Stake game={game} save={save} />
      {!isCleared(save, stage) && <FirstClear game={game} stage={stage} />}
      <RuleNotes game={game} stage={stage} />
    </>
  );
}

export function EncounterBriefing({ game, save, plan }: Props & { plan: RecordOf<typeof encounterPlan> }): JSX.Element {
  return (
    <>
      <HurtWarning game={game} save={save} />
      <p class="lead">{say(ENCOUNTER[plan.shinyCell > 0 ? 'shiny' : 'plain'], game.settings)}</p>
      {plan.depth && <p>{say(DEEP, { depth: plan.depth, ...depthPercents(game, plan.depth) })}</p>}
      {plan.isElite && <p>{say(ENCOUNTER.elite, game.settings)}</p>}
      <Stake game={game} save={save} />
      <RuleNotes game={game} stage={game.stages.get(plan.stage)} />
    </>
  );
}
