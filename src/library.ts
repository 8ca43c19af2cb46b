/** The part of the library that is the same on every platform. */

export type { Content } from './content/content.ts';
export type { TableFiles } from './content/drafts.ts';
export { InputError, type Problem } from './content/problems.ts';
export type { Outcome } from './ecs/components.ts';
export { seedOfRun } from './ecs/math.ts';
export * from './modding.ts';
export type { Batch } from './sim/batch.ts';
export type { BattleFile, RuleSettings, UnitFile } from './sim/battle-file.ts';
export type { BatchResult, Engine, EngineOptions, RecordedBattle } from './sim/engine.ts';
export type { Profile, ProfileOptions, SystemProfile, Trace } from './sim/profile.ts';
export type { Combatant } from './sim/recording.ts';
export type { LogEntry, Result, Summary } from './sim/result.ts';
export { SystemError } from './sim/runner.ts';
