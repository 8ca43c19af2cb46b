import { decimal, defineTable, type RecordOf, whole, word } from '../../core-api.ts';

const seconds = decimal(0.1, 3600);

/** The kinds of player that the bot can be. Only `ninefold campaign --days` reads it. */
export const playersTable = defineTable({
  name: 'players',
  isLater: true,
  columns: {
    id: word(),
    /** A day, shared between its visits. */
    minutes: whole(1, 600),
    visits: whole(1, 12),
    /** Instant repeats of the furthest stage, a day. */
    repeats: whole(0, 1000),
    /** Runs a week. */
    expeditions: whole(0, 7),
    /** To watch a wave on the grid, to place the party before a fight, and to play a battle of any other mode. */
    battleSeconds: seconds,
    placingSeconds: seconds,
    otherModeSeconds: seconds,
    /** For a step in the field, and for any other action. */
    stepSeconds: seconds,
    tapSeconds: seconds,
  },
});

export type Habits = RecordOf<typeof playersTable.columns>;
