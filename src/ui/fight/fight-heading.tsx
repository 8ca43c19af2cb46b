import type { ComponentChildren, JSX } from 'preact';
import type { Fight, Game } from '../../game/index.ts';
import { nameIn } from '../adventure/names.tsx';
import { stageOfFight, stageTitle } from '../adventure/stage-text.ts';
import { say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';

const ChallengeHeading = lazy(async () => (await import('../challenges/challenge-heading.tsx')).ChallengeHeading);

interface Props {
  readonly game: Game;
  readonly fight: Fight;
  /** In place of the wave's number. */
  readonly children?: ComponentChildren;
}

export function FightHeading({ game, fight, children }: Props): JSX.Element {
  if (fight.kind === 'challenge') {
    return (
      <div class="fight-heading">
        <ChallengeHeading game={game} fight={fight} />
        {children}
      </div>
    );
  }
  if (fight.kind === 'stage') {
    const stage = stageOfFight(game, fight);
    const values = { wave: fight.wave + 1, waves: stage?.waves.length ?? fight.wave + 1 };
    return (
      <div class="fight-heading">
        <h2>{stage ? stageTitle(game, stage) : fight.stage}</h2>
        {children || <span class="tag">{say({ en: 'Wave {wave}/{waves}', ko: '웨이브 {wave}/{waves}' }, values)}</span>}
      </div>
    );
  }
  return (
    <div class="fight-heading">
      <h2>{say({ en: 'Encounter', ko: '몬스터 조우' })}</h2>
      <span class="tag">{nameIn(game, 'tiles', fight.tile)}</span>
      {fight.isElite && <span class="tag elite">{say({ en: 'Elite', ko: '정예' })}</span>}
      {fight.shinyCell > 0 && <span class="tag shiny">{say({ en: 'Shiny', ko: '황금' })}</span>}
    </div>
  );
}
