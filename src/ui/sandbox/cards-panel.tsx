import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { MOST_CARDS } from '../../mods/cards/components.ts';
import { describeCard } from '../../mods/cards/describe.ts';
import { cardsTable } from '../../mods/cards/table.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { language, say } from '../language.ts';
import { changed } from './edits.ts';
import { rowOptions, SelectField } from './fields.tsx';
import { idIn, nameIn } from './names.ts';
import type { Sandbox } from './sandbox.ts';

const HANDS = [
  { key: 'cards', side: 'heroes', label: { en: 'The heroes’ cards', ko: '아군의 카드' } },
  { key: 'enemyCards', side: 'enemies', label: { en: 'The enemies’ cards', ko: '적의 카드' } },
] as const;

const heldIn = (battle: BattleFile, key: string): string[] => (Array.isArray(battle[key]) ? battle[key] : []);

function Hand({
  sandbox,
  hand: { key, side, label },
}: {
  sandbox: Sandbox;
  hand: (typeof HANDS)[number];
}): JSX.Element {
  const { content } = sandbox.engine;
  const battle = sandbox.battle.value;
  const held = heldIn(battle, key);
  const cards = content.rows(cardsTable).filter(({ trigger }) => trigger);
  const hold = (ids: readonly string[]): void =>
    sandbox.change(changed(battle, { [key]: ids.length > 0 ? ids : undefined }));

  function describe(card: string): string {
    const id = idIn(content, 'cards', card);
    if (!id || !cards.some((row) => row.id === id)) return String(card);
    const { who, deed } = describeCard(content, id, language.value, side);
    return `${nameIn(content, 'cards', id)}. ${who}: ${deed}`;
  }

  return (
    <div class="sandbox-hand">
      <SelectField label={say(label)} value="" onChange={(id) => hold([...held, id].slice(-MOST_CARDS))}>
        <option value="">{say({ en: 'Add a card…', ko: '카드 추가…' })}</option>
        {[...new Set(cards.map(({ build }) => build))].map((build) => (
          <optgroup key={build} label={build && nameIn(content, 'builds', build)}>
            {rowOptions(
              content,
              'cards',
              cards.filter((card) => card.build === build).map(({ id }) => id),
            )}
          </optgroup>
        ))}
      </SelectField>
      {held.map((card, place) => (
        <p key={place} class="sandbox-note">
          {describe(card)}
          <button
            type="button"
            class="button"
            aria-label={say({ en: 'Remove', ko: '제거' })}
            onClick={() => hold(held.toSpliced(place, 1))}
          >
            <Trash2 size="1em" aria-hidden="true" />
          </button>
        </p>
      ))}
    </div>
  );
}

export function CardsPanel({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const count = HANDS.flatMap(({ key }) => heldIn(sandbox.battle.value, key)).length;
  return (
    <details class="panel sandbox-cards">
      <summary>
        {say({ en: 'Cards', ko: '카드' })} {count > 0 && <span class="sandbox-note">{count}</span>}
      </summary>
      {HANDS.map((hand) => (
        <Hand key={hand.key} sandbox={sandbox} hand={hand} />
      ))}
    </details>
  );
}
