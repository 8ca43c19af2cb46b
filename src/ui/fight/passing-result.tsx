import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { planIn } from '../../game/activities/facing.ts';
import { dismissReport } from '../../game/activities/stages/field.ts';
import { encounters } from '../../game/activities/stages/stages.ts';
import { countFallen } from '../../game/heroes/party.ts';
import type { BattleReport, Save } from '../../game/state/save.ts';
import { heroName } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import type { BattleView } from '../battle/view.ts';
import type { Journey } from '../field/journey.ts';
import { GainsList } from '../items/gains-list.tsx';
import { say } from '../language.ts';
import { holdTaps } from '../parts/tap-guard.ts';
import { layers } from '../parts/toast.tsx';
import type { Session } from '../saves/session.ts';

/** At the usual speed: long enough for the last foe to fall, and after an encounter to read what it brought. */
const SECONDS = { wave: 0.5, encounter: 1.8 };

/** A won wave that another follows, or an encounter in which nothing happened that needs a look. */
export function isInPassing(save: Save, { outcome, fight, gains }: BattleReport): boolean {
  if (outcome !== 'victory') return false;
  const encounter = planIn(encounters, fight);
  if (!encounter) return Boolean(save.fight?.wave);
  return encounter.shinyCell === 0 && gains.mastered.length === 0 && countFallen(save) === 0;
}

interface Props {
  readonly session: Session;
  readonly report: BattleReport;
  readonly view: BattleView | undefined;
  readonly journey: Journey;
}

/** A banner that needs no tap. It waits while the battle is paused or a dialog is open. */
export function PassingResult({ session, report, view, journey }: Props): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const { fight, gains } = report;
  const isEncounter = fight.activity === encounters.name;
  const isWaiting = view?.playback.isPaused || layers.value.length > 0;

  async function moveOn(): Promise<void> {
    if (!(await play(session, dismissReport))) return;
    holdTaps();
    if (isEncounter) await journey.walkOn();
  }

  useEffect(() => {
    if (isWaiting) return;
    const seconds = SECONDS[isEncounter ? 'encounter' : 'wave'] / Math.sqrt(view?.playback.speed ?? 1);
    const timer = setTimeout(moveOn, seconds * 1000);
    return () => clearTimeout(timer);
  }, [isWaiting]);

  const risen = Object.keys(gains.growth).filter((id) => gains.growth[id].levels > 0);
  const title = isEncounter
    ? say({ en: 'Victory', ko: '승리' })
    : say({ en: 'Wave {wave} won', ko: '웨이브 {wave} 승리' }, { wave: fight.wave + 1 });
  return (
    <section class="passing-result" role="status">
      <h2>{title}</h2>
      {isEncounter && <GainsList game={game} save={save} gains={gains} />}
      {isEncounter && risen.length > 0 && (
        <p>
          <b class="level-up">Lv ▲</b> {risen.map((id) => heroName(game, save.heroes[id])).join(', ')}
        </p>
      )}
      {isWaiting && (
        <button type="button" class="button primary" onClick={moveOn}>
          {say({ en: 'Continue', ko: '계속' })}
        </button>
      )}
    </section>
  );
}
