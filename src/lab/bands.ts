import { choice } from '../content/values.ts';
import { decimal, defineMod, defineTable, optional, text, whole, word } from '../core-api.ts';
import { MOST_GRADES } from '../mods/presentation.ts';
import { CAMPAIGN_SHARES, type CampaignShare, MOST_DAYS } from './economy/measure-ids.ts';

/** In the `stage` column, for a band of Expedition, and for one of the whole game. */
export const EXPEDITION = 'expedition';
export const CAMPAIGN = 'campaign';

const EXPEDITION_MEASURES = ['wins', 'random', 'still', 'weakestBuild', 'commonestCard', 'uselessCards'] as const;
export type ExpeditionMeasure = (typeof EXPEDITION_MEASURES)[number];

const MEASURES = [...EXPEDITION_MEASURES, ...CAMPAIGN_SHARES, 'bestPassive'] as const;
export type Measure = (typeof MEASURES)[number];

export const isOfExpedition = (measure?: Measure): measure is ExpeditionMeasure =>
  EXPEDITION_MEASURES.some((each) => each === measure);
export const isOfCampaign = (measure?: Measure): measure is CampaignShare =>
  CAMPAIGN_SHARES.some((each) => each === measure);

/**
 * The win rates that `ninefold verify` holds the stages to. Stages and heroes are plain text here, and are looked up
 * when it runs, so that a folder with its own stages opens without a bands table of its own.
 */
export const bandsTable = defineTable({
  name: 'bands',
  key: 'stage',
  grouped: true,
  columns: {
    stage: word(),
    grade: optional(whole(1, MOST_GRADES), 1),
    /** A number, or `max`. */
    level: optional(word(), '1'),
    /** Such as `warrior mage:ember@5`. The starters by default. */
    party: optional(text()),
    /** `start`, `best`, or a cell for each hero. */
    formation: optional(text(), 'start'),
    least: optional(decimal(0, 100), 0),
    most: optional(decimal(0, 100), 100),
    /** What is held to the band in place of a win rate, and over how many runs or seeds. */
    measure: optional(choice(MEASURES)),
    runs: optional(whole(1, 1e6)),
    /** Of a campaign. */
    days: optional(whole(1, MOST_DAYS)),
    /** For `bestPassive`, such as `archer+venom`. */
    passive: optional(text()),
  },
  check({ stage, level, formation, least, most, measure, runs, days, passive }, complain) {
    if ((measure === undefined) !== (runs === undefined)) complain('measure', 'measure and runs go together');
    if (isOfExpedition(measure) && stage !== EXPEDITION) complain('stage', `expected ${EXPEDITION} for this measure`);
    if (isOfCampaign(measure) && stage !== CAMPAIGN) complain('stage', `expected ${CAMPAIGN} for this measure`);
    if (isOfCampaign(measure) !== (days !== undefined))
      complain('days', `a measure of the ${CAMPAIGN} needs it, and no other`);
    if ((measure === 'bestPassive') !== (passive !== undefined))
      complain('passive', 'bestPassive needs it, and no other measure');
    if (!/^(max|[1-9]\d*)$/i.test(level)) complain('level', 'expected a whole number from 1, or max');
    if (!/^(start|best|[1-9]([\s,;|]+[1-9])*)$/i.test(formation)) {
      complain('formation', 'expected start, best, or a cell for each hero, such as 2 5 7 9');
    }
    if (least > most) complain('least', `${least} is above the most, ${most}`);
  },
});

/** The balance lab's table. It changes no battle's result. */
export const lab = defineMod({ name: 'lab', tables: [bandsTable] });
