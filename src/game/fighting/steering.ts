import { CHAIN_COMMANDS } from '../../mods/chain/index.ts';
import type { Command } from '../../mods/commands/list.ts';
import { MOST_COMMANDS } from '../../mods/commands/list.ts';
import type { LiveBattle } from '../../sim/live/live.ts';
import type { Game } from '../game.ts';
import { action, ensure, ensureNotSteering, snapshotOf } from '../state/action.ts';
import type { Save } from '../state/save.ts';
import { settleAndReport } from './settle.ts';

type Steering = NonNullable<Save['steering']>;

const ALLOWED: readonly string[] = Object.values(CHAIN_COMMANDS);
/** No battle is this long: 1,000 rounds of 18 units. */
const LAST_TURN = 18_000;

export const setChainMode = action((_game, draft, isOn: boolean) => {
  ensureNotSteering(draft);
  draft.isChainMode = isOn;
});

function steeringOf({ steering }: Save): Steering {
  ensure(steering, { en: 'No battle is under way.', ko: '진행 중인 전투가 없습니다.' });
  return steering;
}

function withCommands({ battle }: Steering, added: readonly Command[]): Steering['battle'] {
  const earlier = (snapshotOf(battle).commands as readonly Command[] | undefined) ?? [];
  return { ...snapshotOf(battle), commands: [...earlier, ...added].slice(0, MOST_COMMANDS) };
}

/** The battle as the player last saw it. */
export function resumeSteering({ engine }: Game, save: Save): LiveBattle {
  const { battle, turn } = steeringOf(save);
  const live = engine.start(battle);
  live.step(turn);
  return live;
}

/**
 * Records the moves made after `turn` turns, and that the next turn is about to be shown. What was shown is final, so a
 * reload cannot take a move back or put one in.
 */
export const steer = action((_game, draft, turn: number, moves: readonly { name: string; value: number }[]) => {
  const steering = steeringOf(draft);
  const areLegal = moves.every(({ name, value }) => ALLOWED.includes(name) && Number.isSafeInteger(value));
  ensure(areLegal && Number.isInteger(turn) && turn >= steering.turn && turn <= LAST_TURN, {
    en: 'That move is no longer possible.',
    ko: '더는 할 수 없는 행동입니다.',
  });
  if (moves.length > 0)
    steering.battle = withCommands(
      steering,
      moves.map(({ name, value }) => ({ turn, name, value })),
    );
  steering.turn = turn + 1;
});

/** Settles the battle. If it is not over yet, the simple policy plays the rest. */
export const finishSteering = action((game, draft) => {
  const steering = steeringOf(draft);
  ensure(draft.fight, { en: 'There is nobody to fight.', ko: '싸울 상대가 없습니다.' });
  const battle = withCommands(steering, [{ turn: steering.turn, name: CHAIN_COMMANDS.auto, value: 1 }]);
  delete draft.steering;
  settleAndReport(game, draft, draft.fight, battle);
});
