import { Crown } from 'lucide-preact';
import type { JSX } from 'preact';
import { type HeroKind, newHero } from '../../game/heroes/heroes.ts';
import type { Game, Save } from '../../game/index.ts';
import { codexMark } from '../../game/long-game.ts';
import { Gems, Gold, heroName, nameIn } from '../adventure/names.tsx';
import { Face, GradeStars } from '../heroes/hero-summary.tsx';
import { say } from '../language.ts';
import { Sheet } from '../parts/sheet.tsx';
import { KindDetails } from './kind-details.tsx';

interface Props {
  readonly game: Game;
  readonly save: Save;
  readonly kind: HeroKind;
}

const MARKS = {
  unknown: { en: 'Not found yet', ko: '미발견' },
  found: { en: 'Found', ko: '발견' },
  mastered: { en: 'Mastered', ko: '최고 레벨 달성' },
};

const SOURCES = {
  main: { en: 'Main heroes come from fusion, and can evolve.', ko: '메인 영웅은 합성으로 얻고 진화할 수 있습니다.' },
  limited: {
    en: 'Limited heroes come only from the medal shop and the raid.',
    ko: '한정 영웅은 메달 상점과 레이드에서만 얻습니다.',
  },
};

function Picture({ game, save, kind }: Props): JSX.Element {
  const mark = codexMark(save, kind);
  // All colours cast the same shadow, so one render serves them.
  const isShadow = mark === 'unknown' && !game.legends.find(kind.palette);
  const hero = newHero(isShadow ? { ...kind, palette: game.colours[0].id } : kind);
  return (
    <span class="codex-picture" data-mark={mark} style={{ '--shade': game.palettes.get(kind.palette).main }}>
      <Face game={game} hero={hero} />
      {mark === 'mastered' && <Crown aria-hidden="true" />}
    </span>
  );
}

export function CodexTile({ onOpen, ...props }: Props & { onOpen: () => void }): JSX.Element {
  const { game, save, kind } = props;
  return (
    <li>
      <button type="button" class="codex-tile" onClick={onOpen}>
        <Picture {...props} />
        {nameIn(game, 'palettes', kind.palette)}
        <span class="visually-hidden">{`: ${say(MARKS[codexMark(save, kind)])}`}</span>
      </button>
    </li>
  );
}

export function CodexSheet({ onBack, ...props }: Props & { onBack: () => void }): JSX.Element {
  const { game, save, kind } = props;
  const mark = codexMark(save, kind);
  const legend = game.legends.find(kind.palette);
  return (
    <Sheet title={heroName(game, kind)} aside={<span class="label">{say(MARKS[mark])}</span>} onBack={onBack}>
      <div class="night codex-entry">
        <Picture {...props} />
        <GradeStars grade={kind.grade} />
        <KindDetails game={game} hero={newHero(kind)} />
        {legend && <p class="panel-note">{say(SOURCES[legend.kind])}</p>}
        {mark !== 'mastered' && (
          <p class="panel-note">
            {say({ en: 'The first at max level earns', ko: '첫 최고 레벨 보상' })}{' '}
            <Gold amount={game.settings.masteryGold * kind.grade} />{' '}
            <Gems amount={game.settings.masteryGems * kind.grade} />
          </p>
        )}
      </div>
    </Sheet>
  );
}
