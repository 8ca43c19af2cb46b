import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { finishSteering, resumeSteering, steer } from '../../game/fighting/steering.ts';
import { type Fight, markHintSeen } from '../../game/index.ts';
import { play } from '../adventure/play.ts';
import { FightHeading } from '../fight/fight-heading.tsx';
import { recall, remember } from '../preferences.ts';
import type { Session } from '../saves/session.ts';
import type { LessonBook } from './lessons.ts';
import { SteeredScreen } from './steered-screen.tsx';
import type { TurnKeeper } from './steering.ts';

/** The adventure's battle in chain mode. Each turn is stored before it is shown. */
export function SteeredFight({ session, fight }: { session: Session; fight: Fight }): JSX.Element {
  const { game, save } = session;
  const book: LessonBook = {
    isSeen: (id) => save.value.hintsSeen.includes(id),
    markSeen: (id) => void play(session, markHintSeen, id),
  };
  const [openings, setOpenings] = useState(0);

  const keep: TurnKeeper = async (turn, moves) => {
    if (save.peek().steering?.turn === turn) return (await play(session, steer, turn, moves)) !== undefined;
    // A backup from another turn of this battle has taken the save's place.
    setOpenings(openings + 1);
    return false;
  };

  return (
    <div class="adventure fight-screen">
      <FightHeading game={game} fight={fight} />
      <SteeredScreen
        key={openings}
        engine={game.engine}
        biome={game.regions.get(save.peek().place.region).biome}
        speed={Number(recall('speed'))}
        book={book}
        start={() => resumeSteering(game, save.peek())}
        keep={keep}
        onSpeed={(speed) => remember('speed', String(speed))}
        onOver={() => play(session, finishSteering)}
      />
    </div>
  );
}
