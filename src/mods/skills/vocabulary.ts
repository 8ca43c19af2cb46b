import type { Wording } from '../../core-api.ts';

/** When a skill fires, with the words that open its description. */
export const TRIGGERS = {
  always: { en: 'While it stands', ko: '살아 있는 동안' },
  battleStart: { en: 'On entering battle', ko: '전투에 나설 때' },
  turnStart: { en: 'At the start of its turn', ko: '자기 차례가 시작될 때' },
  aiming: { en: 'When choosing a target', ko: '대상을 고를 때' },
  allyTargeted: { en: 'When an ally is attacked', ko: '아군이 공격받을 때' },
  attacking: { en: 'When attacking', ko: '공격할 때' },
  hit: { en: 'On a hit', ko: '공격이 적중한 뒤' },
  critical: { en: 'On a critical hit', ko: '치명타를 낸 뒤' },
  hurt: { en: 'When hit', ko: '공격에 맞은 뒤' },
  dodge: { en: 'After a dodge', ko: '공격을 피한 뒤' },
  lethal: { en: 'When it would fall', ko: '쓰러지기 직전에' },
  kill: { en: 'After felling an opponent', ko: '적을 쓰러뜨린 뒤' },
  death: { en: 'When it falls', ko: '쓰러질 때' },
  allyDeath: { en: 'When an ally falls', ko: '아군이 쓰러질 때' },
  lowHp: { en: 'When its HP drops to {threshold}% or less', ko: 'HP가 {threshold}% 이하로 떨어질 때' },
  shieldBroken: { en: 'When its shield breaks', ko: '보호막이 깨질 때' },
  finisher: { en: 'After landing a finisher', ko: '마무리 일격이 적중한 뒤' },
} satisfies Record<string, Wording>;

export const CONDITIONS = {
  hpBelow: { en: 'if its HP is at most {threshold}%', ko: 'HP가 {threshold}% 이하이면' },
  hpAbove: { en: 'if its HP is at least {threshold}%', ko: 'HP가 {threshold}% 이상이면' },
  targetHpBelow: { en: 'if the target’s HP is at most {threshold}%', ko: '대상의 HP가 {threshold}% 이하이면' },
  targetHpAbove: { en: 'if the target’s HP is at least {threshold}%', ko: '대상의 HP가 {threshold}% 이상이면' },
  targetAfflicted: { en: 'if the target has a harmful status', ko: '대상에게 해로운 상태가 있으면' },
  fromRound: { en: 'from round {threshold}', ko: '{threshold}라운드부터' },
  inFront: { en: 'if it is in the front column', ko: '앞줄에 있으면' },
  inBack: { en: 'if it is in the back column', ko: '뒷줄에 있으면' },
} satisfies Record<string, Wording>;

/** The words for a threshold of 100% in the conditions that have their own. */
export const AT_FULL_HP: Readonly<Partial<Record<Condition, Wording>>> = {
  hpAbove: { en: 'if it is unhurt', ko: 'HP가 가득 차 있으면' },
  targetHpAbove: { en: 'if the target is unhurt', ko: '대상의 HP가 가득 차 있으면' },
};

const TARGET = { en: 'the target', ko: '대상' };
const ATTACKER = { en: 'the attacker', ko: '공격한 적' };

/** What `{other}` stands for: the other unit in whatever set the skill off. */
export function otherUnitOf(trigger: Trigger | undefined): Wording {
  if (trigger === 'allyTargeted') return { en: 'that ally', ko: '그 아군' };
  const isStruck = ['hurt', 'dodge', 'lethal', 'death', 'allyDeath', 'lowHp', 'shieldBroken'].includes(trigger ?? '');
  return isStruck ? ATTACKER : TARGET;
}

export const TARGETS = {
  self: { en: 'itself', ko: '자신' },
  other: { en: '{other}', ko: '{other}' },
  row: { en: 'those in front of and behind {other}', ko: '{other}의 앞뒤에 선 유닛' },
  column: { en: 'those abreast of {other}', ko: '{other}과 나란히 선 유닛' },
  adjacent: { en: 'those next to {other}', ko: '{other}과 인접한 유닛' },
  behind: { en: 'the one behind {other}', ko: '{other}의 뒤에 선 유닛' },
  neighbours: { en: 'its neighbours', ko: '이웃한 아군' },
  rowMates: { en: 'the allies in its row', ko: '같은 줄의 아군' },
  columnMates: { en: 'the allies abreast of it', ko: '나란히 선 아군' },
  allyAhead: { en: 'the ally ahead of it', ko: '앞에 선 아군' },
  allyBehind: { en: 'the ally behind it', ko: '뒤에 선 아군' },
  allies: { en: 'its whole side', ko: '아군 전체' },
  weakestAlly: { en: 'its most wounded ally', ko: '가장 많이 다친 아군' },
  opponents: { en: 'every opponent', ko: '적 전체' },
  frontOpponent: { en: 'its usual target', ko: '평소의 공격 대상' },
  backOpponent: { en: 'the rearmost opponent', ko: '가장 뒤에 있는 적' },
  weakestOpponent: { en: 'the most wounded opponent', ko: '가장 많이 다친 적' },
  strongestOpponent: { en: 'the opponent with the highest attack', ko: '공격력이 가장 높은 적' },
  randomOpponent: { en: 'a random opponent', ko: '무작위 적' },
} satisfies Record<string, Wording>;

export type Trigger = keyof typeof TRIGGERS;
export type Condition = keyof typeof CONDITIONS;
export type Target = keyof typeof TARGETS;

export const TRIGGER_NAMES = Object.keys(TRIGGERS) as Trigger[];

/** For the targets that may be several units: how often an effect happens whose own words name no target. */
export const REPEATS: Readonly<Partial<Record<string, Wording>>> = {
  row: { en: 'for each other unit in {other}’s row', ko: '{other}과 같은 줄의 유닛마다' },
  column: { en: 'for each other unit in {other}’s column', ko: '{other}과 같은 열의 유닛마다' },
  adjacent: { en: 'for each unit next to {other}', ko: '{other}과 인접한 유닛마다' },
  neighbours: { en: 'for each neighbour', ko: '이웃한 아군 한 명마다' },
  rowMates: { en: 'for each ally in its row', ko: '같은 줄의 아군 한 명마다' },
  columnMates: { en: 'for each ally abreast of it', ko: '나란히 선 아군 한 명마다' },
  allies: { en: 'for each ally, itself included', ko: '자신을 포함한 아군 한 명마다' },
  opponents: { en: 'for each opponent', ko: '적 한 명마다' },
  frontRow: { en: 'for each enemy in the frontmost enemy’s row', ko: '맨 앞의 적과 같은 줄의 적마다' },
  frontColumn: { en: 'for each enemy in the front line', ko: '맨 앞 열의 적마다' },
};

/** A mod of their own watches for these, so that a battle without them pays nothing. */
export const RARE_TRIGGERS: readonly Trigger[] = ['lowHp', 'shieldBroken', 'finisher'];
