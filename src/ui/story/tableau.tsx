import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Row } from '../../content/table.ts';
import type { Game } from '../../game/game.ts';
import type { Place } from '../../render/battle-state.ts';
import { unitStateOf } from '../../render/battle-state.ts';
import type { Biome, SceneParts } from '../../render/contracts.ts';
import type { StillScene } from '../../render/still-scene.ts';
import { createStillScene } from '../../render/still-scene.ts';
import { Board } from '../board/board.tsx';
import { lazy } from '../parts/lazy.tsx';

const StoryBeacon = lazy(async () => (await import('./story-beacon.tsx')).StoryBeacon);

/** Someone who stands in a tableau. */
export interface Poser extends Place {
  readonly id: string;
  readonly unit: string;
  readonly fields: Row;
}

interface Props {
  readonly game: Game;
  readonly biome: Biome;
  readonly posers: readonly Poser[];
  /** The id of the one who is speaking, and the number of their line. */
  readonly speaker?: string;
  readonly line?: number;
  /** Missing where there is no beacon. */
  readonly isBeaconLit?: boolean;
}

/** Side by side, so that no face hides another. */
export const CELLS_OF_FRIENDS = [3, 2, 6, 5, 9, 8, 1, 4, 7];
const BEACON: Place = { side: 'enemies', cell: 2 };

function Speaking({ scene, speaker, line }: { scene: StillScene | undefined } & Pick<Props, 'speaker' | 'line'>): null {
  useLayoutEffect(() => {
    if (speaker !== undefined) scene?.gesture(speaker, 'victory');
  }, [scene, speaker, line]);
  return null;
}

/** Figures on the board, seen from near, behind the title or a scene of the story. */
export function Tableau({ game, biome, posers, speaker, line, isBeaconLit }: Props): JSX.Element {
  const hasBeacon = isBeaconLit !== undefined;

  function createScene(parts: SceneParts): StillScene {
    const scene = createStillScene(parts);
    const units = posers.map((poser) => unitStateOf({ ...poser, name: poser.id, kind: 'listed', hp: 1, maxHp: 1 }));
    scene.show(units, [], []);
    return scene;
  }

  return (
    <Board
      content={game.content}
      biome={biome}
      sceneKey={JSON.stringify(posers)}
      createScene={createScene}
      posed={hasBeacon ? [...posers, BEACON] : posers}
    >
      {(_, scene) => (
        <>
          <Speaking scene={scene} speaker={speaker} line={line} />
          {scene && hasBeacon && <StoryBeacon {...BEACON} isLit={isBeaconLit} />}
        </>
      )}
    </Board>
  );
}
