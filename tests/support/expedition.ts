import { ACTIONS, setOut } from '../../src/expedition/actions.ts';
import { expeditionLog } from '../../src/expedition/activity.ts';
import { floorsOf, waysOn } from '../../src/expedition/map.ts';
import { choicesHere, heroesDue } from '../../src/expedition/moves.ts';
import { asAction } from '../../src/game/activities/draft.ts';
import { ProgressView } from '../../src/game/activities/progress.ts';
import { dismissReport, fight } from '../../src/game/index.ts';

export const realmOf = (game, save) => new ProgressView(game, save);
export const logOf = (game, save) => realmOf(game, save).read(expeditionLog);
export const runOf = (game, save) => logOf(game, save).run;
export const act = (game, save, action, ...rest) => asAction(action)(game, save, ...rest);

export const onRun = (game, save, outset) => act(game, save, setOut, { seed: 1, difficulty: 1, guests: [], ...outset });

/** The save with its run changed, as no action would. */
export const withRun = (game, save, changes) =>
  act(game, save, (draft) => void Object.assign(draft.edit(expeditionLog).run, changes));

/** Makes the plainest choice that the run allows. On the map it goes to the kind of place that it `prefers`, if it can. */
export function stepOn(game, save, prefers) {
  const realm = realmOf(game, save);
  const run = runOf(game, save);
  switch (run.phase) {
    case 'draft':
      return act(game, save, ACTIONS.draftHeroes, [...Array(heroesDue(realm, run)).keys()]);
    case 'map': {
      const floors = floorsOf(realm, run);
      const ways = waysOn(floors, run);
      return act(
        game,
        save,
        ACTIONS.goTo,
        ways.find((lane) => floors[run.path.length][lane].kind === prefers) ?? ways[0],
      );
    }
    case 'fight':
      return dismissReport(game, fight(game, save));
    case 'cards':
      return run.offered.length > 0
        ? act(game, save, ACTIONS.pickCard, run.offered[0])
        : act(game, save, ACTIONS.skipCards);
    case 'shop':
      return act(game, save, ACTIONS.leaveShop);
    case 'event':
      return act(
        game,
        save,
        ACTIONS.choose,
        choicesHere(realm, run).findIndex(({ gold, givesCard }) => gold >= 0 && !givesCard),
      );
    default:
      throw new Error(`the run is ${run.phase}`);
  }
}

/** Plays on until `isThere` holds for the run. */
export function playUntil(game, start, isThere, prefers) {
  let save = start;
  while (!isThere(runOf(game, save))) save = stepOn(game, save, prefers);
  return save;
}

export const inPhase =
  (...phases) =>
  (run) =>
    phases.includes(run.phase);

/** A party of such a level wins every fight. */
export const UNBEATABLE = { level: 900 };
