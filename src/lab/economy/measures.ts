import type { Wording } from '../../content/wording.ts';
import { sumOf } from '../../ecs/math.ts';
import { type BookedCurrency, CURRENCIES, FIELD } from '../../game/bot/accounts.ts';
import type { LongCampaign } from '../../game/bot/campaign.ts';
import type { Game } from '../../game/game.ts';
import type { CampaignShare } from './measure-ids.ts';

export const CURRENCY_NAMES: Readonly<Record<BookedCurrency, Wording>> = {
  gold: { en: 'Gold', ko: '골드' },
  gems: { en: 'Gems', ko: '보석' },
  books: { en: 'Books', ko: '스킬북' },
  medals: { en: 'Medals', ko: '메달' },
  exp: { en: 'Experience', ko: '경험치' },
};

/** A measure gives nothing for a campaign that never got to it. */
interface Measure {
  readonly name: Wording;
  readonly isShare: boolean;
  /** Whether its band must hold on every seed, and not only for their mean. */
  readonly isForEach?: boolean;
  /** Whether a few seeds say little of it. */
  readonly needsManySeeds?: boolean;
  of(campaign: LongCampaign, game: Game): number | undefined;
  /** In place of the mean of `of`. */
  ofAll?(campaigns: readonly LongCampaign[]): number | undefined;
}

const UPPER_RIVALS = 3;

const shareOf = (part: number, whole: number): number | undefined => (whole > 0 ? part / whole : undefined);

const count = (en: string, ko: string, of: Measure['of']): Measure => ({ name: { en, ko }, isShare: false, of });
const share = (en: string, ko: string, of: Measure['of']): Measure => ({ name: { en, ko }, isShare: true, of });

function used(currency: BookedCurrency): Measure {
  const { en, ko } = CURRENCY_NAMES[currency];
  const of: Measure['of'] = ({ ledger }) =>
    shareOf(ledger[currency].spent - ledger[currency].lost, ledger[currency].earned);
  return { ...share(`${en} put to use`, `사용한 ${ko}`, of), isForEach: true };
}

function earned(currency: BookedCurrency): Measure {
  const { en, ko } = CURRENCY_NAMES[currency];
  return count(`${en} earned`, `얻은 ${ko}`, ({ ledger }) => ledger[currency].earned);
}

/** The gold of a battle in the shallower half of the depths reached, as a share of that in the deeper half. */
function shallowGold({ depths }: LongCampaign): number | undefined {
  const half = Math.floor(depths.length / 2);
  const [shallow, deep] = [depths.slice(0, half), depths.slice(half)].map((part) =>
    shareOf(sumOf(part.map(({ gold }) => gold)), sumOf(part.map(({ fought }) => fought))),
  );
  return shallow === undefined ? undefined : shareOf(shallow, deep ?? 0);
}

function upperRivals({ rivals }: LongCampaign, game: Game): number | undefined {
  const bouts = game.rivals.all.slice(-UPPER_RIVALS).flatMap(({ id }) => (Object.hasOwn(rivals, id) ? rivals[id] : []));
  return shareOf(sumOf(bouts.map(({ lost }) => lost)), sumOf(bouts.map(({ fought }) => fought)));
}

/** Each floor's mean drop, for the floors that at least half of the campaigns reached. */
function floorDropsOf(campaigns: readonly LongCampaign[]): { floor: number; drop: number }[] {
  const floors = new Set(campaigns.flatMap(({ floorDrops }) => Object.keys(floorDrops).map(Number)));
  return [...floors].flatMap((floor) => {
    const drops = campaigns.flatMap(({ floorDrops }) => floorDrops[floor] ?? []);
    return 2 * drops.length < campaigns.length ? [] : { floor, drop: sumOf(drops) / drops.length };
  });
}

function steepestDrop(campaigns: readonly LongCampaign[]): number | undefined {
  const drops = floorDropsOf(campaigns).map(({ drop }) => drop);
  return drops.length > 0 ? Math.max(0, ...drops) : undefined;
}

const topGradeDay: Measure['of'] = ({ progress }, game) => progress.find(({ grade }) => grade >= game.topGrade)?.day;

export const SHARES: Readonly<Record<CampaignShare, Measure>> = {
  goldUsed: used('gold'),
  gemsUsed: used('gems'),
  booksUsed: used('books'),
  medalsUsed: used('medals'),
  expUsed: used('exp'),
  fieldGold: share('Gold that the field gives', '필드에서 얻은 골드', ({ ledger: { gold } }) =>
    shareOf(gold.bySource[FIELD]?.earned ?? 0, gold.earned),
  ),
  shallowGold: share('A shallow battle’s gold, against a deep one’s', '얕은 곳의 골드 (깊은 곳 대비)', shallowGold),
  topGrade: share('Seeds with a hero of the top grade', '최고 등급 영웅을 얻은 시드', (campaign, game) =>
    Number(topGradeDay(campaign, game) !== undefined),
  ),
  evolved: share('Seeds with an evolution', '진화를 한 시드', ({ evolutions }) => Number(evolutions > 0)),
  lateSummonsUsed: share('Summons after the story put to use', '이야기 이후에 소환해 사용한 영웅', ({ lateSummons }) =>
    shareOf(lateSummons.used, lateSummons.count),
  ),
  upperRivals: {
    ...share('Bouts that the top three rivals win', '상위 세 라이벌의 승률', upperRivals),
    needsManySeeds: true,
  },
  floorDrop: {
    ...share('Steepest drop to an ordinary floor', '일반 층에서 가장 큰 승률 하락', (one) => steepestDrop([one])),
    ofAll: steepestDrop,
    needsManySeeds: true,
  },
};

export const MEASURES: Readonly<Record<string, Measure>> = {
  power: count('Power at the end', '마지막 전투력', ({ progress }) => progress.at(-1)?.power),
  cleared: count('Stages cleared', '깬 스테이지', ({ cleared }) => cleared),
  storyDay: count('Day of the story’s end', '이야기가 끝난 날', ({ stages }) =>
    stages.at(-1)?.cleared ? stages.at(-1)?.day : undefined,
  ),
  floor: count('Floor of the tower', '탑의 층', ({ progress }) => progress.at(-1)?.floor),
  topGradeDay: count('Day of the first top grade', '첫 최고 등급을 얻은 날', topGradeDay),
  minutes: count('Minutes played', '플레이 시간(분)', ({ progress }) => sumOf(progress.map(({ minutes }) => minutes))),
  ...Object.fromEntries(CURRENCIES.map((currency) => [`${currency}Earned`, earned(currency)])),
  ...SHARES,
  goldLost: share('Gold lost to wipes and retreats', '전멸과 후퇴로 잃은 골드', ({ ledger: { gold } }) =>
    shareOf(gold.lost, gold.earned),
  ),
};

/** One measure over several seeds. */
export interface Finding {
  readonly mean: number;
  readonly least: number;
  readonly most: number;
  /** Null for a campaign that never got to it. */
  readonly bySeed: readonly (number | null)[];
}

/** Null for a measure that no campaign got to. */
export function findingsOf(game: Game, campaigns: readonly LongCampaign[]): Record<string, Finding | null> {
  const entries = Object.entries(MEASURES).map(([id, { of, ofAll }]) => {
    const bySeed = campaigns.map((campaign) => of(campaign, game) ?? null);
    const values = bySeed.filter((value) => value !== null);
    if (values.length === 0) return [id, null];
    const mean = ofAll?.(campaigns) ?? sumOf(values) / values.length;
    return [id, { mean, least: Math.min(...values), most: Math.max(...values), bySeed }];
  });
  return Object.fromEntries(entries);
}
