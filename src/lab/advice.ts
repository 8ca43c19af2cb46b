import { firstWaveOf } from '../game/activities/stages/stages.ts';
import type { GameBattle } from '../game/fighting/battles.ts';
import { battlesOf, inChainMode, isChainFight } from '../game/fighting/preview.ts';
import type { Strengthening } from '../game/fighting/strengthening.ts';
import { strengthened, waysToStrengthen } from '../game/fighting/strengthening.ts';
import { arrange, moveHero, restoreHeroes } from '../game/heroes/party.ts';
import { action, Refused } from '../game/state/action.ts';
import type { Formation, Save } from '../game/state/save.ts';
import { solve } from './questions/solve.ts';
import type { Runner } from './runner.ts';

/** One thing to try after a lost stage. Odds are from 0 to 1, for a rested party that keeps its cells in every wave. */
export interface Advice {
  /** With nothing changed. */
  readonly oddsBefore: number;
  readonly odds: number;
  /** Where the present members should stand. */
  readonly formation: Formation;
  /** Set where no formation is likely to win: the odds of the best. */
  readonly oddsOfPlacing?: number;
  readonly step?: Strengthening;
}

/** Odds worth another try. */
export const LIKELY = 0.6;
/** A change has to add this much to be worth telling. */
const LEAST_GAIN = 0.1;
const SEED = 0xad71ce;
/** A choice is made on one range of runs and reported on another, so that its luck is not counted as merit. */
const CHOOSING = { from: 1_000_000, runs: 60 };
const REPORTING = { from: 0, runs: 500 };

const rested = action((_game, draft) => {
  delete draft.report;
  restoreHeroes(draft, draft.party);
});

/** What the rules refuse is no advice. */
function attempt(change: () => Save): Save[] {
  try {
    return [change()];
  } catch (error) {
    if (error instanceof Refused) return [];
    throw error;
  }
}

/** It never knows a battle's seed. It does count hidden traps, or it would send the party back onto them for ever. */
export async function advise(runner: Runner, lost: Save, stageId: string): Promise<Advice> {
  const game = runner.lab.gameWith({});
  const save = rested(game, lost);
  const fight = firstWaveOf(game.stages.get(stageId));
  const wavesOf = (tried: Save): GameBattle[] =>
    battlesOf(game, tried, fight).map((wave) => (isChainFight(game, tried, fight) ? inChainMode(wave) : wave));

  function oddsOf(tried: Save, { from, runs } = REPORTING): number {
    return game.engine.trials(wavesOf(tried)).tally(SEED, from, runs).counts.victory / runs;
  }

  function bestOf<Option extends { readonly tried: Save }>(options: readonly Option[]): Option | undefined {
    const odds = options.map(({ tried }) => oddsOf(tried, CHOOSING));
    return options[odds.indexOf(Math.max(...odds))];
  }

  const oddsBefore = oddsOf(save);
  const adviceFor = (tried: Save): Advice => ({ oddsBefore, odds: oddsOf(tried), formation: tried.party });

  const cells = game.engine.trials(wavesOf(save)).freeCells();
  const moves = save.party.flatMap(({ hero }) => cells.map((cell) => ({ tried: moveHero(game, save, hero, cell) })));
  const moved = adviceFor(bestOf(moves)?.tried ?? save);
  if (moved.odds >= LIKELY && moved.odds >= oddsBefore + LEAST_GAIN) return moved;
  if (oddsBefore >= LIKELY) return adviceFor(save);

  const [file, ...later] = wavesOf(save);
  const question = { kind: 'solve', battle: { name: stageId, file, later }, seed: SEED, runs: REPORTING.runs } as const;
  const [best] = (await solve(runner, question, {})).results[0].best;
  const formation = save.party.map(({ hero }) => ({ hero, cell: best.cells[hero] }));
  const arranged = arrange(game, save, formation);
  const placed = adviceFor(arranged);
  if (placed.odds >= LIKELY) return placed;

  let advice: Advice = { ...placed, oddsOfPlacing: placed.odds };
  for (const group of waysToStrengthen(game, arranged)) {
    const options = group.flatMap((step) =>
      attempt(() => strengthened(game, arranged, step)).map((tried) => ({ step, tried })),
    );
    const chosen = bestOf(options);
    const odds = chosen ? oddsOf(chosen.tried) : 0;
    const isBetter = odds >= advice.odds + LEAST_GAIN || (odds >= LIKELY && odds > placed.odds);
    if (chosen && isBetter) advice = { ...advice, step: chosen.step, odds };
    if (advice.odds >= LIKELY) break;
  }
  return advice;
}
