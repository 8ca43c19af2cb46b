import { defineClient } from '../../client-api.ts';
import { ReplayedBar } from './block-bar.tsx';
import { CastBanner } from './cast-banner.tsx';
import { Deck, PolicyChoice } from './deck.tsx';

/** The client half of the bundled chain mod. */
export default defineClient({
  controls: [
    { when: ({ rules }) => rules.chain === true && rules.chainManual === true, Panel: Deck, Tools: PolicyChoice },
  ],
  panels: { battle: ReplayedBar },
  overlays: [CastBanner],
});
