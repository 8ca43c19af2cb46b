import { LockKeyhole } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Game, isOpen, markHintSeen, type Save } from '../../game/index.ts';
import { hintOfFeature } from '../activities/entries.ts';
import { aboutFeature, featureName } from '../activities/screens.ts';
import { play } from '../adventure/play.ts';
import { stageNumber } from '../adventure/stage-text.ts';
import { say } from '../language.ts';
import type { DialogProps } from '../parts/sheet.tsx';

export interface FeatureTab {
  readonly feature: string;
  readonly Page: ComponentType<DialogProps>;
  /** Whether something waits to be claimed. */
  readonly needsAttention?: (game: Game, save: Save) => boolean;
}

interface Props {
  readonly game: Game;
  readonly save: Save;
  readonly tabs: readonly FeatureTab[];
}

const isNew = (save: Save, { feature }: FeatureTab): boolean => !save.hintsSeen.includes(hintOfFeature(feature));

export function openTabs({ game, save, tabs }: Props): FeatureTab[] {
  return tabs.filter(({ feature }) => isOpen(game, save, feature));
}

/** "New" until each of the open tabs has been visited, and a dot while one has something to claim. */
export function Marks(props: Props): JSX.Element {
  const { game, save } = props;
  const open = openTabs(props);
  return (
    <span class="marks">
      {open.some((tab) => isNew(save, tab)) && <span class="new-mark"> {say({ en: 'New', ko: '신규' })}</span>}
      {open.some((tab) => tab.needsAttention?.(game, save)) && (
        <span class="attention-dot" role="img" aria-label={say({ en: 'Something to claim', ko: '받을 보상 있음' })} />
      )}
    </span>
  );
}

/** Only the next of these features to open. */
export function Teaser({ game, save, tabs }: Props): JSX.Element | null {
  const closed = tabs.map(({ feature }) => feature).filter((feature) => !isOpen(game, save, feature));
  const stage = game.stages.all.find(({ id }) => closed.some((feature) => game.features.find(feature)?.after === id));
  const next = closed.find((feature) => game.features.find(feature)?.after === stage?.id);
  if (!stage || !next) return null;
  return (
    <p class="teaser with-icon">
      <LockKeyhole size="1em" aria-hidden="true" />
      {say(
        { en: '{name} opens after stage {stage}', ko: '{stage} 스테이지를 깨면 {name} 개방' },
        { name: featureName(game, next), stage: stageNumber(stage) },
      )}
    </p>
  );
}

/** The tab that was last open in each building, so that coming back from a fight finds it again. */
const lastVisited = new WeakMap<readonly FeatureTab[], FeatureTab>();

/** Makes the building open at this feature next. False if it has no such tab. */
export function revisit(tabs: readonly FeatureTab[], feature: string | undefined): boolean {
  const tab = tabs.find((each) => each.feature === feature);
  if (tab) lastVisited.set(tabs, tab);
  return tab !== undefined;
}

/** The inside of a building, with a tab for each open feature. At least one must be open. */
export function FeatureBuilding({ session, onClose, tabs }: DialogProps & Pick<Props, 'tabs'>): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const open = openTabs({ game, save, tabs });
  const [chosen, choose] = useState(
    () => open.find((tab) => tab === lastVisited.get(tabs)) ?? open.find((tab) => isNew(save, tab)) ?? open[0],
  );
  useEffect(() => {
    lastVisited.set(tabs, chosen);
    if (isNew(save, chosen)) void play(session, markHintSeen, hintOfFeature(chosen.feature));
  }, [chosen]);

  return (
    <>
      <p class="panel-note feature-about">{aboutFeature(game, chosen.feature)}</p>
      <div key={chosen.feature} class="pane">
        <chosen.Page session={session} onClose={onClose} />
      </div>
      <Teaser game={game} save={save} tabs={tabs} />
      {open.length > 1 && (
        <div class="panel-tabs feature-tabs">
          {open.map((tab) => (
            <button key={tab.feature} type="button" aria-pressed={tab === chosen} onClick={() => choose(tab)}>
              {featureName(game, tab.feature)}
              <Marks game={game} save={save} tabs={[tab]} />
            </button>
          ))}
        </div>
      )}
    </>
  );
}
