import type { JSX } from 'preact';
import { partyLimit } from '../../combat/party-limits.ts';
import type { Wording } from '../../content/wording.ts';
import type { Game } from '../../game/index.ts';
import { say } from '../language.ts';
import { ruleNote } from '../placing/rule-notes.ts';
import { nameIn } from './names.tsx';

const TOPICS: readonly (readonly [title: Wording, text: Wording])[] = [
  [
    { en: 'The field', ko: '필드' },
    {
      en: 'Tap a tile to walk there, or use the arrow keys or WASD. The big button always does something useful. Each step may meet monsters: {tiles}.',
      ko: '칸을 누르거나 방향키, WASD로 이동합니다. 큰 버튼은 언제나 다음에 할 일을 해 줍니다. 걸음마다 몬스터를 만날 수 있습니다: {tiles}.',
    },
  ],
  [
    { en: 'Battles', ko: '전투' },
    {
      en: 'You place up to {maxParty} heroes, and the battle runs by itself. Everyone attacks the nearest foe in their own row, or in another if it is empty. Damage is attack less defense. The leader gives the whole party a bonus.',
      ko: '영웅을 최대 {maxParty}명 배치하면 전투는 자동으로 진행됩니다. 모두 자기 줄에서 가장 가까운 적을 공격하고, 줄이 비어 있으면 다른 줄을 노립니다. 피해는 공격력에서 방어력을 뺀 값입니다. 리더는 파티 전체에 보너스를 줍니다.',
    },
  ],
  [
    { en: 'The forecast', ko: '예상' },
    {
      en: 'A plate shows a unit’s turn, ▲ or ▼ if it attacks with or against the element, in stripes the HP that round 1 should take, and a skull if it is likely to fall, or ? if it might. Tap a unit for its lines. Yellow cells are its target and splash, and red ones a boss’s pattern. Hold a hero over a cell to see what would change.',
      ko: '이름표에는 행동 순서, 상성 유리(▲)와 불리(▼), 1라운드에 잃을 HP(줄무늬), 쓰러질 위험(크면 해골, 작으면 ?)이 표시됩니다. 유닛을 누르면 공격선이 보입니다. 노란 칸은 대상과 범위 공격, 빨간 칸은 보스의 공격 범위입니다. 영웅을 든 채 칸 위에 올리면 무엇이 달라지는지 보입니다.',
    },
  ],
  [
    { en: 'Elements', ko: '속성' },
    {
      en: '{matchups}. The stronger element deals {elementPercent}% more, and the weaker {elementPercent}% less.',
      ko: '{matchups}. 유리한 속성은 피해가 {elementPercent}% 늘고, 불리한 속성은 {elementPercent}% 줄어듭니다.',
    },
  ],
  [
    { en: 'Wounds', ko: '상처' },
    {
      en: 'Lost HP and falls carry over. A camp heals the living by {campHealPercent}% (supplies used: {campSupplies}). A town heals and revives everyone, tops supplies up to {townSupplies}, and is the only place to swap heroes.',
      ko: '잃은 HP와 전투 불능은 다음 전투로 이어집니다. 야영은 보급품 {campSupplies}개로 살아 있는 영웅을 {campHealPercent}% 회복합니다. 마을에서는 모두 회복하고 되살아나며 보급품이 {townSupplies}개까지 채워집니다. 영웅 교체도 마을에서만 할 수 있습니다.',
    },
  ],
  [
    { en: 'What is at stake', ko: '잃을 수 있는 것' },
    {
      en: 'Gold and items are carried until you reach a town. If everyone falls, {wipeLossPercent}% of them is lost, but never heroes, experience, gems or worn gear. Running from an encounter spills {retreatLossPercent}% of the gold carried.',
      ko: '골드와 아이템은 마을에 도착할 때까지 들고 다닙니다. 전멸하면 그중 {wipeLossPercent}%를 잃지만 영웅, 경험치, 보석, 장착한 장비는 잃지 않습니다. 조우에서 후퇴하면 들고 있는 골드의 {retreatLossPercent}%를 흘립니다.',
    },
  ],
  [
    { en: 'Going deeper', ko: '더 깊이' },
    {
      en: 'Each win on a danger tile makes the next monsters there {depthStrength}% stronger and {depthGold}% richer, until you reach a town. Roads and the wilds stay as they are, so you choose when to turn back.',
      ko: '위험 지대에서 이길 때마다 그곳의 다음 몬스터는 {depthStrength}% 강해지고 골드도 {depthGold}% 늘어납니다. 마을에 가면 처음으로 돌아갑니다. 길과 들판은 그대로이니 돌아갈 때는 직접 정하세요.',
    },
  ],
  [
    { en: 'Stages and stars', ko: '스테이지와 별' },
    {
      en: 'Stages open in order. From a town you can ride to any that you have reached. Each has a star for winning, one if nobody falls, and one for its round target. Stars raise your rank, and rank raises drops. A cleared stage can be repeated up to {mostRepeats} times at once, for {repeatGoldPercent}% of its gold.',
      ko: '스테이지는 순서대로 열립니다. 마을에서는 가 본 스테이지까지 마차로 갈 수 있습니다. 승리, 전원 생존, 목표 라운드 달성에 별을 하나씩 줍니다. 별을 모으면 랭크가 오르고 드롭률도 오릅니다. 깬 스테이지는 한 번에 {mostRepeats}번까지 반복할 수 있고, 골드는 {repeatGoldPercent}%만 줍니다.',
    },
  ],
  [
    { en: 'Growth', ko: '성장' },
    {
      en: 'Survivors earn experience. A hero’s highest level is {levelsPerGrade} for each grade. Books raise skills, and gear is found in the field or bought in town.',
      ko: '살아남은 영웅이 경험치를 얻습니다. 최고 레벨은 등급마다 {levelsPerGrade}씩 늘어납니다. 스킬은 스킬북으로 올리고, 장비는 필드에서 줍거나 마을에서 삽니다.',
    },
  ],
];

export function Help({ game }: { game: Game }): JSX.Element {
  const element = (id: unknown): string => nameIn(game, 'elements', String(id));
  const values = {
    ...game.settings,
    maxParty: partyLimit(game.engine.rules, 'heroes'),
    elementPercent: Number(game.engine.rules.elementPercent),
    tiles: game.tiles.all
      .filter(({ chance }) => chance > 0)
      .map(({ id, chance }) => `${nameIn(game, 'tiles', id)} ${chance}%`)
      .join(', '),
    matchups: (game.content.tables.get('elements') ?? [])
      .flatMap(({ id, beats }) =>
        [beats ?? []].flat().map((beaten) => ({ strong: element(id), weak: element(beaten) })),
      )
      .map((pair) => say({ en: '{strong} beats {weak}', ko: '{strong} > {weak}' }, pair))
      .join(', '),
  };
  const laterRules = [...new Set(game.stages.all.flatMap(({ rules }) => rules))].map((rule) => ruleNote(game, rule));
  return (
    <div class="help">
      {TOPICS.map(([title, text]) => (
        <section key={title.en}>
          <h3>{say(title)}</h3>
          <p>{say(text, values)}</p>
        </section>
      ))}
      {laterRules.map(({ name, text }) => (
        <section key={name}>
          <h3>{say({ en: '{name} (later stages)', ko: '{name} (후반 스테이지)' }, { name })}</h3>
          <p>{text}</p>
        </section>
      ))}
    </div>
  );
}
