import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { CHAIN_COMMANDS } from '../../mods/chain/index.ts';
import type { Command } from '../../mods/commands/list.ts';
import { MOST_COMMANDS } from '../../mods/commands/list.ts';
import { createPlayback } from '../../render/playback.ts';
import { turnsIn } from '../../render/turn-bar.ts';
import type { Engine } from '../../sim/engine.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { checkReplay } from '../../sim/replay/check-replay.ts';
import { makeReplay } from '../../sim/replay/replay.ts';
import { say } from '../language.ts';
import { toast } from '../parts/toast.tsx';
import type { Showing } from './battle-page.tsx';
import type { BattleView } from './view.ts';

interface OtherLuckProps {
  readonly engine: Engine;
  readonly view: BattleView;
  onContinue(showing: Showing): void;
}

const NAME = { en: 'Continue from here with other luck', ko: '여기서부터 다른 운으로 이어 하기' };
const CONTINUED = { en: 'Other luck from turn {turn} on', ko: '{turn}번째 턴부터 다른 운으로 진행합니다' };
const OUTDATED = {
  en: 'Today’s rules no longer give this replay, so it cannot be continued.',
  ko: '지금 규칙으로는 이 리플레이가 재현되지 않아 이어 할 수 없습니다.',
};

function reseeded(battle: BattleFile, turn: number, added: readonly Command[] = []): BattleFile {
  const earlier = ((battle.commands as readonly Command[] | undefined) ?? []).filter((each) => each.turn < turn);
  const reseed = { turn, name: 'reseed', value: crypto.getRandomValues(new Uint32Array(1))[0] };
  return { ...battle, commands: [...earlier, ...added, reseed].slice(0, MOST_COMMANDS) };
}

function continued(engine: Engine, { replay, playback }: BattleView, turn: number): Showing {
  const { battle, rules } = replay;
  if (rules.chain === true) {
    if (turn === 0) return { battle: reseeded({ ...battle, rules: { ...battle.rules, chainManual: true } }, 0), turn };
    // The simple policy stops a turn after it is told to.
    return { battle: reseeded(battle, turn, [{ turn: turn - 1, name: CHAIN_COMMANDS.auto, value: 0 }]), turn };
  }
  const other = makeReplay(engine, reseeded(battle, turn));
  const onward = createPlayback(engine.content, other);
  onward.setSpeed(playback.speed);
  onward.seek(playback.state.played);
  return { replay: other, playback: onward };
}

/** The turn that is on show ends as it did, and those after it are fought anew. */
export function OtherLuck({ engine, view, onContinue }: OtherLuckProps): JSX.Element {
  const { events } = view.replay;
  const turn = turnsIn(events.slice(0, view.playback.state.played));

  function reroll(): void {
    const { same } = checkReplay(engine, view.replay);
    toast(say(same ? CONTINUED : OUTDATED, { turn: turn + 1 }));
    if (same) onContinue(continued(engine, view, turn));
  }

  return (
    <button
      type="button"
      class="button"
      aria-label={say(NAME)}
      title={say(NAME)}
      disabled={turn === turnsIn(events)}
      onClick={reroll}
    >
      <Dices size={20} aria-hidden="true" />
    </button>
  );
}
