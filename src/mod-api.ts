/** What a mod can import wherever it runs: the engine's API, and what the bundled mods offer to others. */

export { growthOf } from './content/core-tables.ts';
export { InputError } from './content/problems.ts';
export * from './core-api.ts';
export type { Opposition } from './game/activities/activity.ts';
export {
  type Activity,
  type ActivityStage,
  type BattleEnd,
  defineActivity,
  type GameAction,
  type GamePlayer,
  type Prize,
  type Progress,
  type ProgressDraft,
} from './game/activities/activity.ts';
export { createLuck, type Luck } from './game/state/luck.ts';
export type { Editable } from './game/state/slice.ts';
export { defineSlice, type Slice } from './game/state/slice.ts';
export { biomeIn } from './game/tables/biomes.ts';
export { regionsTable } from './game/tables/field-tables.ts';
export { stagesTable, wavesTable } from './game/tables/stage-tables.ts';
export { CardActed, CardHeld, MOST_CARDS } from './mods/cards/components.ts';
export { type CardText, describeCard } from './mods/cards/describe.ts';
export { buildsTable, type CardRow, cardsTable, stepsOfCard, TOP_CARD_GRADE } from './mods/cards/table.ts';
export { commandSystem, defineCommand } from './mods/commands/index.ts';
export { unitId } from './mods/commands/list.ts';
export { defineQuestion } from './mods/commands/questions.ts';
export { RefusedCommand } from './mods/commands/refusal.ts';
export { type GuardAnswer, GuardBlow, GuardChargesChanged } from './mods/guard.ts';
export { Boosts, ShieldChanged } from './mods/hits/boosts.ts';
export { Aim, Armor, Critical, Evasion, Might, Shield } from './mods/hits/components.ts';
export { iconsTable, modelsTable, soundsTable } from './mods/presentation.ts';
export { Casting, type PreparedStep } from './mods/skills/casting.ts';
export { describeSkill } from './mods/skills/describe.ts';
export { checkStep, type StepRow, stepColumns } from './mods/skills/steps.ts';
export { skillsTable } from './mods/skills/table.ts';
export { Statuses } from './mods/statuses/actions.ts';
export { statusesTable } from './mods/statuses/table.ts';
export { terrainTable } from './mods/terrain/table.ts';
export { Traps } from './mods/traps.ts';
export type { AnyBattleFile, BattleFile, UnitFile } from './sim/input/battle-file.ts';
export { grownStat } from './sim/input/read-unit.ts';
