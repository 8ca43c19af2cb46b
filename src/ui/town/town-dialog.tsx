import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openScreen } from '../activities/entries.ts';
import { Gems, Gold, nameIn, Supplies, townName } from '../adventure/names.tsx';
import { say } from '../language.ts';
import { type DialogProps, PanelDialog, Sheet } from '../parts/sheet.tsx';
import { buildingsOf, tabsOf } from './buildings.tsx';
import { FeatureBuilding, Marks, openTabs, revisit, Teaser } from './feature-building.tsx';
import './town.css';
import { Scene } from './town-art.tsx';

/** With `feature`, it opens inside that feature's building. */
export function TownDialog({ session, onClose, feature }: DialogProps & { feature?: string }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const buildings = buildingsOf(game);
  const [enteredId, enter] = useState(
    () => buildings.find((each) => 'tabs' in each && !each.opensScreen && revisit(each.tabs, feature))?.id,
  );
  const entered = buildings.find(({ id }) => id === enteredId);
  const standing = buildings.filter(
    (each) => !('tabs' in each) || openTabs({ game, save, tabs: each.tabs }).length > 0,
  );
  const region = game.regions.get(save.place.region);
  const purse = (
    <span class="panel-purse">
      <Gold amount={save.gold} />
      <Gems amount={save.gems} />
      <Supplies amount={save.supplies} />
    </span>
  );
  return (
    <PanelDialog title={townName(region)} onClose={onClose} isShort={!entered}>
      <div class="panel-bar">
        <p class="panel-note">{nameIn(game, 'regions', region.id)}</p>
        {purse}
      </div>
      <div class="panel-scroll">
        <ul class="places">
          {standing.map(({ id, name, purpose, Art, ...rest }) => (
            <li key={id}>
              <button
                type="button"
                class="place"
                onClick={() => ('tabs' in rest && rest.opensScreen ? openScreen(id) : enter(id))}
              >
                <Scene game={game} biome={region.biome}>
                  <Art />
                </Scene>
                <span class="place-text">
                  <b>{say(name)}</b> <span>{say(purpose)}</span>
                </span>
                {'tabs' in rest && <Marks game={game} save={save} tabs={rest.tabs} />}
              </button>
            </li>
          ))}
        </ul>
      </div>
      <Teaser game={game} save={save} tabs={tabsOf(buildings)} />
      {entered && (
        <Sheet title={say(entered.name)} aside={purse} onBack={() => enter(undefined)}>
          {'tabs' in entered ? (
            <FeatureBuilding session={session} onClose={onClose} tabs={entered.tabs} />
          ) : (
            <entered.Inside session={session} onClose={onClose} />
          )}
        </Sheet>
      )}
    </PanelDialog>
  );
}
