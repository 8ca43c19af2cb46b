/** The part of the library that is the same on every platform. */

export type { Content } from './content/content.ts';
export type { TableFiles } from './content/drafts.ts';
export { InputError, type Problem } from './content/problems.ts';
export type { Outcome } from './ecs/components.ts';
export { seedOfRun } from './ecs/math.ts';
export type { Answer } from './lab/answers.ts';
export { ask } from './lab/ask.ts';
export { createLab, type Lab } from './lab/lab.ts';
export type { Question } from './lab/questions.ts';
export { createLocalRunner, LabError, type Runner } from './lab/runner.ts';
export { performTask } from './lab/tasks.ts';
export * from './modding.ts';
export { commandSystem } from './mods/commands.ts';
export { Boosts } from './mods/hits/boosts.ts';
export { Aim, Armor, Critical, Evasion, Might, Shield } from './mods/hits/components.ts';
export { describeSkill } from './mods/skills/describe.ts';
export { Statuses } from './mods/statuses/actions.ts';
export { Afflictions } from './mods/statuses/components.ts';
export { spotOf, Traps } from './mods/traps.ts';
export type { Batch } from './sim/batch.ts';
export type { BattleFile, RuleSettings, UnitFile } from './sim/battle-file.ts';
export type { BatchResult, Engine, EngineOptions, RecordedBattle } from './sim/engine.ts';
export { battleSchema } from './sim/json-schema.ts';
export { decodeLink, encodeLink } from './sim/link.ts';
export type { EntityState, LiveBattle, Snapshot } from './sim/live.ts';
export { type ChainMove, chooseChainMove } from './sim/look-ahead.ts';
export type { Profile, ProfileOptions, SystemProfile, Trace } from './sim/profile.ts';
export type { Combatant } from './sim/recording.ts';
export {
  checkReplay,
  makeReplay,
  type ReplayCheck,
  type ReplayDifference,
} from './sim/replay.ts';
export { LARGEST_REPLAY_BYTES, type Replay } from './sim/replay-format.ts';
export { isReplay, readReplay } from './sim/replay-schema.ts';
export type { LogEntry, Result, Summary } from './sim/result.ts';
export { SystemError } from './sim/runner.ts';
export type { Scores } from './sim/trials/scores.ts';
export { mergeTallies, type Tally as TrialTally } from './sim/trials/tally.ts';
export type { Trials, TrialUnit } from './sim/trials/trials.ts';
