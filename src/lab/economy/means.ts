import { sumOf } from '../../ecs/math.ts';
import { type Account, type Accounts, CURRENCIES, type Flow } from '../../game/bot/accounts.ts';
import type { LongCampaign } from '../../game/bot/campaign.ts';
import type { DayRecord } from '../../game/bot/days.ts';

/** The mean of each of these fields. A missing record counts as 0. */
function meanOfFields<Key extends string>(
  records: readonly (Readonly<Record<Key, number>> | undefined)[],
  keys: readonly Key[],
): Record<Key, number> {
  const entries = keys.map((key) => [key, sumOf(records.map((record) => record?.[key] ?? 0)) / records.length]);
  return Object.fromEntries(entries);
}

const meanFlow = (flows: readonly (Flow | undefined)[]): Flow => meanOfFields(flows, ['earned', 'spent']);

function meanAccount(accounts: readonly Account[]): Account {
  const sources = new Set(accounts.flatMap(({ bySource }) => Object.keys(bySource)));
  return {
    ...meanOfFields(accounts, ['earned', 'spent', 'lost']),
    bySource: Object.fromEntries(
      [...sources].map((source) => [source, meanFlow(accounts.map((each) => each.bySource[source]))]),
    ),
    byDay: accounts[0].byDay.map(({ day }, index) => ({ day, ...meanFlow(accounts.map(({ byDay }) => byDay[index])) })),
  };
}

export function meanLedger(campaigns: readonly LongCampaign[]): Accounts {
  const entries = CURRENCIES.map((currency) => [
    currency,
    meanAccount(campaigns.map(({ ledger }) => ledger[currency])),
  ]);
  return Object.fromEntries(entries);
}

export function meanProgress(campaigns: readonly LongCampaign[]): DayRecord[] {
  return campaigns[0].progress.map((_, index) =>
    meanOfFields(
      campaigns.map(({ progress }) => progress[index]),
      ['day', 'minutes', 'power', 'cleared', 'stars', 'floor', 'grade'],
    ),
  );
}
