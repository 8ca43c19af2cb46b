import type { JSX } from 'preact';
import { say } from '../language.ts';
import { hrefOf } from '../route.ts';

/** Leads to the sandbox of the other kind of battle. The browser's Back comes back to this one as it was. */
export function ModeSwitch({ isField }: { isField?: boolean }): JSX.Element {
  return (
    <a class="button sandbox-mode" href={hrefOf('sandbox', isField ? {} : { mode: 'slingshot' })}>
      {say(
        isField
          ? { en: 'To the grid’s sandbox', ko: '격자 샌드박스로' }
          : { en: 'To Slingshot’s sandbox', ko: '튕기기 전투 샌드박스로' },
      )}
    </a>
  );
}
