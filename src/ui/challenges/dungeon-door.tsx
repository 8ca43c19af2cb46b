import type { JSX } from 'preact';
import {
  clearMastered,
  dungeonPrize,
  dungeonWinsLeft,
  faceDungeon,
  isOpenToday,
  masteredTier,
} from '../../game/activities/dungeons/dungeons.ts';
import type { Dungeon, Tier } from '../../game/game.ts';
import { WEEKDAYS } from '../../game/tables/challenge-tables.ts';
import { nameIn } from '../adventure/names.tsx';
import { gamePropsOf } from '../clients/game-props.ts';
import { language, say } from '../language.ts';
import type { Session } from '../saves/session.ts';
import { Monster } from './lineup.tsx';
import { ActionButton, Pips, PrizeChips } from './parts.tsx';

interface Props {
  readonly session: Session;
  readonly dungeon: Dungeon;
  readonly tier: Tier;
}

/** As in "Mon, Thu". */
function daysText({ days = [] }: Dungeon): string {
  const format = new Intl.DateTimeFormat(language.value, { weekday: 'short' });
  // 2024 began on a Monday.
  const names = WEEKDAYS.flatMap((day, index) =>
    days.includes(day) ? format.format(new Date(2024, 0, 1 + index)) : [],
  );
  return names.join(', ');
}

function WaysIn({ session, dungeon, tier: { tier } }: Props): JSX.Element {
  const { progress, act } = gamePropsOf(session);
  const { game, save } = progress;
  const name = nameIn(game, 'dungeons', dungeon.id);
  const left = dungeonWinsLeft(game, save, dungeon.id);
  const canClear = left > 0 && tier <= masteredTier(progress, dungeon.id);
  const shut = isOpenToday(dungeon, save)
    ? { en: 'Done for today', ko: '오늘 완료' }
    : { en: 'Closed today', ko: '오늘은 닫힘' };
  return (
    <span class="dungeon-ways">
      <ActionButton
        class={canClear ? '' : 'primary'}
        label={name}
        isOff={left === 0}
        onClick={() => act(faceDungeon, dungeon.id, tier)}
      >
        {say(left > 0 ? { en: 'Enter', ko: '입장' } : shut)}
      </ActionButton>
      {canClear && (
        <ActionButton label={name} onClick={() => act(clearMastered, dungeon.id, tier)}>
          {say({ en: 'Clear ×{left}', ko: '소탕 ×{left}' }, { left })}
        </ActionButton>
      )}
    </span>
  );
}

export function Door(props: Props): JSX.Element {
  const { session, dungeon, tier } = props;
  const { game } = session;
  const save = session.save.value;
  const wins = { left: dungeonWinsLeft(game, save, dungeon.id), most: game.settings.dungeonWins };
  const days = daysText(dungeon);
  return (
    <li class="dungeon" data-pays={dungeon.pays} data-done={wins.left === 0}>
      <span class="dungeon-mouth">
        {game.waves
          .get(dungeon.wave)
          .enemies.slice(0, 3)
          .map(({ unit, cell }) => (
            <Monster key={cell} game={game} unit={unit} />
          ))}
      </span>
      <div class="dungeon-text">
        <h4>{nameIn(game, 'dungeons', dungeon.id)}</h4>
        <PrizeChips game={game} prize={dungeonPrize(game, dungeon, tier)} />
        {days && <span class="entry-line">{say({ en: 'Opens on {days}', ko: '열리는 요일: {days}' }, { days })}</span>}
        {isOpenToday(dungeon, save) && (
          <span class="entry-line">
            <Pips lit={wins.left} of={wins.most} />
            {say({ en: 'Wins left: {left}/{most}', ko: '남은 횟수 {left}/{most}' }, wins)}
          </span>
        )}
        <WaysIn {...props} />
      </div>
    </li>
  );
}
