import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { InputError, within } from '../../content/problems.ts';
import { isObject } from '../../content/values.ts';
import { biomeIn } from '../../game/tables/biomes.ts';
import type { Playback } from '../../render/playback.ts';
import type { Engine } from '../../sim/engine.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { makeReplay } from '../../sim/replay/replay.ts';
import type { Replay } from '../../sim/replay/replay-format.ts';
import { loadClientsOfBattle } from '../clients/installed.ts';
import { BATTLE_PATHS, readBattle } from '../game-files.ts';
import { say } from '../language.ts';
import { loadOtherModes } from '../load-engine.ts';
import { refuseWithoutMods, tellOfAbsentMods } from '../needed-mods.ts';
import { lazy } from '../parts/lazy.tsx';
import { Refusal } from '../parts/refusal.tsx';
import { type Route, route } from '../route.ts';
import { controlsFor } from '../steering/controls.ts';
import { BattleScreen } from './battle-screen.tsx';
import { Controls } from './controls.tsx';
import { openedReplays } from './opened-replay.ts';
import { OtherLuck } from './other-luck.tsx';
import { ResultCard } from './result-card.tsx';
import type { BattleView } from './view.ts';

const SteeredBattle = lazy(async () => (await import('../steering/steered-battle.tsx')).SteeredBattle);

const DEFAULT_BATTLE = 'examples/forest.json';

/** The code for links is fetched only when there is one to read. */
async function valueInLink(data: string): Promise<unknown> {
  return (await import('../../sim/replay/link.ts')).decodeLink(data);
}

async function battleIn(parameters: URLSearchParams): Promise<[place: string, battle: unknown]> {
  const data = parameters.get('data');
  if (data !== null) return ['', await valueInLink(data)];
  const file = parameters.get('file') ?? DEFAULT_BATTLE;
  if (BATTLE_PATHS.includes(file)) return [file, readBattle(file)];
  throw InputError.at(file, say({ en: 'there is no such battle', ko: '그런 전투가 없습니다' }));
}

async function replayFor(engine: Engine, { page, parameters }: Route): Promise<Replay> {
  if (page === 'replay') {
    const data = parameters.get('data');
    if (data !== null) return (await import('../../sim/replay/replay-schema.ts')).readReplay(await valueInLink(data));
    const opened = openedReplays.get(parameters.get('opened') ?? '');
    if (opened) return opened;
    throw InputError.at(
      '',
      say({ en: 'Import the replay again, in the sandbox.', ko: '샌드박스에서 리플레이를 다시 불러오세요.' }),
    );
  }
  refuseWithoutMods(engine, parameters);
  const [place, battle] = await battleIn(parameters);
  if (isObject(battle) && battle.mode !== undefined) await loadOtherModes();
  const seed = parameters.get('seed');
  // A seed that is no number is passed on as it is, for the engine to refuse by name.
  const seeded =
    seed === null || !isObject(battle) ? battle : { ...battle, seed: /^\d+$/.test(seed) ? Number(seed) : seed };
  const make = (): Replay => makeReplay(engine, seeded as BattleFile);
  return place === '' ? make() : within(place, make);
}

/** A replay to watch, perhaps from the middle, or a battle to steer from a turn. */
export type Showing =
  { readonly replay: Replay; readonly playback?: Playback } | { readonly battle: BattleFile; readonly turn: number };

async function showingFor(engine: Engine, current: Route): Promise<Showing> {
  const replay = await replayFor(engine, current);
  const isChained = replay.rules.chain === true;
  const isUnplayed = !Array.isArray(replay.battle.commands) || replay.battle.commands.length === 0;
  await loadClientsOfBattle(replay);
  tellOfAbsentMods(engine, replay);
  if (current.page === 'replay' || !isUnplayed) return { replay };
  const battle = isChained ? { ...replay.battle, rules: { ...replay.battle.rules, chainManual: true } } : replay.battle;
  return controlsFor(engine, battle).length > 0 ? { battle, turn: 0 } : { replay };
}

export function BattlePage({ engine }: { engine: Engine }): JSX.Element {
  const current = route.value;
  const [outcome, setOutcome] = useState<{ route: Route; showing?: Showing; error?: unknown }>();
  const [retries, setRetries] = useState(0);
  useEffect(() => {
    showingFor(engine, current).then(
      (showing) => route.peek() === current && setOutcome({ route: current, showing }),
      (error) => route.peek() === current && setOutcome({ route: current, error }),
    );
  }, [engine, current]);
  if (outcome?.route !== current) return <main />;
  const { showing, error } = outcome;
  if (!showing) return <Refusal error={error} />;

  function show(next: Showing): void {
    setOutcome({ route: current, showing: next });
    setRetries(retries + 1);
  }

  const { parameters } = current;
  const biome = biomeIn(engine.content, parameters.get('biome')).id;
  const screen = {
    biome,
    speed: Number(parameters.get('speed')),
    result: (view: BattleView) => <ResultCard view={view} biome={biome} />,
    controls: (view: BattleView) => (
      <Controls view={view}>
        <OtherLuck engine={engine} view={view} onContinue={show} />
      </Controls>
    ),
  };
  if ('battle' in showing) return <SteeredBattle key={retries} engine={engine} {...showing} {...screen} />;
  const round = Number(parameters.get('round'));
  return <BattleScreen key={retries} engine={engine} round={round} {...showing} {...screen} />;
}
