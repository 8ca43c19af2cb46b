import { InputError } from '../../content/problems.ts';
import { CHAIN_COMMANDS } from '../../mods/chain/index.ts';
import type { Command } from '../../mods/commands/list.ts';
import { MOST_COMMANDS } from '../../mods/commands/list.ts';
import type { Engine } from '../../sim/engine.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import type { LiveBattle } from '../../sim/live/live.ts';
import type { Game } from '../game.ts';
import { action, ensure, ensureNotSteering, snapshotOf } from '../state/action.ts';
import type { Save } from '../state/save.ts';
import { settleAndReport } from './settle.ts';

type Steering = NonNullable<Save['steering']>;

/** No battle is this long: 1,000 rounds of 18 units. */
const LAST_TURN = 18_000;

const TOO_LATE = { en: 'That move is no longer possible.', ko: '더는 할 수 없는 행동입니다.' };

export const setChainMode = action((_game, draft, isOn: boolean) => {
  ensureNotSteering(draft);
  draft.isChainMode = isOn;
});

function steeringOf({ steering }: Save): Steering {
  ensure(steering, { en: 'No battle is under way.', ko: '진행 중인 전투가 없습니다.' });
  return steering;
}

function withCommands(battle: BattleFile, added: readonly Command[]): BattleFile {
  const earlier = (battle.commands as readonly Command[] | undefined) ?? [];
  return { ...battle, commands: [...earlier, ...added].slice(0, MOST_COMMANDS) };
}

/** The battle as the player last saw it. It stops for the questions that are named. */
export function resumeSteering({ engine }: Game, save: Save, ask: readonly string[] = []): LiveBattle {
  const { battle, turn } = steeringOf(save);
  const live = engine.start(battle, { ask });
  if (!live.question) live.step(turn);
  return live;
}

function addCommands({ engine }: Game, steering: Steering, commands: readonly Command[]): void {
  if (commands.length === 0) return;
  const battle = withCommands(snapshotOf(steering.battle), commands);
  // Other luck is for the sandbox.
  ensure(commands.every(({ name }) => name !== 'reseed') && isFightable(engine, battle), TOO_LATE);
  steering.battle = battle;
}

function isFightable(engine: Engine, battle: BattleFile): boolean {
  try {
    return engine.pack([battle]).size > 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * Records the moves made after `turn` turns, and that the next turn is about to be shown. What was shown is final, so a
 * reload cannot take a move back or put one in.
 */
export const steer = action((game, draft, turn: number, moves: readonly Pick<Command, 'name'>[]) => {
  const steering = steeringOf(draft);
  ensure(Number.isInteger(turn) && turn >= steering.turn && turn <= LAST_TURN, TOO_LATE);
  addCommands(
    game,
    steering,
    moves.map((move) => ({ ...move, turn })),
  );
  steering.turn = turn + 1;
});

/** Records the answer to a question of the turn that is being shown. The engine refuses a second one. */
export const answerQuestion = action((game, draft, answer: Command) => addCommands(game, steeringOf(draft), [answer]));

/** A question that has no answer falls to its policy by itself, but chain mode has to be told. */
export function leftToPolicies(battle: BattleFile, turn: number): BattleFile {
  return battle.rules?.chainManual ? withCommands(battle, [{ turn, name: CHAIN_COMMANDS.auto, value: 1 }]) : battle;
}

/** Settles the battle. If it is not over yet, policies play the rest. */
export const finishSteering = action((game, draft) => {
  const steering = steeringOf(draft);
  ensure(draft.fight, { en: 'There is nobody to fight.', ko: '싸울 상대가 없습니다.' });
  const battle = leftToPolicies(snapshotOf(steering.battle), steering.turn);
  delete draft.steering;
  settleAndReport(game, draft, draft.fight, battle).isWatched = true;
});
