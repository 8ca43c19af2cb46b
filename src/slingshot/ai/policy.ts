import { HEROES, hasBit, Statuses, type World } from '../../mod-api.ts';
import { Minds, Standing } from '../battle/components.ts';
import { type ReadyTactic, Rulebook, withKnackOf } from '../battle/rulebook.ts';
import { Survey } from '../battle/survey.ts';
import { type Field, gapBetween, isFoe, isMelee, nearestFoe, type Piece } from '../field/field.ts';
import type { Flick } from '../field/flick.ts';
import { distanceBetween, NEVER } from '../field/shapes.ts';
import type { Wits } from '../tables.ts';
import { flickAt, flicksToTry, HOLD, wobbled } from './flicks.ts';
import { createTrials } from './trial.ts';
import { createWayFinder } from './ways.ts';

interface Choice {
  readonly flick: Flick;
  readonly usesSkill: boolean;
}

type Answer = Record<'unit' | 'dx' | 'dy' | 'skill' | 'march' | 'trial', number>;

/** Shooters like to stand this share of a full flick from their foes. */
const SHOOTERS_DISTANCE = 0.9;

/** How many foes could strike a unit where it stands, in their next flick. */
function threatsTo(field: Field, piece: Piece): number {
  let threats = 0;
  for (const foe of field.pieces) {
    const reach = Math.max(field.settings.longestFlick, foe.troop.range);
    if (isFoe(piece, foe) && gapBetween(field, piece, foe) <= reach) threats++;
  }
  return threats;
}

/** The AI. It picks one unit and its best flick, and is asked again once that has been played. */
export function createPolicy(world: World): (battle: number, about: { readonly waiting: number }) => Answer {
  const { isAwake } = world.use(Standing);
  const { heroWits, enemyWits, slip } = world.use(Minds);
  const { canAct, isCharmed } = world.use(Statuses);
  const { fieldOf, readyTacticOf } = world.use(Survey);
  const book = world.use(Rulebook);
  const trialOf = createTrials(world);
  const waysOf = createWayFinder();
  const { slotOf } = world;

  const isIdle = ({ unit, side }: Piece): boolean =>
    !canAct(unit) || isCharmed(unit) || (side !== HEROES && !isAwake[unit]);

  /** Those who can only hold, and then by troop. Within a troop the foremost goes first, and clears the way. */
  function nextToFlick(field: Field, waiting: number): Piece {
    const rankOf = (piece: Piece): number =>
      isIdle(piece) ? -1 : piece.troop.order * 1000 + distanceBetween(piece, nearestFoe(field, piece) ?? piece);
    return field.pieces
      .filter(({ unit }) => hasBit(waiting, slotOf(unit)))
      .reduce((first, piece) => (rankOf(piece) < rankOf(first) ? piece : first));
  }

  function worthAtOnce({ unit }: Piece, { step, target, worth }: ReadyTactic): number {
    // Looking for a random target would roll, and a policy must change nothing.
    const slots = target === 'randomOpponent' ? 1 : (step?.targetsOf(unit) ?? 0);
    return worth * world.unitsIn(world.battleOf(unit), slots).length;
  }

  function bestChoice(field: Field, actor: Piece, nearest: Piece, wits: Wits): Choice {
    const flicks = flicksToTry(field, actor, nearest, wits.directions);
    const distanceOnFoot = waysOf(field, actor);
    const liked = isMelee(actor) ? 0 : SHOOTERS_DISTANCE * field.settings.longestFlick;
    const tactic = readyTacticOf(actor.unit);
    const { knacks } = actor;
    const armed = tactic?.use === 'armed' ? withKnackOf(knacks, tactic) : undefined;
    const trial = trialOf(field, actor, wits);
    let best: Choice = { flick: HOLD, usesSkill: false };
    let most = -NEVER;

    function weigh(flick: Flick, usesSkill: boolean, worth: number): void {
      const farness = wits.approach * Math.max(0, distanceOnFoot(actor) - liked);
      const danger = actor.isStanding && wits.exposure > 0 ? wits.exposure * threatsTo(field, actor) : 0;
      const score = worth - farness - danger - (usesSkill ? wits.thrift : 0);
      if (score <= most) return;
      most = score;
      best = { flick, usesSkill };
    }

    for (const flick of flicks) {
      const worth = trial.play(flick, knacks);
      weigh(flick, false, worth);
      if (flick === HOLD && tactic?.use === 'instant') weigh(flick, true, worth + worthAtOnce(actor, tactic));
      if (flick === HOLD || !armed || !tactic) continue;
      const armedWorth = trial.play(flick, armed);
      weigh(flick, true, armedWorth + tactic.worth * trial.attacks());
    }
    return best;
  }

  function choiceFor(field: Field, actor: Piece, wits: Wits): Choice {
    const nearest = nearestFoe(field, actor);
    if (!nearest || isIdle(actor)) return { flick: HOLD, usesSkill: false };
    if (wits.directions === 0) return { flick: flickAt(field, actor, nearest), usesSkill: false };
    return bestChoice(field, actor, nearest, wits);
  }

  return (battle, { waiting }) => {
    const field = fieldOf(battle);
    const actor = nextToFlick(field, waiting);
    const wits = book.current.wits[(actor.side === HEROES ? heroWits : enemyWits)[battle] - 1];
    const { flick, usesSkill } = choiceFor(field, actor, wits);
    const { dx, dy, march } = wobbled(flick, (slip[battle] * wits.wobble) / 100);
    return { unit: actor.unit, dx, dy, skill: Number(usesSkill), march: Number(march), trial: 0 };
  };
}
