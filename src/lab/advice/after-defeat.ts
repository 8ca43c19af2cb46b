import { dismissReport } from '../../game/activities/stages/field.ts';
import { facingAgain } from '../../game/fighting/rematch.ts';
import { type Step, type Strengthening, strengthened } from '../../game/fighting/strengthening.ts';
import { recruitsOf } from '../../game/heroes/recruits.ts';
import type { Formation, Save } from '../../game/state/save.ts';
import type { AdviseResult, Suggestion } from '../answers.ts';
import { playerWith, rested } from '../player.ts';
import type { Runner } from '../runner.ts';
import { createSession } from '../spread.ts';
import { CURRENT, stageSubject } from '../stage-ids.ts';
import { createAdviser } from './adviser.ts';
import { strengtheningsOf } from './steps.ts';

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
const RUNS = 500;

/** The ranking's first that is likely to win, or else the one that comes nearest. What is at hand goes before levels to earn. */
function chosenAmong({ win, suggestions }: AdviseResult): Suggestion | undefined {
  const levels = suggestions.filter(({ step }) => step.kind === 'levels').sort((a, b) => a.cost - b.cost);
  const open = [...suggestions.filter(({ isAtHand }) => isAtHand), ...levels];
  let chosen = open.find((suggestion) => suggestion.win.rate >= LIKELY);
  if (chosen) return chosen;
  for (const suggestion of open) {
    if (suggestion.win.rate >= (chosen?.win ?? win).rate + LEAST_GAIN) chosen = suggestion;
  }
  return chosen;
}

/**
 * The game's advice on the fight that a save has just lost: the lab's ranking, cut down to a formation and at most one more step. It never knows a battle's seed. It
 * does count hidden traps, or it would send the party back onto them for ever.
 */
export async function adviseAfterDefeat(runner: Runner, lost: Save): Promise<Advice> {
  const game = runner.lab.gameWith({});
  const save = rested(game, dismissReport(game, lost));
  const subject = stageSubject(game, CURRENT, recruitsOf(save), playerWith(facingAgain(lost)));
  const session = createSession(runner, {}, () => undefined);
  const adviser = createAdviser(runner, session, { subject, set: {}, seed: SEED, runs: RUNS });
  // Nothing cancels this session.
  const rank = async (from: Save, steps: readonly Step[] = []) => (await adviser.rank(from, steps, 0)) as AdviseResult;

  function adviceOn({ win, suggestions: [best] }: AdviseResult): Advice {
    const formation = best?.step.kind === 'move' ? best.step.formation : save.party;
    return { oddsBefore: win.rate, odds: (best?.win ?? win).rate, formation };
  }

  const moved = adviceOn(await rank(save, adviser.singleMoves(save)));
  const { oddsBefore } = moved;
  if (moved.odds >= LIKELY && moved.odds >= oddsBefore + LEAST_GAIN) return moved;
  if (oddsBefore >= LIKELY) return { oddsBefore, odds: oddsBefore, formation: save.party };

  const placed = adviceOn(await rank(save, await adviser.bestFormation(save, 0)));
  if (placed.odds >= LIKELY) return placed;

  const arranged = strengthened(game, save, { kind: 'move', formation: placed.formation });
  const chosen = chosenAmong(await rank(arranged, strengtheningsOf(game, arranged)));
  const step = chosen && { step: chosen.step as Strengthening, odds: chosen.win.rate };
  return { ...placed, oddsOfPlacing: placed.odds, ...step };
}
