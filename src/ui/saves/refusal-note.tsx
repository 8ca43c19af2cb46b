import type { JSX } from 'preact';
import type { SaveRefusal } from '../../save/refusal.ts';
import { say } from '../language.ts';

export function RefusalNote({ refusal }: { refusal: SaveRefusal }): JSX.Element {
  return (
    <p class="save-refusal" role="alert">
      {say(refusal.wording)} {refusal.detail && <code lang="en">{refusal.detail}</code>}
    </p>
  );
}
