import { ATTACK } from '../../combat/components.ts';
import { Died, Healed, Struck } from '../../combat/events.ts';
import { fillIn, inLanguage, type Language, type Wording } from '../../content/wording.ts';
import { type EventOf, isEvent } from '../../ecs/events/events.ts';
import type { Vocabulary } from '../../sim/results/narration.ts';
import type { Combatant, Recording } from '../../sim/results/recording.ts';
import { healthPercent } from '../heroes/party.ts';

type Hit = EventOf<typeof Struck>;

/** A possible reason, weighed by the share of the fight that it accounts for. */
interface Finding {
  readonly weight: number;
  readonly sentence: Wording;
  /** A rule of thumb, which nothing has checked. */
  readonly remedy: Wording;
  readonly values: Readonly<Record<string, string | number>>;
}

interface Evidence extends Recording {
  readonly heroes: readonly Combatant[];
  readonly enemies: readonly Combatant[];
  readonly taken: readonly Hit[];
  readonly dealt: readonly Hit[];
  readonly vocabulary: Vocabulary;
}

/** A finding lighter than this is not the reason: the enemies were simply stronger. */
const LEAST_WEIGHT = 0.15;
const EARLY_ROUNDS = 2;

const sum = <T>(list: readonly T[], amountOf: (entry: T) => number): number =>
  list.reduce((total, entry) => total + amountOf(entry), 0);
const damageOf = (hits: readonly Hit[]): number => sum(hits, ({ damage }) => damage);
const percent = (share: number): number => Math.round(100 * share);

function largestGroup<T>(
  list: readonly T[],
  keyOf: (entry: T) => string,
  amountOf: (entry: T) => number,
): [string, number] {
  const totals = new Map<string, number>();
  for (const entry of list) totals.set(keyOf(entry), (totals.get(keyOf(entry)) ?? 0) + amountOf(entry));
  return [...totals].sort((a, b) => b[1] - a[1])[0] ?? ['', 0];
}

function arrivedHurt({ heroes }: Evidence): Finding {
  const health = healthPercent(heroes);
  return {
    weight: 0.7 * (1 - health / 100),
    sentence: {
      en: 'The party came to its last battle with {health}% of its HP.',
      ko: 'HP가 {health}%만 남은 채 마지막 전투를 시작했습니다.',
    },
    remedy: {
      en: 'Lose less in the battles before it, or rest first.',
      ko: '앞선 전투에서 피해를 줄이거나, 먼저 휴식하세요.',
    },
    values: { health },
  };
}

function wrongElements({ taken, dealt, vocabulary }: Evidence): Finding {
  const bad = [...taken.filter(({ element }) => element > 0), ...dealt.filter(({ element }) => element < 0)];
  const heroOf = (hit: Hit): string => (hit.element > 0 ? hit.target : hit.source) ?? '';
  const [hero, hits] = largestGroup(bad, heroOf, () => 1);
  return {
    weight: (0.8 * bad.length) / Math.max(1, taken.length + dealt.length),
    sentence: {
      en: '{hero} was on the wrong side of the elements in {hits} hits.',
      ko: '{hero}: 불리한 속성으로 {hits}번 맞붙었습니다.',
    },
    remedy: { en: 'Try another row.', ko: '다른 줄에 세워 보세요.' },
    values: { hero: vocabulary.nameOfUnit(hero), hits },
  };
}

function exposedHero({ events, heroes, taken, vocabulary }: Evidence): Finding | undefined {
  const [first] = events.flatMap((event) => {
    const hero = isEvent(event, Died) && heroes.find(({ id }) => id === event.unit);
    return hero ? [{ hero, round: event.round }] : [];
  });
  if (!first || first.round > EARLY_ROUNDS || first.hero.fields.role === 'defense') return undefined;
  const hits = taken.filter(({ target, kind }) => target === first.hero.id && kind === ATTACK).length;
  return {
    weight: hits < 2 ? 0 : 0.3,
    sentence: {
      en: '{hero} drew {hits} attacks and fell in round {round}.',
      ko: '{hero}: 공격을 {hits}번 받고 {round}라운드에 쓰러졌습니다.',
    },
    remedy: { en: 'Put someone sturdier in front.', ko: '튼튼한 영웅을 앞에 세우세요.' },
    values: { hero: vocabulary.nameOfUnit(first.hero.id), hits, round: first.round },
  };
}

