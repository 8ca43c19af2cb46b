/** Slingshot's stages, as the lab takes them. */

import { partyLimit } from '../combat/party-limits.ts';
import { InputError, type Problem } from '../content/problems.ts';
import { withoutLoot } from '../game/fighting/preview.ts';
import type { Engine } from '../sim/engine.ts';
import type { BattleFile, UnitFile } from '../sim/input/battle-file.ts';
import { battleOfStage } from '../slingshot/campaign/stages.ts';
import { type Stage, stagesTable } from '../slingshot/campaign/tables.ts';
import { MODE } from '../slingshot/tables.ts';
import type { Subject } from './scenarios.ts';

/** The difficulty that a new player starts on. */
const USUAL_WITS = 'normal';
/** Its AI tries hundreds of flicks a turn, so a question fights this many times fewer battles unless it is told to. */
const FEWER_RUNS = 20;

/** None on a page that has the tables but has not fetched the rules. */
export function slingshotStages({ content, mods }: Engine): readonly Stage[] {
  return mods.some(({ name }) => name === MODE) ? content.rows(stagesTable) : [];
}

/** As in the campaign, where only a first clear pays. */
function slingshotBattle({ content }: Engine, stage: Stage, party: readonly Partial<UnitFile>[]): BattleFile {
  return withoutLoot({ ...battleOfStage(content, stage, party, USUAL_WITS) }) as BattleFile;
}

export function isSlingshot(subject: Subject): boolean {
  if (subject.kind === 'battle') return subject.file?.mode === MODE;
  return subject.kind === 'stage' && subject.mode === MODE;
}

/** What a question's `usual` number of runs becomes for these subjects. */
export const usualRuns = (subjects: readonly Subject[], usual: number): number =>
  subjects.some(isSlingshot) ? usual / FEWER_RUNS : usual;

function problemsWith(engine: Engine, stage: Stage, heroes: number): readonly Problem[] {
  const unit = engine.content.names.idsOf('heroes')[0];
  const party = Array.from({ length: heroes }, (_, index) => ({ unit, id: `hero-${index + 1}` }));
  try {
    engine.trials([slingshotBattle(engine, stage, party)]);
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.within(`${stagesTable.name}.csv, stage ${stage.id}, with a party of ${heroes}`).problems;
  }
}

/** What only the laid-out field shows, such as units that overlap. The heroes' row shifts with the size of the party. */
export function layoutProblems(engine: Engine): Problem[] {
  return slingshotStages(engine).flatMap((stage) => {
    for (let heroes = partyLimit(engine.rules, 'heroes'); heroes > 0; heroes--) {
      const problems = problemsWith(engine, stage, heroes);
      if (problems.length > 0) return problems;
    }
    return [];
  });
}
