import { Crown } from 'lucide-preact';
import type { JSX } from 'preact';
import { isEvent } from '../../ecs/events/events.ts';
import { leaderBonus } from '../../game/heroes/heroes.ts';
import type { Hero } from '../../game/state/save.ts';
import { columnOf } from '../../modes/grid/cells.ts';
import { SynergyFormed, synergiesTable } from '../../mods/combos.ts';
import { boostLabel } from '../../mods/hits/describe.ts';
import { COLUMN_NAMES, positionsTable } from '../../mods/positions.ts';
import { bonusText, heroName, nameIn } from '../adventure/names.tsx';
import { language, say } from '../language.ts';
import { ElementIcon } from '../parts/icons.tsx';
import { captionsOf, castName, notesOnCell } from './forecast-text.ts';
import { unitsIn } from './placing-board.tsx';
import { COLUMNS } from './rule-notes.ts';
import type { PlacingView } from './view.ts';

interface Props {
  readonly view: PlacingView;
  /** An activity's own heroes have none. */
  readonly leader: Hero | undefined;
  onLeader(): void;
}

const ONE_MORE = { en: 'One more {element} hero: {boost}', ko: '{element} 영웅 한 명 더: {boost}' };

/** Those that the engine has given the party, and then those that one more hero would. */
function synergyChips({ game, forecast }: PlacingView): JSX.Element[] {
  const { content } = game;
  if (!forecast.sample.rules.synergy) return [];
  const heroes = unitsIn(forecast)
    .map(({ combatant }) => combatant)
    .filter(({ side, kind }) => side === 'heroes' && kind === 'listed');
  const formed = forecast.sample.events
    .filter((event) => isEvent(event, SynergyFormed))
    .filter(({ unit }) => heroes.some(({ id }) => id === unit));
  const idOf = (label: string): string => label.slice(label.indexOf(':') + 1);
  const near = content
    .rows(synergiesTable)
    .filter(({ element, count }) => count === 1 + heroes.filter(({ fields }) => fields.element === element).length);
  return [
    ...formed.map(({ element, count, stat, amount }) => (
      <li key={`${element} ${stat}`} class="chip" data-tone="good">
        <ElementIcon content={content} element={idOf(element)} />×{count}{' '}
        {boostLabel(idOf(stat), amount, language.value)}
      </li>
    )),
    ...near.map(({ element, stat, amount }) => (
      <li key={`${element} ${stat}`} class="chip" data-tone="near">
        <ElementIcon content={content} element={element} />
        {say(ONE_MORE, { element: nameIn(game, 'elements', element), boost: boostLabel(stat, amount, language.value) })}
      </li>
    )),
  ];
}

function positionChips({ game, forecast }: PlacingView): JSX.Element[] {
  if (!forecast.sample.rules.positionBonus) return [];
  const heroes = unitsIn(forecast).filter(
    ({ combatant }) => combatant.side === 'heroes' && combatant.kind === 'listed',
  );
  return game.content.rows(positionsTable).flatMap(({ column, stat, amount }) => {
    const count = heroes.filter(({ cell }) => COLUMN_NAMES[columnOf(cell)] === column).length;
    if (count === 0) return [];
    return (
      <li key={`${column} ${stat}`} class="chip" data-tone="good">
        <b>
          {say(COLUMNS[column])} ×{count}
        </b>{' '}
        {boostLabel(stat, amount, language.value)}
      </li>
    );
  });
}

/** The cards and other captioned things of round 1, each with how many units it acts for. */
function captionChips(view: PlacingView): JSX.Element[] {
  const all = [...view.forecast.prospects.values()].flatMap((prospect) =>
    captionsOf(view, prospect).map((text) => ({ text, side: prospect.unit.combatant.side })),
  );
  const distinct = new Map(all.map((entry) => [`${entry.side} ${entry.text}`, entry]));
  return [...distinct]
    .sort(([a], [b]) => (a < b ? 1 : -1))
    .map(([key, { text, side }]) => (
      <li key={key} class="chip" data-tone={side === 'heroes' ? 'good' : 'bad'}>
        <b>{text}</b> ×{all.filter((other) => other.text === text && other.side === side).length}
      </li>
    ));
}

/** What the party gets from how it stands. While a hero is held, what their cell gives comes first. */
export function Chips({ view, leader, onLeader }: Props): JSX.Element {
  const { game, forecast, hand } = view;
  const held = hand.held.value;
  const { threat } = forecast;
  return (
    <ul class="chips" aria-label={say({ en: 'Bonuses', ko: '보너스' })}>
      {held &&
        notesOnCell(view, { side: 'heroes', cell: held.cell }).map(({ name, text, isHarmful }) => (
          <li key={name + text} class="chip is-held" data-tone={isHarmful ? 'bad' : 'good'}>
            <b>{name}</b> {text}
          </li>
        ))}
      {threat && !threat.places.some(({ cell }) => cell === held?.cell) && (
        <li class="chip" data-tone="bad">
          <b>{castName(game, threat)}</b>{' '}
          {say({ en: 'in round {round}', ko: '{round}라운드' }, { round: threat.round })}
        </li>
      )}
      {leader && (
        <li>
          <button type="button" class="chip leader-button" onClick={onLeader}>
            <Crown size="1.1em" role="img" aria-label={say({ en: 'Leader:', ko: '리더:' })} />
            <b>{heroName(game, leader)}</b> {leaderBonus(game, leader).map((bonus) => bonusText(game, bonus))}
          </button>
        </li>
      )}
      {captionChips(view)}
      {positionChips(view)}
      {synergyChips(view)}
    </ul>
  );
}
