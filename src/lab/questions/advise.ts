import { InputError } from '../../content/problems.ts';
import { moveToTown } from '../../game/activities/stages/field.ts';
import { openRegions } from '../../game/activities/stages/progress.ts';
import { recruitsOf } from '../../game/heroes/recruits.ts';
import { action } from '../../game/state/action.ts';
import type { Save } from '../../game/state/save.ts';
import { createAdviser, optionsOf } from '../advice/adviser.ts';
import { strengtheningsOf } from '../advice/steps.ts';
import type { AdviseAnswer, AdviseResult } from '../answers.ts';
import { checkWhole } from '../checks.ts';
import type { Lab } from '../lab.ts';
import { playerWith } from '../player.ts';
import type { AdviseQuestion, Settings } from '../questions.ts';
import type { Controls, Runner } from '../runner.ts';
import type { Scenario } from '../scenarios.ts';
import { seedOf, subjectsOf } from '../scope.ts';
import { checkSettingsMatter } from '../setting-check.ts';
import { readSettings } from '../settings.ts';
import { usualRuns } from '../slingshot.ts';
import { createSession } from '../spread.ts';
import { CURRENT, type StageSubject } from '../stage-ids.ts';

const USUAL_RUNS = 1000;
const MOST_RUNS = 1_000_000;
const SHARE_OF_SEARCH = 0.4;

/** Rested, and in the last town that is open, since that one sells the most. */
const backInTown = action((game, draft) => {
  delete draft.fight;
  moveToTown(game, draft, openRegions(game, draft).at(-1) ?? game.regions.get(draft.place.region));
});

function caseOf(lab: Lab, question: AdviseQuestion, set: Settings): { subject: StageSubject; save: Save } {
  if (!question.save)
    throw InputError.at('save', 'advice is for a player, so it takes a backup, with its bench and purse');
  const [subject, ...others] = subjectsOf(lab, { ...question, set }) as StageSubject[];
  if (others.length > 0) throw InputError.at('stage', `advice is about one stage, and that names ${others.length + 1}`);
  const { stage, fight, player } = subject;
  if (fight?.heroes) throw InputError.at(stage, 'it has heroes of its own, so nothing in the town can help there');
  // Whoever goes back to town starts the fight over.
  const fromTheStart = stage === CURRENT && fight ? { ...subject, fight: { ...fight, wave: 0 } } : subject;
  return { subject: fromTheStart, save: backInTown(lab.gameWith(set), player?.save as Save) };
}

function checkSettings(lab: Lab, question: AdviseQuestion, set: Settings): void {
  const [unit] = readSettings(lab.engineWith({}), set).units;
  if (unit)
    throw InputError.at(
      unit.key,
      'advice changes the party, so set a rule or a table cell, such as heroes.mage.attack',
    );

  function optionsWith(each: Settings) {
    const { subject, save } = caseOf(lab, question, each);
    const game = lab.gameWith(each);
    return { subject, save, options: optionsOf(game, save, strengtheningsOf(game, save)) };
  }

  checkSettingsMatter(lab, {
    runs: question.runs,
    set,
    seed: seedOf(question),
    movesHeroes: true,
    restWith: (each) => optionsWith(each).options.map(({ tried: _tried, ...option }) => option),
    scenariosWith(each): Scenario[] {
      const { subject, save, options } = optionsWith(each);
      return [save, ...options.map(({ tried }) => tried)].map((tried) => ({
        subject: { ...subject, party: recruitsOf(tried), player: playerWith(tried) },
        set: each,
      }));
    },
  });
}

export async function advise(
  runner: Runner,
  question: AdviseQuestion,
  controls: Controls<AdviseAnswer>,
): Promise<AdviseAnswer> {
  const { lab } = runner;
  const { set = {} } = question;
  const { subject, save } = caseOf(lab, question, set);
  const seed = seedOf(question);
  const runs = checkWhole('runs', question.runs ?? usualRuns([subject], USUAL_RUNS), 1, MOST_RUNS);
  checkSettings(lab, question, set);

  function answerOf(result?: AdviseResult): AdviseAnswer {
    return { kind: 'advise', seed, set, partial: !result, results: result ? [result] : [] };
  }

  const adviser = createAdviser(runner, createSession(runner, controls, answerOf), { subject, set, seed, runs });
  const formation = await adviser.bestFormation(save, SHARE_OF_SEARCH);
  if (!formation) return answerOf();
  const steps = [...adviser.singleMoves(save), ...formation, ...strengtheningsOf(lab.gameWith(set), save)];
  const result = await adviser.rank(save, steps, 1 - SHARE_OF_SEARCH);
  return answerOf(result && { ...result, subject: { ...subject, health: undefined } });
}
