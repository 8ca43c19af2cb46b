import type { JSX } from 'preact';
import { messageOf } from '../../content/problems.ts';
import { flawOf } from '../flaws.ts';
import { say } from '../language.ts';
import { hrefOf } from '../route.ts';

export function Refusal({ error }: { error: unknown }): JSX.Element {
  const flaw = flawOf(error);
  return (
    <main class="refusal">
      <h2>{say({ en: 'This cannot be opened', ko: '열 수 없습니다' })}</h2>
      <div role="alert">
        {flaw && <p>{say(flaw)}</p>}
        <pre>{messageOf(error)}</pre>
      </div>
      <a class="button primary" href={hrefOf('sandbox')}>
        {say({ en: 'Go to the sandbox', ko: '샌드박스로 가기' })}
      </a>
    </main>
  );
}
