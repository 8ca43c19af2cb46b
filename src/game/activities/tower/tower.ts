import { whole } from '../../../content/values.ts';
import type { Ground } from '../../fighting/battles.ts';
import { courseBattle } from '../../fighting/battles.ts';
import type { Floor, Game } from '../../game.ts';
import { ensure } from '../../state/action.ts';
import type { Save } from '../../state/save.ts';
import { defineSlice } from '../../state/slice.ts';
import { readSlice } from '../../state/stored-slices.ts';
import type { ProgressDraft } from '../activity.ts';
import { defineActivity } from '../activity.ts';
import { asAction } from '../draft.ts';

export const towerClimb = defineSlice({
  name: 'tower',
  /** The highest that has been cleared. */
  schema: { floor: whole(0, 1e6) },
  start: { floor: 0 },
});

/** Nothing at the top. */
export function nextFloor(game: Game, save: Save): Floor | undefined {
  return game.tower.find(readSlice(game, save, towerClimb).floor + 1);
}

export function faceNextFloor(draft: ProgressDraft): void {
  const next = nextFloor(draft.game, draft.save);
  ensure(next, { en: 'You stand at the top of the tower.', ko: '탑의 꼭대기에 올랐습니다.' });
  draft.face(tower, { floor: next.floor });
}

export const enterTower = asAction(faceNextFloor);

function floorBattles(game: Game, floor: Floor): Ground[] {
  return floor.waves.map((_, wave) => courseBattle(game, floor, wave));
}

export const tower = defineActivity({
  name: 'tower',
  plan: { floor: whole(1, 1000) },
  allowsChain: true,
  battles: ({ game }, { floor }) => floorBattles(game, game.tower.get(floor)),
  prize: ({ game }, { floor }) => game.tower.get(floor),
  afterBattle(draft, { plan, isWon }) {
    if (isWon) draft.edit(towerClimb).floor = plan.floor;
  },
  bot(player) {
    while (player.act(faceNextFloor) && player.fight());
  },
});
