import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { partyLimit } from '../../combat/party-limits.ts';
import { SIDE_NAMES, type SideName } from '../../combat/sides.ts';
import { messageOf } from '../../content/problems.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { flawOf } from '../flaws.ts';
import { say } from '../language.ts';
import { playSound } from '../sound/sound.ts';
import { FightButton, UndoButton } from './buttons.tsx';
import { patchesOf, withRule } from './edits.ts';
import { SIDES, spotName } from './names.ts';
import { OddsRow } from './odds-row.tsx';
import type { Sandbox } from './sandbox.ts';

const HINT = {
  en: 'Tap a piece to read it, and drag it to move it.',
  ko: '말을 누르면 정보를 보고, 끌면 옮깁니다.',
};

/** What the board's own controls can bring about is said in the player's language. Anything else is in the engine's words. */
function reasonsNotReady(battle: BattleFile, limitOf: (side: SideName) => number, message: string): string {
  const reasons = message.split('\n').map((line) => {
    const side = SIDE_NAMES.find((name) => line.startsWith(`${name}: `));
    if (side && line.includes('needs one unit')) {
      return say(
        { en: '{side}: place at least one unit that has HP.', ko: '{side}: HP가 남은 유닛을 하나 이상 놓으세요.' },
        { side: say(SIDES[side]) },
      );
    }
    if (side && /max(Party|Heroes|Enemies)/.test(line)) {
      const values = { side: say(SIDES[side]), count: battle[side].length, maxParty: limitOf(side) };
      return say(
        {
          en: '{side}: {count} units, but a side may have {maxParty}.',
          ko: '{side}: {count}명이 있지만 한 진영은 {maxParty}명까지입니다.',
        },
        values,
      );
    }
    const patch = patchesOf(battle)[Number(line.match(/^terrain\[(\d+)\].*needs an empty cell/)?.[1])];
    if (patch)
      return say(
        { en: '{spot}: an obstacle needs an empty cell.', ko: '{spot}: 장애물은 빈칸에만 놓을 수 있습니다.' },
        { spot: spotName(patch) },
      );
    if (/roundLimit/.test(line) && /maxRounds/.test(line)) {
      return say({
        en: 'The last round of overtime may not come before the round limit.',
        ko: '연장전의 마지막 라운드는 제한 라운드보다 앞설 수 없습니다.',
      });
    }
    return line;
  });
  return reasons.join('\n');
}

function Problem({ sandbox, message }: { sandbox: Sandbox; message: string }): JSX.Element {
  const battle = sandbox.battle.value;
  const count = Math.max(battle.heroes.length, battle.enemies.length);
  const limitOf = (side: SideName): number => battle.rules?.maxParty ?? partyLimit(sandbox.engine.rules, side);
  return (
    <div class="sandbox-alert" role="alert">
      <p>
        <strong>{say({ en: 'Not ready to fight', ko: '아직 전투할 수 없습니다' })}</strong>
        {reasonsNotReady(battle, limitOf, message)}
      </p>
      {SIDE_NAMES.some((side) => battle[side].length > limitOf(side)) && (
        <button type="button" class="button" onClick={() => sandbox.change(withRule(battle, 'maxParty', count))}>
          {say({ en: 'Allow {count} a side', ko: '{count}명까지 허용' }, { count })}
        </button>
      )}
    </div>
  );
}

/** Always in view: what just happened, what is wrong, and the way into the battle. */
export function FightBar({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const problem = sandbox.problem.value;
  const refusal = sandbox.refusal.value;
  const flaw = flawOf(refusal?.error);

  function fight(): void {
    playSound('click');
    location.hash = sandbox.hrefTo('battle');
  }

  function dismiss(): void {
    sandbox.refusal.value = undefined;
  }

  return (
    <div class="sandbox-bar">
      {refusal && (
        <div class="sandbox-alert" role="alert">
          <p>
            <strong>{say(refusal.heading)}</strong>
            {flaw && `${say(flaw)}\n`}
            {refusal.name && `${refusal.name}: `}
            {messageOf(refusal.error)}
          </p>
          <button type="button" class="button" aria-label={say({ en: 'Dismiss', ko: '닫기' })} onClick={dismiss}>
            <X size="1.2em" aria-hidden="true" />
          </button>
        </div>
      )}
      {problem !== undefined && <Problem sandbox={sandbox} message={problem} />}
      <UndoButton isOff={sandbox.earlier.value.length === 0} onClick={() => sandbox.undo()} />
      <p class="sandbox-status" role="status">
        {sandbox.announcement.value || say(HINT)}
      </p>
      <OddsRow sandbox={sandbox} />
      <FightButton isOff={problem !== undefined} onClick={fight} />
    </div>
  );
}
