import { ArrowLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { USUAL_BIOME } from '../../game/tables/biomes.ts';
import type { Watch } from '../../lab/index.ts';
import { type Lab, labelOf } from '../../lab/index.ts';
import type { Biome } from '../../render/contracts.ts';
import { makeReplay } from '../../sim/replay/replay.ts';
import { BattleScreen } from '../battle/battle-screen.tsx';
import { HeroRows, ResultPanel } from '../battle/result-panel.tsx';
import { say } from '../language.ts';
import { useBackCloses } from '../parts/back.ts';
import { download } from '../share.ts';
import { attempt } from './attempt.ts';
import type { Specimen } from './bench.ts';
import { Alert } from './fields.tsx';

interface WatchProps {
  readonly lab: Lab;
  readonly watch: Watch;
  onClose(): void;
  onInspect(specimen: Specimen): void;
}

function biomeOf(lab: Lab, { subject, set, isAfter }: Watch): Biome {
  if (subject.kind !== 'stage') return USUAL_BIOME;
  const { regions, stages } = lab.gameWith(set, isAfter);
  return regions.find(stages.find(subject.stage)?.region ?? '')?.biome ?? USUAL_BIOME;
}

/** One run of a result in 3D, wave by wave, under the tables and overrides that gave the result. */
export function WatchScreen({ lab, watch, onClose, onInspect }: WatchProps): JSX.Element {
  const [{ run, wave }, show] = useState({ run: watch.run, wave: 0 });
  const [speed, setSpeed] = useState(1);
  useBackCloses(onClose);
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => back.current?.focus(), []);
  const { value: shown, error } = useMemo(
    () =>
      attempt(() => {
        const { engine, battles } = lab.battlesOf({ ...watch, run });
        return { engine, battles, replay: makeReplay(engine, battles[wave]), biome: biomeOf(lab, watch) };
      }),
    [lab, watch, run, wave],
  );
  const settings = Object.entries(watch.set).map(([key, value]) => `${key}=${value}`);
  const name = [labelOf(watch.subject), ...settings, say({ en: 'run {run}', ko: '{run}번 전투' }, { run })].join(' · ');

  return (
    <div class="lab-watch">
      <section class="lab-watch-bar" aria-label={say({ en: 'The run being watched', ko: '관전 중인 전투' })}>
        <button ref={back} type="button" class="button small" onClick={onClose}>
          <ArrowLeft size="1em" aria-hidden="true" /> {say({ en: 'Back to the lab', ko: '실험실로' })}
        </button>
        <p>{name}</p>
        {shown?.battles.map(
          (_, index, { length }) =>
            length > 1 && (
              <button
                key={index}
                type="button"
                class="button small"
                aria-pressed={index === wave}
                onClick={() => show({ run, wave: index })}
              >
                {say({ en: 'Wave {wave}', ko: '웨이브 {wave}' }, { wave: index + 1 })}
              </button>
            ),
        )}
        <button type="button" class="button small" onClick={() => show({ run: run + 1, wave: 0 })}>
          {say({ en: 'Next run', ko: '다음 전투' })}
        </button>
        {shown && (
          <button
            type="button"
            class="button small"
            onClick={() => onInspect({ name, engine: shown.engine, battle: shown.battles[wave] })}
          >
            {say({ en: 'Inspect', ko: '인스펙터' })}
          </button>
        )}
      </section>
      {shown ? (
        <BattleScreen
          key={`${run} ${wave}`}
          engine={shown.engine}
          replay={shown.replay}
          biome={shown.biome}
          speed={speed}
          round={1}
          onSpeed={setSpeed}
          result={(view) => (
            <ResultPanel outcome={view.replay.result.outcome}>
              <HeroRows view={view} />
              <div class="actions">
                {wave + 1 < shown.battles.length && (
                  <button type="button" class="button primary" onClick={() => show({ run, wave: wave + 1 })}>
                    {say({ en: 'Next wave', ko: '다음 웨이브' })}
                  </button>
                )}
                <button
                  type="button"
                  class="button"
                  onClick={() => download('ninefold-replay.json', JSON.stringify(view.replay))}
                >
                  {say({ en: 'Save replay', ko: '리플레이 저장' })}
                </button>
              </div>
            </ResultPanel>
          )}
        />
      ) : (
        <Alert>{error}</Alert>
      )}
    </div>
  );
}
