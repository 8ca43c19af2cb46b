export type * from './answers.ts';
export { type AnswerTo, ask } from './ask.ts';
export { createLab, type Lab } from './lab.ts';
export type * from './questions.ts';
export { type Controls, createLocalRunner, LabError, type Runner } from './runner.ts';
export { labelOf } from './scope.ts';
export { tablesOf } from './tables/index.ts';
export { type Cell, type Column, csvOf, formatCell, formatPercent, type Table, type TableRow } from './tables/table.ts';
export { performTask, type Reply, type Task } from './tasks.ts';
