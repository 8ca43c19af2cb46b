import { decimal, defineMod, defineTable, optional, text, whole, word } from '../core-api.ts';
import { TOP_GRADE } from '../mods/presentation.ts';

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
    grade: optional(whole(1, TOP_GRADE), 1),
    /** A number, or `max`. */
    level: optional(word(), '1'),
    /** Such as `warrior mage:ember@5`. The starters by default. */
    party: optional(text()),
    /** `start`, `best`, or a cell for each hero. */
    formation: optional(text(), 'start'),
    least: optional(decimal(0, 100), 0),
    most: optional(decimal(0, 100), 100),
  },
  check({ level, formation, least, most }, complain) {
    if (!/^(max|[1-9]\d*)$/i.test(level)) complain('level', 'expected a whole number from 1, or max');
    if (!/^(start|best|[1-9]([\s,;|]+[1-9])*)$/i.test(formation)) {
      complain('formation', 'expected start, best, or a cell for each hero, such as 2 5 7 9');
    }
    if (least > most) complain('least', `${least} is above the most, ${most}`);
  },
});

/** The balance lab's table. It changes no battle's result. */
export const lab = defineMod({ name: 'lab', tables: [bandsTable] });
