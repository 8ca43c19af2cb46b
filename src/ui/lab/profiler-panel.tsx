import { Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../content/problems.ts';
import { formatPercent, formatWhole } from '../../lab/tables/table.ts';
import type { Profile, SystemProfile } from '../../sim/batch/profile.ts';
import { say } from '../language.ts';
import type { Bench } from './bench.ts';
import { Alert, Scroller } from './fields.tsx';
import { scopeOf, toolFormOf } from './form.ts';
import { LabWorkers } from './workers.ts';

const SAMPLE_MILLISECONDS = 250;
/** A browser's clock is coarse, so the shares are those of the last few samples together. */
const SAMPLES_KEPT = 12;
const FIRST_RUNS = 512;
const HEADINGS = [
  { en: 'System', ko: '시스템' },
  { en: 'Share of the systems’ time', ko: '시스템 시간 중 비중' },
  { en: 'Mod', ko: '모드' },
  { en: 'Moment', ko: '시점' },
  { en: 'ns per entity', ko: '엔티티당 ns' },
];

const totalOf = <T,>(list: readonly T[], part: (entry: T) => number): number =>
  list.reduce((sum, entry) => sum + part(entry), 0);

function systemsIn(samples: readonly Profile[]): SystemProfile[] {
  const systems = new Map<string, SystemProfile>();
  for (const system of samples.flatMap((sample) => sample.systems)) {
    const key = `${system.mod} ${system.name}`;
    const { milliseconds = 0, entities = 0 } = systems.get(key) ?? {};
    systems.set(key, {
      ...system,
      milliseconds: milliseconds + system.milliseconds,
      entities: entities + system.entities,
    });
  }
  return [...systems.values()].filter(({ entities }) => entities > 0).sort((a, b) => b.milliseconds - a.milliseconds);
}

function Shares({ samples }: { samples: readonly Profile[] }): JSX.Element {
  const systems = systemsIn(samples);
  const inSystems = totalOf(systems, (system) => system.milliseconds) || 1;
  const milliseconds = totalOf(samples, (sample) => sample.milliseconds) || 1;
  const figures = {
    rate: formatWhole((1000 * totalOf(samples, (sample) => sample.runs)) / milliseconds),
    systems: formatPercent(inSystems / milliseconds),
  };
  return (
    <>
      <p>
        {say(
          {
            en: '{rate} battles a second on one worker, with the profiler on. Systems take {systems} of the time; the rest loads battles and moves them between moments.',
            ko: '프로파일러를 켠 워커 하나가 초당 {rate}회 전투합니다. 시간의 {systems}는 시스템이 쓰고, 나머지는 전투 적재와 시점 전환에 쓰입니다.',
          },
          figures,
        )}
      </p>
      <Scroller>
        <table>
          <thead>
            <tr>
              {HEADINGS.map((heading) => (
                <th key={heading.en}>{say(heading)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {systems.map(({ name, mod, moment, milliseconds: own, entities }) => (
              <tr key={`${mod} ${name}`}>
                <td>{name}</td>
                <td class="lab-share">
                  <span>{formatPercent(own / inSystems)}</span>
                  <i style={{ width: `${(70 * own) / (systems[0].milliseconds || 1)}%` }} />
                </td>
                <td>{mod}</td>
                <td>{moment}</td>
                <td>{((own * 1e6) / entities).toFixed(1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </>
  );
}

/** Fights the subject over and over in a worker of its own, for as long as it is in view and not paused. */
export function ProfilerPanel({ bench }: { bench: Bench }): JSX.Element {
  const files = bench.tables.files.value;
  const scope = scopeOf(toolFormOf(bench.form.value));
  const workers = useMemo(() => new LabWorkers(0, files), [files]);
  const [isPaused, setPaused] = useState(false);
  const [{ samples, error }, setState] = useState<{ samples: readonly Profile[]; error?: string }>({ samples: [] });
  useEffect(() => () => workers.close(), [workers]);

  const subject = JSON.stringify(scope);
  useEffect(() => setState({ samples: [] }), [workers, subject]);
  useEffect(() => {
    let isLive = !isPaused;
    async function sample(): Promise<void> {
      for (let runs = FIRST_RUNS; isLive; ) {
        const profile = await workers.profile(scope, runs);
        if (isLive) setState((last) => ({ samples: [...last.samples, profile].slice(-SAMPLES_KEPT) }));
        runs = Math.ceil(runs * Math.min(8, SAMPLE_MILLISECONDS / profile.milliseconds));
      }
    }
    sample().catch((cause) => isLive && setState({ samples: [], error: messageOf(cause) }));
    return () => {
      isLive = false;
    };
  }, [workers, subject, isPaused]);

  const Icon = isPaused ? Play : Pause;
  return (
    <section class="panel lab-profiler">
      <header>
        <h2>{say({ en: 'Where does the time go?', ko: '시간은 어디에 쓰일까?' })}</h2>
        <button type="button" class="button small" onClick={() => setPaused(!isPaused)}>
          <Icon size="1em" aria-hidden="true" />{' '}
          {say(isPaused ? { en: 'Resume', ko: '계속' } : { en: 'Pause', ko: '일시 정지' })}
        </button>
      </header>
      {error && <Alert>{error}</Alert>}
      {samples.length > 0 && <Shares samples={samples} />}
    </section>
  );
}
