import { Battle, defineActions, Health, NONE, percentOf, Roster, Statuses } from '../../mod-api.ts';
import { type Blow, type Field, MOTIONS, type Piece, type Umpire } from '../field/field.ts';
import type { Terrain } from '../tables.ts';
import { Standing } from './components.ts';
import { Broke, Bumped, Jolted, Sank, Shot, Slid, Splashed } from './events.ts';
import { type ReadyTactic, Rulebook } from './rulebook.ts';
import { Survey } from './survey.ts';

/** The others are attacks, which set off skills as a turn's own attack does on the grid. */
const STRIKES: readonly Blow[] = ['counter', 'reach', 'stray', 'crash'];

/** The umpire of a real flick: each blow is a hit of the engine's, and lands before the flick goes on. */
export const Umpires = defineActions('slingshot:umpires', (world) => {
  const { x, y, guardedIn } = world.use(Standing);
  const { round } = world.use(Battle);
  const { living } = world.use(Roster);
  const { maxHp } = world.use(Health);
  const { give, canAct } = world.use(Statuses);
  const { pieceOf, store } = world.use(Survey);
  const book = world.use(Rulebook);
  const emitSlid = world.use(Slid);
  const emitBumped = world.use(Bumped);
  const emitShot = world.use(Shot);
  const emitSplashed = world.use(Splashed);
  const emitSank = world.use(Sank);
  const emitJolted = world.use(Jolted);
  const emitBroke = world.use(Broke);
  const causes = new Map(STRIKES.map((blow) => [blow, world.label(`slingshot-blows:${blow}`)]));
  const labelOf = (terrain: Terrain): number => book.current.labels.get(terrain) ?? 0;
  let isAimed = false;

  /** `armed` is the tactic whose effect follows each of the actor's attacks. */
  function umpireOf(battle: number, { pieces }: Field, actor: Piece, armed: ReadyTactic | undefined): Umpire {
    /** A hit may have felled, stunned or summoned anyone. */
    function catchUp(): void {
      world.landQueued(battle);
      for (const piece of pieces) {
        const { unit } = piece;
        // A summon that has taken a fallen one's slot stands elsewhere.
        piece.isStanding &&= world.isAlive(unit) && piece.x === x[unit] && piece.y === y[unit];
        piece.isOnGuard &&= canAct(unit);
      }
      for (const unit of world.unitsIn(battle, living[battle])) {
        if (!pieces.some((piece) => piece.unit === unit && piece.isStanding)) pieces.push(pieceOf(unit));
      }
    }

    return {
      hit(source, target, power, blow) {
        if (blow === 'reach') guardedIn[source.unit] = round[battle];
        if (!canAct(source.unit)) return;
        const cause = causes.get(blow);
        if (cause !== undefined) world.strike(source.unit, target.unit, power, cause);
        else {
          isAimed = blow === 'aimed';
          world.attackNow(source.unit, target.unit, power);
          if (source === actor) armed?.step?.take(source.unit, target.unit);
        }
        catchUp();
      },
      touch({ unit }, terrain) {
        const shareOf = (percent: number): number => Math.max(Math.sign(percent), percentOf(maxHp[unit], percent));
        world.heal(unit, shareOf(terrain.heal), labelOf(terrain));
        if (terrain.status) give(unit, terrain.status);
        world.dealDamage(NONE, unit, shareOf(terrain.harm), labelOf(terrain));
        catchUp();
      },
      sink({ unit, side }, terrain, at) {
        emitSank(battle, { unit, terrain: labelOf(terrain), x: at.x, y: at.y });
        world.finishOff(side === actor.side ? NONE : actor.unit, unit, labelOf(terrain));
        catchUp();
      },
      moved(piece, motion, left) {
        const { unit } = piece;
        x[unit] = piece.x;
        y[unit] = piece.y;
        emitSlid(battle, { unit, x: piece.x, y: piece.y, motion: MOTIONS.indexOf(motion), left });
        world.announceMove(unit);
      },
      bumped: ({ unit }, at, force) => emitBumped(battle, { unit, ...at, force }),
      shot: ({ unit }, to) => emitShot(battle, { unit, ...to }),
      splashed: ({ unit }, at, radius) => emitSplashed(battle, { unit, ...at, radius }),
      changed(patch, before) {
        const { index, shape, durability } = patch;
        store(battle, patch);
        if (patch.terrain === before) emitJolted(battle, { patch: index, x: shape.x, y: shape.y, durability });
        else emitBroke(battle, { patch: index, terrain: labelOf(before) });
      },
    };
  }

  return {
    umpireOf,
    /** Whether the attack that is landing is an arrow whose aim point is on its target. */
    isAimed: (): boolean => isAimed,
  };
});
