import { Critical, createDamageEstimate, Health, Statuses, type World } from '../../mod-api.ts';
import { edgeOver, type Field, type Knacks, type Piece, type Umpire } from '../field/field.ts';
import { type Flick, playFlick } from '../field/flick.ts';
import type { Wits } from '../tables.ts';

/** A snapshot of the field, on which one unit's flicks are tried one after another. */
export interface Trial {
  /** Plays a flick from the snapshot, and returns the worth of what it did. The field is left as the flick left it. */
  play(flick: Flick, knacks: Knacks): number;
  /** How many attacks the unit made in the last flick. */
  attacks(): number;
}

/** What a status is taken to be worth, as a percent of max HP. */
const STATUS_WORTH = 6;

export function createTrials(world: World): (field: Field, actor: Piece, wits: Wits) => Trial {
  const { hp, maxHp } = world.use(Health);
  const { critDamage } = world.use(Critical);
  const { has } = world.use(Statuses);
  const estimate = createDamageEstimate(world);
  const harmful = world.derive((content) =>
    (content.tables.get('statuses') ?? []).flatMap(({ id, harmful: isHarmful }) => (isHarmful ? id : [])),
  );
  const { slotOf } = world;
  const hpLeft = new Float64Array(32);

  return (field, actor, wits) => {
    const { pieces, patches } = field;
    const savedPieces = pieces.map(({ x, y, isOnGuard }) => ({ x, y, isOnGuard }));
    const savedPatches = patches.map(({ terrain, shape, durability }) => ({ terrain, shape, durability }));
    let worth = 0;
    let attacks = 0;
    let isGroundChanged = false;

    /** The last of a unit's HP counts for more than the first, so that blows gather on the wounded. */
    function lose(piece: Piece, amount: number): void {
      const { unit } = piece;
      const before = hpLeft[slotOf(unit)];
      const after = Math.min(maxHp[unit], Math.max(0, before - amount));
      const lost = 100 * (Math.sqrt(before / maxHp[unit]) - Math.sqrt(after / maxHp[unit]));
      const isOurs = piece.side === actor.side;
      hpLeft[slotOf(unit)] = after;
      worth += isOurs ? -wits.harm * lost : wits.damage * lost;
      if (after > 0) return;
      piece.isStanding = false;
      worth += isOurs ? -wits.loss : wits.kill;
    }

    const umpire: Umpire = {
      hit(source, target, power, blow) {
        const damage = (estimate(source.unit, target.unit, edgeOver(source.troop, target.troop)) * power) / 100;
        if (source === actor && (blow === 'attack' || blow === 'aimed')) attacks++;
        lose(target, blow === 'aimed' ? (damage * critDamage[source.unit]) / 100 : damage);
      },
      touch(piece, { harm, heal, status }) {
        const isNew = status !== undefined && !has(piece.unit, status);
        const lingering = isNew ? (harmful.current.includes(status) ? STATUS_WORTH : -STATUS_WORTH) : 0;
        lose(piece, (maxHp[piece.unit] * (harm - heal + lingering)) / 100);
      },
      sink: (piece) => lose(piece, maxHp[piece.unit]),
      changed(_, before) {
        isGroundChanged = true;
        if (before.kind === 'solid') worth += wits.wreck;
      },
    };

    function restore(): void {
      for (let index = 0; index < pieces.length; index++) {
        const piece = pieces[index];
        piece.x = savedPieces[index].x;
        piece.y = savedPieces[index].y;
        piece.isOnGuard = savedPieces[index].isOnGuard;
        piece.isStanding = true;
        hpLeft[slotOf(piece.unit)] = hp[piece.unit];
      }
      if (isGroundChanged) for (const patch of patches) Object.assign(patch, savedPatches[patch.index]);
      isGroundChanged = false;
    }

    return {
      play(flick, knacks) {
        restore();
        worth = 0;
        attacks = 0;
        actor.knacks = knacks;
        playFlick(field, umpire, actor, flick, true);
        return worth;
      },
      attacks: () => attacks,
    };
  };
}
