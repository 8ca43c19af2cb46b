import { Swords, Undo2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { messageOf } from '../../content/problems.ts';
import { flawOf } from '../flaws.ts';
import { say } from '../language.ts';
import { playSound } from '../sound/sound.ts';
import { withRule } from './edits.ts';
import { OddsRow } from './odds-row.tsx';
import type { Sandbox } from './sandbox.ts';

const HINT = {
  en: 'Drag a piece, or tap it and then a cell.',
  ko: '말을 끌거나, 말을 누른 뒤 칸을 누르세요.',
};

function Problem({ sandbox, message }: { sandbox: Sandbox; message: string }): JSX.Element {
  const battle = sandbox.battle.value;
  const count = Math.max(battle.heroes.length, battle.enemies.length);
  const maxParty = battle.rules?.maxParty ?? sandbox.engine.rules.maxParty;
  return (
    <div class="sandbox-alert" role="alert">
      <p>
        <strong>{say({ en: 'Not ready to fight', ko: '아직 전투할 수 없습니다' })}</strong>
        {message}
      </p>
      {typeof maxParty === 'number' && count > maxParty && (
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
      <button
        type="button"
        class="button"
        aria-label={say({ en: 'Undo', ko: '되돌리기' })}
        disabled={sandbox.earlier.value.length === 0}
        onClick={() => sandbox.undo()}
      >
        <Undo2 size="1.2em" aria-hidden="true" />
      </button>
      <p class="sandbox-status" role="status">
        {sandbox.announcement.value || say(HINT)}
      </p>
      <OddsRow sandbox={sandbox} />
      <button type="button" class="button primary sandbox-fight" disabled={problem !== undefined} onClick={fight}>
        <Swords size="1.1em" aria-hidden="true" /> {say({ en: 'Fight', ko: '전투' })}
      </button>
    </div>
  );
}
