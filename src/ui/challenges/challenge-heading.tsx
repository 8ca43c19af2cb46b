import type { JSX } from 'preact';
import type { Game } from '../../game/index.ts';
import type { ChallengeFight } from '../../game/state/save.ts';
import { say } from '../language.ts';
import { titleOf } from './titles.ts';

export function ChallengeHeading({ game, fight }: { game: Game; fight: ChallengeFight }): JSX.Element {
  const { challenge } = fight;
  const { title, tag } = titleOf(game, challenge);
  const waves = (challenge.mode === 'tower' && game.tower.find(challenge.floor)?.waves.length) || 1;
  return (
    <>
      <h2>{title}</h2>
      <span class="tag">{tag}</span>
      {waves > 1 && (
        <span class="tag wave-tag">
          {say({ en: 'Wave {wave}/{waves}', ko: '웨이브 {wave}/{waves}' }, { wave: fight.wave + 1, waves })}
        </span>
      )}
    </>
  );
}
