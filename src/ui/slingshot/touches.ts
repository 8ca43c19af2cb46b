import type { Director, Drag, FieldSet, Pixel } from '../../client-api.ts';
import { ahead, contains, directionFrom, distanceBetween } from '../../slingshot/field/shapes.ts';
import { type Hand, SHORTEST_FLICK } from './hand.ts';
import { isSeen, type Token } from './picture.ts';

/** A drag this long is a full flick, at any zoom. A shorter one than the least is called off. */
const PULL_PIXELS = { least: 14, full: 120 };
/** Near the screen's edge a full flick takes a shorter drag, which ends this far from the edge. */
const EDGE_PIXELS = { spare: 12, shortestFull: 30 };
const TOUCH_PIXELS = 30;

/** Lets the player drag a hero, and tap anything. */
export function touchesOf(hand: Hand, { camera }: FieldSet): Pick<Director, 'grab' | 'tap'> {
  function nearest(tokens: readonly Token[], at: Pixel): Token | undefined {
    const awayOf = (token: Token): number => distanceBetween(camera.pixelOf(token, 0.6), at);
    const [token] = tokens.toSorted((a, b) => awayOf(a) - awayOf(b));
    return token && awayOf(token) <= Math.max(TOUCH_PIXELS, camera.scale * 0.9) ? token : undefined;
  }

  return {
    grab(start): Drag | undefined {
      const hero = nearest(hand.waiting, start);
      if (!hero) return undefined;
      return {
        move(to, room) {
          const pixels = distanceBetween(start, to);
          const toward = directionFrom({ x: 0, y: 0 }, camera.stepOf({ x: start.x - to.x, y: start.y - to.y }));
          const full = Math.max(EDGE_PIXELS.shortestFull, Math.min(PULL_PIXELS.full, room - EDGE_PIXELS.spare));
          const share = (pixels - PULL_PIXELS.least) / (full - PULL_PIXELS.least);
          const length = SHORTEST_FLICK + share * (hand.settings.longestFlick - SHORTEST_FLICK);
          hand.choose(hero.id);
          hand.isDragging.value = true;
          hand.aim(pixels < PULL_PIXELS.least ? undefined : ahead({ x: 0, y: 0 }, toward, length));
        },
        end(isMeant) {
          if (isMeant) hand.release();
          hand.isDragging.value = false;
          hand.aim(undefined);
        },
      };
    },
    tap(at) {
      const token = nearest(hand.standing(), at);
      const patch = hand.picture.patches.findLast((each) => isSeen(each) && contains(each.shape, camera.pointAt(at)));
      hand.choose(token?.id ?? hand.hero?.id ?? (patch ? undefined : hand.waiting[0]?.id));
      if (!token) hand.touched.value = patch?.index;
    },
  };
}
