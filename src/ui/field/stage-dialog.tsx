import { Repeat, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { stages } from '../../game/activities/stages/stages.ts';
import { enterStage, repeatStage, type Stage, starsOf } from '../../game/index.ts';
import { play } from '../adventure/play.ts';
import { stageHint, stageTitle } from '../adventure/stage-text.ts';
import { Entry } from '../entry/index.tsx';
import { StarGoals } from '../fight/star-goals.tsx';
import { say } from '../language.ts';
import { Dialog } from '../parts/dialog.tsx';
import type { Session } from '../saves/session.ts';

const USUAL_REPEATS = 5;

const ABOUT_REPEATS = {
  en: 'Repeats are fought at once, in the present formation. Wounds carry over, and they stop when a hero falls. A cleared stage pays {repeatGoldPercent}% of its gold.',
  ko: '반복 전투는 지금 진형 그대로 한 번에 치릅니다. 상처는 이어지고, 영웅이 쓰러지면 멈춥니다. 깬 스테이지의 골드는 {repeatGoldPercent}%입니다.',
};

/** The choice at a stage that is already cleared. */
export function StageDialog({
  session,
  stage,
  onClose,
}: {
  session: Session;
  stage: Stage;
  onClose(): void;
}): JSX.Element {
  const { game } = session;
  const { mostRepeats } = game.settings;
  const [times, setTimes] = useState(Math.min(USUAL_REPEATS, mostRepeats));

  function repeat(): void {
    onClose();
    void play(session, repeatStage, times);
  }

  function enter(): void {
    onClose();
    void play(session, enterStage);
  }

  const actions = (
    <>
      <button type="button" class="button" onClick={repeat}>
        <Repeat size={18} aria-hidden="true" /> {say({ en: 'Repeat ×{times}', ko: '반복 ×{times}' }, { times })}
      </button>
      <button type="button" class="button primary" onClick={enter}>
        <Swords size={18} aria-hidden="true" /> {say({ en: 'Fight', ko: '전투' })}
      </button>
    </>
  );
  return (
    <Dialog title={stageTitle(game, stage)} onClose={onClose} actions={actions}>
      <div class="prose">
        <Entry session={session} activity={stages.name} />
        <p>{stageHint(stage)}</p>
        <StarGoals stage={stage} earned={starsOf(session.save.value, stage)} />
        <p class="aside">{say(ABOUT_REPEATS, game.settings)}</p>
        <label class="repeats">
          {say({ en: 'Repeats', ko: '반복 횟수' })}
          <input
            type="range"
            min={1}
            max={mostRepeats}
            value={times}
            onInput={(event) => setTimes(event.currentTarget.valueAsNumber)}
          />
        </label>
      </div>
    </Dialog>
  );
}
