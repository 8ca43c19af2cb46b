import { Shapes, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nextStage, totalStars } from '../../game/activities/stages/progress.ts';
import { isOpen } from '../../game/features.ts';
import { membersOf } from '../../game/heroes/party.ts';
import { missingMods } from '../../game/state/new-save.ts';
import { activitiesIn, hasStages, openScreen, setPlaying } from '../activities/entries.ts';
import { featureName } from '../activities/screens.ts';
import { stageTitle } from '../adventure/stage-text.ts';
import { MainButton } from '../field/main-button.tsx';
import { say } from '../language.ts';
import { GAME_TITLE, played } from '../load-engine.ts';
import type { MenuPart } from '../menu-dialog.tsx';
import { lazy } from '../parts/lazy.tsx';
import type { Session } from '../saves/session.ts';
import { setMusic } from '../sound/sound.ts';
import type { Poser } from './tableau.tsx';
import { CELLS_OF_FRIENDS, Tableau } from './tableau.tsx';
import './story.css';

const MenuDialog = lazy(async () => (await import('../menu-dialog.tsx')).MenuDialog);

const MISSING = {
  en: 'This save was played with mods that are not here: {mods}. What they added is kept.',
  ko: '이 저장 데이터는 {mods} 모드와 함께 플레이했지만 지금은 그 모드가 없습니다. 모드의 기록은 그대로 보관됩니다.',
};
const MOTTO = { en: 'Nine cells. Four friends. Three beacons gone dark.', ko: '아홉 칸, 네 친구, 꺼져 버린 세 봉화.' };

export function TitleScreen({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const [menu, setMenu] = useState<MenuPart>();
  useEffect(() => {
    setMusic('town');
    return () => setMusic(undefined);
  }, []);

  const posers = membersOf(game, save).map(
    ({ id, hero, sheet }, index): Poser => ({
      id,
      unit: hero.class,
      side: 'heroes',
      cell: CELLS_OF_FRIENDS[index],
      fields: { ...game.classes.get(hero.class), ...sheet },
    }),
  );
  const missing = missingMods(game, save);
  const entries = activitiesIn(game, 'title').filter((id) => isOpen(game, save, id));
  const mainEntry = hasStages(game) ? undefined : entries.shift();
  const next = nextStage(game, save);
  const isNew = save.battles === 0 && save.hintsSeen.length === 0;

  return (
    <main class="adventure story title-screen">
      <Tableau game={game} biome={game.regions.get(save.place.region).biome} posers={posers} />
      <header>
        <h1 style={{ '--letters': GAME_TITLE.length }}>{GAME_TITLE}</h1>
        {played?.title === undefined && <p class="motto">{say(MOTTO)}</p>}
      </header>
      <div class="title-actions">
        {missing.length > 0 && <p class="panel wide">{say(MISSING, { mods: missing.join(', ') })}</p>}
        {mainEntry && <MainButton onClick={() => openScreen(mainEntry)}>{featureName(game, mainEntry)}</MainButton>}
        {hasStages(game) && (
          <MainButton onClick={() => setPlaying(true)}>
            <span>
              {say(isNew ? { en: 'Begin', ko: '시작하기' } : { en: 'Continue', ko: '이어 하기' })}
              {!isNew && save.report?.kind !== 'battle' && (
                <small>{[next && stageTitle(game, next), `★ ${totalStars(save)}`].filter(Boolean).join(' · ')}</small>
              )}
            </span>
          </MainButton>
        )}
        {entries.map((id) => (
          <button key={id} type="button" class="button wide" onClick={() => openScreen(id)}>
            {featureName(game, id)}
          </button>
        ))}
        <button type="button" class="button" onClick={() => setMenu('settings')}>
          <SlidersHorizontal size={18} aria-hidden="true" /> {say({ en: 'Settings', ko: '설정' })}
        </button>
        <button type="button" class="button" onClick={() => setMenu('extras')}>
          <Shapes size={18} aria-hidden="true" /> {say({ en: 'Extras', ko: '부가 기능' })}
        </button>
      </div>
      {menu && <MenuDialog start={menu} onClose={() => setMenu(undefined)} />}
    </main>
  );
}
