import type { JSX } from 'preact';
import { presetsWith } from '../../game/collection/fusion.ts';
import type { Game, Save } from '../../game/index.ts';
import { warningsFor } from '../../game/long-game.ts';
import { heroName } from '../adventure/names.tsx';
import { HeroSummary } from '../heroes/hero-summary.tsx';
import { itemName } from '../items/item-icon.tsx';
import { say } from '../language.ts';
import { Sheet } from '../parts/sheet.tsx';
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
  starter: {
    en: '{name} set out with you on the first day, and cannot be summoned again.',
    ko: '{name}: 첫날부터 함께한 동료입니다. 다시 소환할 수 없습니다.',
  },
  enhanced: {
    en: '{name} is enhanced to +{enhance}, which will be lost.',
    ko: '{name}: +{enhance} 강화가 사라집니다.',
  },
  trained: {
    en: '{name} has skills trained to level {skillLevel}. Only fusion passes that on.',
    ko: '{name}: 스킬을 {skillLevel}레벨까지 수련했습니다. 합성할 때만 이어받습니다.',
  },
  preset: {
    en: '{name} is in preset {presets}, and will be missing from it.',
    ko: '{name}: 프리셋 {presets}에서 빠지게 됩니다.',
  },
};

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
      {ids.flatMap((id) => {
        const { enhance, skillLevel } = save.heroes[id];
        const presets = presetsWith(save, id)
          .map((slot) => slot + 1)
          .join(', ');
        const values = { name: heroName(game, save.heroes[id]), enhance, skillLevel, presets };
        return warningsFor(game, save, id).map((warning) => (
          <div key={`${id} ${warning}`} class="panel-warning">
            {say(WARNINGS[warning], values)}
          </div>
        ));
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

/** Asks before what cannot be undone.  */
export function Consent({ question, answer, onAgree, onBack, children }: Props): JSX.Element {
  function agree(): void {
    onBack();
    onAgree();
  }
  return (
    <Sheet
      title={question}
      backLabel={say({ en: 'Cancel', ko: '취소' })}
      onBack={onBack}
      actions={<PriceButton label={answer} isAllowed isPrimary onClick={agree} />}
    >
      <div class="panel-scroll narrow">
        {children}
        <div class="panel-note">{say({ en: 'This cannot be undone.', ko: '되돌릴 수 없습니다.' })}</div>
      </div>
    </Sheet>
  );
}
