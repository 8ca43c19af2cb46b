import { type Blow, type Field, gapBetween, isMelee, type Piece, type Play, raisedBy, zoneValueAt } from './field.ts';
import { TOLERANCE } from './shapes.ts';

/** A blow's power, once close quarters and cover have had their say. */
function powerOf(field: Field, source: Piece, target: Piece, base: number): number {
  const isClose = gapBetween(field, source, target) <= field.settings.closeQuarters + TOLERANCE;
  let power = raisedBy(base, source.knacks.power);
  if (isClose && isMelee(target)) power = (power * source.troop.closeDeals) / 100;
  if (isClose && isMelee(source)) power = (power * target.troop.closeTakes) / 100;
  if (isMelee(source)) power = raisedBy(power, -zoneValueAt(field, target, 'cover'));
  return Math.floor(power + TOLERANCE);
}

export function deal({ field, umpire }: Play, source: Piece, target: Piece, blow: Blow, base = 100): void {
  if (base > 0 && source.isStanding && target.isStanding)
    umpire.hit(source, target, powerOf(field, source, target, base), blow);
}

/** An attack hand to hand, and the counter that the attacker's troop has to take. */
export function fight(play: Play, attacker: Piece, defender: Piece): void {
  deal(play, attacker, defender, 'attack');
  deal(play, defender, attacker, 'counter', attacker.troop.counter);
}
