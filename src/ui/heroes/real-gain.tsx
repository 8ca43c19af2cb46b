import type { JSX } from 'preact';
import type { Game } from '../../game/game.ts';
import { sheetWearing } from '../../game/heroes/party.ts';
import type { BonusName } from '../../game/items/gear.ts';
import type { Save } from '../../game/state/save.ts';
import { heroName } from '../adventure/names.tsx';
import { say } from '../language.ts';
import { Change } from './comparison.tsx';
import type { Stat } from './stats.ts';
import { statsOf } from './stats.ts';

interface Props {
  readonly game: Game;
  readonly save: Save;
  /** The save as it would be after a purchase. */
  readonly after: Save;
  readonly heroIds: readonly string[];
}

const NOTHING_YET = {
  en: 'Too small to show yet; it adds up with later levels',
  ko: '아직은 수치가 그대로지만 다음 레벨과 합산됩니다',
};

/** What a purchase would really add to these heroes, all together. A percent alone may promise more than it gives. */
export function RealGain({ game, save, after, heroIds }: Props): JSX.Element | null {
  if (heroIds.length === 0) return null;
  const [now, then] = [save, after].map((each) =>
    heroIds.map((id) => statsOf(game, sheetWearing(game, each, each.heroes[id]))),
  );
  const totalOf = (sheets: readonly Stat[][], index: number): number =>
    sheets.reduce((sum, stats) => sum + stats[index].value, 0);
  const gains = now[0]
    .map((stat, index) => ({ ...stat, value: totalOf(then, index) - totalOf(now, index) }))
    .filter(({ value }) => value !== 0);
  const whose =
    heroIds.length === 1 ? heroName(game, save.heroes[heroIds[0]]) : say({ en: 'Party in all', ko: '파티 합계' });
  return (
    <span class="changes real-gain">
      <span>{whose}:</span>
      {gains.length === 0 && <span>{say(NOTHING_YET)}</span>}
      {gains.map(({ field, name, unit, value }) => (
        <span key={field}>
          {say(name)} <Change by={value} unit={unit} />{' '}
        </span>
      ))}
    </span>
  );
}

const SMALL_PERCENTS: readonly BonusName[] = ['maxHp', 'attack', 'defense'];

/** The same for a bonus of the town's, where that is a percent of a stat. Other bonuses give just what they say. */
export function PartyGain({ bonus, ...props }: Omit<Props, 'heroIds'> & { bonus: BonusName }): JSX.Element | null {
  return SMALL_PERCENTS.includes(bonus) ? (
    <RealGain {...props} heroIds={props.save.party.map(({ hero }) => hero)} />
  ) : null;
}
