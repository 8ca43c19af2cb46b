import { type BattleFile, CELLS, createLuck, type Luck } from '../mod-api.ts';
import type { Realm } from './run.ts';

/** How the bot weighs a party: by having the engine fight for it, on seeds other than the real battle's. */

export interface Judgement {
  readonly cells: readonly number[];
  /** Percent of the party's HP that is left, or minus that of the enemies. */
  readonly margin: number;
}

/** Each stage fights the best formations of the one before on more seeds, with some variations of the best. */
export type Effort = readonly { readonly kept: number; readonly added: number; readonly runs: number }[];

/** One hero steps to another cell, and whoever stood there takes the cell that was left. */
function variationOf(luck: Luck, cells: readonly number[]): number[] {
  const [from, to] = [luck.among(cells), luck.between(1, CELLS)];
  return cells.map((cell) => (cell === from ? to : cell === to ? from : cell));
}

/** The best formation that so much effort finds for the heroes of these waves. */
export function judge({ engine }: Realm, waves: readonly BattleFile[], effort: Effort, seed: number): Judgement {
  const trials = engine.trials(waves);
  const luck = createLuck(seed, 'formations');
  const allCells = Array.from({ length: CELLS }, (_, index) => index + 1);
  let ranked: Judgement[] = [{ cells: waves[0].heroes.map(({ cell }) => cell), margin: 0 }];

  for (const [stage, { kept, added, runs }] of effort.entries()) {
    const [{ cells: best }] = ranked;
    const isFresh = (index: number): boolean => stage === 0 && index % 2 === 1;
    const others = Array.from({ length: added }, (_, index) =>
      isFresh(index) ? luck.several(allCells, best.length) : variationOf(luck, best),
    );
    const formations = [...ranked.slice(0, kept).map(({ cells }) => cells), ...others];
    const { margin } = trials.score(Uint8Array.from(formations.flat()), luck.seed(), 0, runs);
    ranked = formations
      .map((cells, index) => ({ cells, margin: margin[index] / (100 * runs) }))
      .sort((a, b) => b.margin - a.margin);
  }
  return ranked[0];
}
