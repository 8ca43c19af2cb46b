import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { answerQuestion, finishSteering, resumeSteering, steer } from '../../game/fighting/steering.ts';
import type { Fight } from '../../game/index.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { biomeOfFight } from '../activities/screens.ts';
import { play } from '../adventure/play.ts';
import { gamePropsOf } from '../clients/game-props.ts';
import { FightHeading } from '../fight/fight-heading.tsx';
import { recall, remember } from '../preferences.ts';
import type { Session } from '../saves/session.ts';
import { SteeredScreen } from './steered-screen.tsx';
import type { InputKeeper } from './steerer.ts';

/** A battle of the game that the player has a hand in. Each turn is stored before it is shown. */
export function SteeredFight({
  session,
  fight,
  battle,
}: {
  session: Session;
  fight: Fight;
  battle: BattleFile;
}): JSX.Element {
  const { game, save } = session;
  const [openings, setOpenings] = useState(0);

  const keeper: InputKeeper = {
    async moves(turn, moves) {
      if (save.peek().steering?.turn === turn) return (await play(session, steer, turn, moves)) !== undefined;
      // A backup from another turn of this battle has taken the save's place.
      setOpenings(openings + 1);
      return false;
    },
    answer: async (answer) => (await play(session, answerQuestion, answer)) !== undefined,
  };

  return (
    <div class="adventure fight-screen">
      <FightHeading session={session} fight={fight} />
      <SteeredScreen
        key={openings}
        engine={game.engine}
        battle={battle}
        biome={biomeOfFight(session, fight)}
        speed={Number(recall('speed'))}
        game={gamePropsOf(session)}
        start={(ask) => resumeSteering(game, save.peek(), ask)}
        keeper={keeper}
        onSpeed={(speed) => remember('speed', String(speed))}
        onOver={() => play(session, finishSteering)}
      />
    </div>
  );
}