function worstCause({ taken, vocabulary }: Evidence): Finding {
  const extras = taken.filter(({ kind }) => kind !== ATTACK);
  const [cause, damage] = largestGroup(
    extras,
    (hit) => hit.cause,
    (hit) => hit.damage,
  );
  const share = damage / Math.max(1, damageOf(taken));
  return {
    weight: share,
    sentence: {
      en: '{cause} dealt {share}% of the damage that the party took in its last battle.',
      ko: '마지막 전투에서 받은 피해의 {share}%가 {cause} 때문입니다.',
    },
    remedy: { en: 'Stand elsewhere, or stop its source first.', ko: '자리를 바꾸거나 그 원인부터 없애세요.' },
    values: { cause: vocabulary.nameOfLabel(cause), share: percent(share) },
  };
}

function outhealed({ events, enemies, dealt }: Evidence): Finding {
  const healing = sum(events, (event) =>
    isEvent(event, Healed) && enemies.some(({ id }) => id === event.unit) ? event.amount : 0,
  );
  const share = healing / Math.max(1, damageOf(dealt));
  return {
    weight: share,
    sentence: {
      en: 'The enemies healed {share}% of the damage that you dealt.',
      ko: '준 피해의 {share}%를 적이 회복했습니다.',
    },
    remedy: { en: 'Gather your attacks in one row.', ko: '공격을 한 줄에 모으세요.' },
    values: { share: percent(share) },
  };
}

function outmatched({ taken, vocabulary }: Evidence): Finding {
  const [enemy, damage] = largestGroup(
    taken.filter(({ source }) => source !== null),
    (hit) => hit.source ?? '',
    (hit) => hit.damage,
  );
  if (damage === 0) {
    return {
      weight: LEAST_WEIGHT,
      sentence: { en: 'The enemies outlasted the party.', ko: '적을 끝내 쓰러뜨리지 못했습니다.' },
      remedy: { en: 'Bring more attack.', ko: '공격력을 높이세요.' },
      values: {},
    };
  }
  return {
    weight: LEAST_WEIGHT,
    sentence: {
      en: '{enemy} dealt {share}% of the damage that the party took in its last battle.',
      ko: '마지막 전투에서 받은 피해의 {share}%를 {enemy}에게서 받았습니다.',
    },
    remedy: { en: 'Line up against it first, or come back stronger.', ko: '그 줄부터 노리거나 더 강해져서 오세요.' },
    values: { enemy: vocabulary.nameOfUnit(enemy), share: percent(damage / damageOf(taken)) },
  };
}

/** What most went wrong in a battle that was not won, from its log, and what usually helps. */
export function explainDefeat(
  recording: Recording,
  vocabulary: Vocabulary,
  language: Language,
  { hasRemedy = true } = {},
): string {
  const { combatants, events } = recording;
  const heroes = combatants.filter(({ side, kind }) => side === 'heroes' && kind === 'listed');
  const enemies = combatants.filter(({ side }) => side === 'enemies');
  const isAmong = (units: readonly Combatant[], id: string | null): boolean => units.some((unit) => unit.id === id);
  const hits = events.filter((event): event is typeof event & Hit => isEvent(event, Struck) && !event.missed);
  const taken = hits.filter(({ target }) => isAmong(heroes, target));
  const dealt = hits.filter(({ source, target }) => isAmong(heroes, source) && isAmong(enemies, target));
  const evidence = { combatants, events, heroes, enemies, taken, dealt, vocabulary };
  const [{ sentence, remedy, values }] = [outmatched, arrivedHurt, wrongElements, exposedHero, worstCause, outhealed]
    .flatMap((examine) => examine(evidence) ?? [])
    .sort((a, b) => b.weight - a.weight);
  const text = (hasRemedy ? [sentence, remedy] : [sentence]).map((part) => inLanguage(part, language)).join(' ');
  return fillIn(text, (name) => values[name]?.toString());
}
