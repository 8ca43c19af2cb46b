import { type Field, isMelee, type Piece, type Play, type Umpire } from './field.ts';
import { charge, rideOut } from './melee.ts';
import { cast, shoot } from './missiles.ts';
import { ahead, lengthOf, TOLERANCE } from './shapes.ts';
import { slide, stand } from './slide.ts';

export interface Flick {
  readonly dx: number;
  readonly dy: number;
  /** An archer or a strategist then only moves. */
  readonly march: boolean;
}

/** Plays one flick out on the field. The battle, the preview and the AI all come through here. */
export function playFlick(
  field: Field,
  umpire: Umpire,
  actor: Piece,
  { dx, dy, march }: Flick,
  isTrial: boolean,
): void {
  const { longestFlick, longestChain } = field.settings;
  const play: Play = { field, umpire, actor, isTrial, touched: [], attackedFreely: [], pushesLeft: longestChain };
  stand(play, actor);
  const pull = lengthOf(dx, dy);
  if (pull < TOLERANCE || !actor.isStanding) return;

  const direction = { x: dx / pull, y: dy / pull };
  const distance = Math.min(pull, longestFlick);
  const aim = ahead(actor, direction, distance);
  const { style } = actor.troop;
  if (isMelee(actor)) (style === 'ride' ? rideOut : charge)(play, direction, distance);
  else if (style === 'cast' && !march) cast(play, aim);
  else if (march || !shoot(play, direction, aim)) slide(play, actor, direction, distance, 'flick');
}
