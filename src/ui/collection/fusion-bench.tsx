import { ArrowRight, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Game, Save } from '../../game/index.ts';
import { heroName } from '../adventure/names.tsx';
import { Face, GradeStars, levelText } from '../heroes/hero-summary.tsx';
import { say } from '../language.ts';
import { ReturnedGear } from './consent.tsx';
import { fusionOdds, mainHeroOdds } from './fusion-odds.ts';
import { Sigil } from './sigil.tsx';

interface Props {
  readonly game: Game;
  readonly save: Save;
  readonly ids: readonly string[];
  readonly onRemove: (id: string) => void;
}

function Slot({ game, save, ids, onRemove, index }: Props & { index: number }): JSX.Element {
  const id = ids.at(index);
  if (id === undefined) {
    return (
      <span class="bench-slot">
        <span class="bench-empty" />
        {say({ en: 'Pick a hero', ko: '영웅 선택' })}
      </span>
    );
  }
  const hero = save.heroes[id];
  return (
    <button type="button" class="bench-slot" onClick={() => onRemove(id)}>
      <span class="visually-hidden">
        {say({ en: 'Put back {name}', ko: '{name} 빼기' }, { name: heroName(game, hero) })}
      </span>
      <Face game={game} hero={hero} />
      {`★${hero.grade} ${levelText(hero)}`}
    </button>
  );
}

/** The two who go in, and what comes out. */
export function FusionBench(props: Props): JSX.Element {
  const { game, save, ids } = props;
  const grade = ids.length > 0 ? save.heroes[ids[0]].grade : undefined;
  return (
    <div class="night bench">
      <div class="bench-row">
        <Slot {...props} index={0} />
        <Plus aria-hidden="true" />
        <Slot {...props} index={1} />
        <ArrowRight aria-hidden="true" />
        <span class="bench-slot bench-result" data-ready={ids.length === 2 || undefined}>
          <Sigil />
          {grade ? <GradeStars grade={grade + 1} /> : '?'}
        </span>
      </div>
      <p class="panel-note" role="status">
        {grade ? fusionOdds(game, grade) : mainHeroOdds(game)}
      </p>
      <ReturnedGear game={game} save={save} ids={ids} />
    </div>
  );
}
