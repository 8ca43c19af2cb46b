import type { JSX } from 'preact';
import type { Game, Save } from '../../game/index.ts';
import { warningFor } from '../../game/long-game.ts';
import { heroName } from '../adventure/names.tsx';
import { HeroSummary } from '../heroes/hero-summary.tsx';
import { itemName } from '../items/item-icon.tsx';
import { say } from '../language.ts';
import { Sheet } from '../parts/sheet.tsx';
import { useIsFresh } from '../shop/use-purchase.ts';
import { PriceButton } from './price-button.tsx';

interface HeroesProps {
  readonly game: Game;
  readonly save: Save;
  readonly ids: readonly string[];
}

const WARNINGS = {
  main: {
    en: '{name} is a main hero: rare, and able to evolve.',
    ko: '{name}: 진화할 수 있는 희귀한 메인 영웅입니다.',
  },
  limited: {
    en: '{name} is a limited hero, and hard to get again.',
    ko: '{name}: 다시 얻기 어려운 한정 영웅입니다.',
  },
  enhanced: {
    en: '{name} is enhanced to +{enhance}, which will be lost.',
    ko: '{name}: +{enhance} 강화가 사라집니다.',
  },
};

const ALSO_ENHANCED = { en: 'Their +{enhance} will be lost too.', ko: '+{enhance} 강화도 사라집니다.' };

export function ReturnedGear({ game, save, ids }: HeroesProps): JSX.Element | null {
  const worn = ids.flatMap((id) => Object.values(save.heroes[id].gear)).map((id) => save.gear[id]);
  if (worn.length === 0) return null;
  const gear = worn.map(({ item, rarity }) => itemName(game, item, rarity)).join(', ');
  return (
    <div class="panel-note">
      {say({ en: 'Back to the bag: {gear}', ko: '가방으로 돌아오는 장비: {gear}' }, { gear })}
    </div>
  );
}

/** Heroes about to be used up, what is precious about them, and what they leave behind. */
export function Departing({ game, save, ids }: HeroesProps): JSX.Element {
  return (
    <>
      {ids.map((id) => (
        <div key={id} class="entry">
          <HeroSummary game={game} save={save} heroId={id} />
        </div>
      ))}
      {ids.map((id) => {
        const hero = save.heroes[id];
        const warning = warningFor(game, hero);
        return (
          warning && (
            <div key={id} class="panel-warning">
              {say(WARNINGS[warning], { name: heroName(game, hero), enhance: hero.enhance })}
              {warning !== 'enhanced' && hero.enhance > 0 && ` ${say(ALSO_ENHANCED, { enhance: hero.enhance })}`}
            </div>
          )
        );
      })}
      <ReturnedGear game={game} save={save} ids={ids} />
    </>
  );
}

interface Props {
  readonly question: string;
  readonly answer: string;
  readonly onAgree: () => void;
  readonly onBack: () => void;
  readonly children: JSX.Element | JSX.Element[];
}

/** Asks before what cannot be undone. Its button wakes a moment late, so that a double tap does not answer. */
export function Consent({ question, answer, onAgree, onBack, children }: Props): JSX.Element {
  const isFresh = useIsFresh();
  function agree(): void {
    onBack();
    onAgree();
  }
  return (
    <Sheet
      title={question}
      backLabel={say({ en: 'Cancel', ko: '취소' })}
      onBack={onBack}
      actions={<PriceButton label={answer} isAllowed isPrimary isBusy={isFresh} onClick={agree} />}
    >
      <div class="panel-scroll narrow">
        {children}
        <div class="panel-note">{say({ en: 'This cannot be undone.', ko: '되돌릴 수 없습니다.' })}</div>
      </div>
    </Sheet>
  );
}
