import { FastForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { SideName } from '../../combat/sides.ts';
import { markHintSeen } from '../../game/activities/draft.ts';
import { bossOf } from '../../game/activities/stages/stages.ts';
import type { Character, Game } from '../../game/game.ts';
import type { Scene } from '../../game/story.ts';
import type { Place } from '../../render/battle-state.ts';
import { lookOf } from '../../render/figures/look.ts';
import { nameIn } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { MainButton } from '../field/main-button.tsx';
import { say } from '../language.ts';
import { useBackOnScreen } from '../parts/back.ts';
import { Portrait } from '../parts/portrait.tsx';
import { holdTaps } from '../parts/tap-guard.ts';
import type { Session } from '../saves/session.ts';
import { setMusic } from '../sound/sound.ts';
import type { Poser } from './tableau.tsx';
import { CELLS_OF_FRIENDS, Tableau } from './tableau.tsx';
import './story.css';

const CELLS_OF_STRANGERS = [3, 6, 9, 2, 5, 8];
const BOSS_CELL = 1;

function poserOf({ id, unit, palette, grade }: Character, place: Place): Poser {
  return { ...place, id, unit, fields: { palette, grade } };
}

/** The four friends, whoever else speaks, and before a stage's last wave its boss. */
function posersIn(game: Game, { stage, when, lines }: Scene): Poser[] {
  const isFriend = ({ unit, palette }: Character): boolean =>
    game.starters.some((starter) => starter.class === unit && starter.palette === palette);
  const strangers = game.cast.all.filter((one) => !isFriend(one) && lines.some(({ speaker }) => speaker === one.id));
  const boss = when === 'boss' ? bossOf(game, stage) : undefined;
  const lineUp = (side: SideName, cells: readonly number[], characters: readonly Character[]): Poser[] =>
    characters.slice(0, cells.length).map((one, index) => poserOf(one, { side, cell: cells[index] }));
  return [
    ...lineUp('heroes', CELLS_OF_FRIENDS, game.cast.all.filter(isFriend)),
    ...lineUp('enemies', CELLS_OF_STRANGERS, strangers),
    ...(boss
      ? [{ id: 'the boss', unit: String(boss.id), side: 'enemies', cell: BOSS_CELL, fields: boss } as const]
      : []),
  ];
}

/** A few lines, a tap for each. Once it is read or skipped, the save moves on to what follows. */
export function StoryScreen({ session, scene }: { session: Session; scene: Scene }): JSX.Element {
  const { game } = session;
  const { stage, when, lines, key } = scene;
  const [line, setLine] = useState(0);
  useLayoutEffect(holdTaps, []);
  // An opening's first line has nothing of the game behind it.
  useBackOnScreen(line > 0 || when !== 'opening' ? () => setLine(Math.max(0, line - 1)) : undefined);
  useEffect(() => {
    setMusic(when === 'boss' ? 'boss' : 'town');
    return () => setMusic(undefined);
  }, [when]);

  const posers = posersIn(game, scene);
  const { speaker, text, textKo, alias, aliasKo } = lines[line];
  const poser = posers.find(({ id }) => id === speaker);
  const lighting = lines.findIndex(({ lightsBeacon }) => lightsBeacon);
  const finish = (): unknown => play(session, markHintSeen, key);
  const goOn = (): unknown => (line + 1 < lines.length ? setLine(line + 1) : finish());

  return (
    <main class="adventure story">
      <Tableau
        game={game}
        biome={game.regions.get(stage.region).biome}
        posers={posers}
        speaker={speaker}
        line={line}
        isBeaconLit={lighting < 0 ? undefined : line >= lighting}
      />
      <header>
        <h2>{when === 'opening' ? nameIn(game, 'regions', stage.region) : nameIn(game, 'stages', stage.id)}</h2>
      </header>
      <div class="speech panel">
        <div key={line} class="speech-line" data-side={poser?.side} role="status">
          {poser && (
            <>
              <span class="party-face">
                <Portrait look={lookOf(game.content, { ...poser, kind: 'listed' })} />
              </span>
              <h3>{alias ? say({ en: alias, ko: aliasKo }) : nameIn(game, 'cast', poser.id)}</h3>
            </>
          )}
          <p>{say({ en: text, ko: textKo })}</p>
        </div>
        <div class="main-actions">
          <button type="button" class="button skip-scene" onClick={finish}>
            <FastForward size={18} aria-hidden="true" /> {say({ en: 'Skip', ko: '건너뛰기' })}
          </button>
          <MainButton onClick={goOn}>
            {say({ en: 'Next', ko: '다음' })} <small>{`${line + 1}/${lines.length}`}</small>
          </MainButton>
        </div>
      </div>
    </main>
  );
}
