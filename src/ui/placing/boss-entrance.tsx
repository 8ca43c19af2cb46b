import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { VARIANT_NAMES } from '../../mods/presentation.ts';
import { isBoss } from '../../render/battle-state.ts';
import type { StillScene } from '../../render/still-scene.ts';
import { say } from '../language.ts';
import { playSound } from '../sound/sound.ts';
import { unitsIn } from './placing-board.tsx';
import type { PlacingView } from './view.ts';

/** The boss comes down on its cell under its name. Nothing waits for it: the player can place and fight at once. */
export function BossEntrance({
  view,
  scene,
}: {
  view: PlacingView;
  scene: StillScene | undefined;
}): JSX.Element | null {
  const boss = unitsIn(view.settled).find(({ combatant }) => isBoss(combatant))?.combatant.id;
  useLayoutEffect(() => {
    if (boss === undefined) return;
    scene?.dropIn(boss);
    playSound('warning');
  }, [boss, scene]);
  if (boss === undefined) return null;
  return (
    <p class="boss-entrance" aria-hidden="true">
      <small>{say(VARIANT_NAMES.boss)}</small>
      {view.vocabulary.nameOfUnit(boss)}
    </p>
  );
}
