import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isInTown } from '../../game/index.ts';
import { heroName } from '../adventure/names.tsx';
import { BULK_RELEASE, BulkRelease } from '../collection/bulk-release.tsx';
import { isCollecting } from '../collection/hero-keeping.tsx';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';
import { HeroPage } from './hero-page.tsx';
import './heroes.css';
import { Sheet } from '../parts/sheet.tsx';
import { isWide } from '../parts/wide.ts';
import { PartyActions } from './party-actions.tsx';
import { PartyStrip } from './party-strip.tsx';
import { Roster } from './roster.tsx';

/** The party and the roster. A hero's page stands beside them where there is room, and covers them elsewhere. */
export function HeroesPanel({ session, heroId }: { session: Session; heroId?: string }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const [picked, setPicked] = useState(heroId);
  const [isReleasing, setReleasing] = useState(false);
  const asked = picked !== undefined && Object.hasOwn(save.heroes, picked) ? picked : undefined;
  const shown = asked ?? (isWide.value ? save.party[0].hero : undefined);

  function pageOf(id: string): JSX.Element {
    const page = <HeroPage session={session} heroId={id} />;
    const actions = <PartyActions session={session} heroId={id} onAct={() => setPicked(id)} />;
    if (isWide.value) {
      return (
        <div key={id} class="pane sheet-host" tabIndex={-1}>
          {page}
          <div class="panel-actions">{actions}</div>
        </div>
      );
    }
    return (
      <Sheet
        title={heroName(game, save.heroes[id])}
        isTitleHidden
        backLabel={say({ en: 'Roster', ko: '목록' })}
        actions={actions}
        onBack={() => setPicked(undefined)}
      >
        {page}
      </Sheet>
    );
  }

  return (
    <div class="panes">
      <div class="pane">
        <PartyStrip session={session} chosen={shown} onPick={setPicked} />
        <Roster game={game} save={save} chosen={shown} onPick={setPicked}>
          {isCollecting(game, save) && isInTown(game, save) && (
            <button type="button" class="button" onClick={() => setReleasing(true)}>
              {say(BULK_RELEASE)}
            </button>
          )}
        </Roster>
      </div>
      {isReleasing && <BulkRelease session={session} onClose={() => setReleasing(false)} />}
      {shown !== undefined && pageOf(shown)}
    </div>
  );
}
