import { choice } from '../content/values.ts';
import { decimal, defineMod, defineTable, optional, text, whole, word } from '../core-api.ts';
import { MOST_GRADES } from '../mods/presentation.ts';

/** In the `stage` column, for a band of Expedition. */
export const EXPEDITION = 'expedition';

export const MEASURES = ['wins', 'random', 'still', 'weakestBuild', 'commonestCard', 'uselessCards'] as const;
export type Measure = (typeof MEASURES)[number];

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
    /** For Expedition: what is held to the band, and over how many runs of the bot. */
    measure: optional(choice(MEASURES)),
    runs: optional(whole(1, 1e6)),
  },
  check({ stage, level, formation, least, most, measure, runs }, complain) {
    if ((measure === undefined) !== (runs === undefined) || (measure && stage !== EXPEDITION))
      complain('measure', `measure and runs go together, in a row whose stage is ${EXPEDITION}`);
    if (!/^(max|[1-9]\d*)$/i.test(level)) complain('level', 'expected a whole number from 1, or max');
    if (!/^(start|best|[1-9]([\s,;|]+[1-9])*)$/i.test(formation)) {
      complain('formation', 'expected start, best, or a cell for each hero, such as 2 5 7 9');
    }
    if (least > most) complain('least', `${least} is above the most, ${most}`);
  },
});

/** The balance lab's table. It changes no battle's result. */
export const lab = defineMod({ name: 'lab', tables: [bandsTable] });
