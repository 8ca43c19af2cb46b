import type { JSX } from 'preact';
import type { Content } from '../../content/content.ts';
import { biomesTable } from '../../game/tables/biomes.ts';
import type { Biome } from '../../render/contracts.ts';
import { say } from '../language.ts';

interface Props {
  readonly content: Content;
  readonly chosen: Biome;
  onChoose(biome: Biome): void;
}

export function BiomeChoices({ content, chosen, onChoose }: Props): JSX.Element {
  return (
    <div class="sandbox-choices">
      {content.rows(biomesTable).map(({ id, name = id, nameKo }) => (
        <button key={id} type="button" class="button" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
          {say({ en: name, ko: nameKo })}
        </button>
      ))}
    </div>
  );
}
