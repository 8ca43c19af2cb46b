import type { Content } from '../../content/content.ts';
import type { RecordOf, Shape } from '../../content/values.ts';
import type { Engine } from '../../sim/engine.ts';
import type { UnitFile } from '../../sim/input/battle-file.ts';
import { courseBattle } from '../fighting/battles.ts';
import type { Game } from '../game.ts';
import { isUsable, newHero, sheetOf } from '../heroes/heroes.ts';
import { membersOf, unitOfMember } from '../heroes/party.ts';
import { snapshotOf } from '../state/action.ts';
import type { Save } from '../state/save.ts';
import type { Slice } from '../state/slice.ts';
import { pageOf, readSlice } from '../state/stored-slices.ts';
import type { Opposition, Progress } from './activity.ts';
import { isCleared } from './stages/progress.ts';

const PLAIN_GROUND = { terrain: [], rules: [] };

export class ProgressView implements Progress {
  constructor(
    readonly game: Game,
    readonly save: Save,
  ) {}

  get engine(): Engine {
    return this.game.engine;
  }

  get content(): Content {
    return this.game.content;
  }

  get purse(): Progress['purse'] {
    const { gold, gems, medals, supplies } = this.save;
    return { gold, gems, medals, supplies };
  }

  get party(): UnitFile[] {
    return membersOf(this.game, snapshotOf(this.save)).map(unitOfMember);
  }

  get collection(): Progress['collection'] {
    return Object.values(snapshotOf(this.save.heroes)).filter((hero) => isUsable(this.game, hero));
  }

  get colours(): string[] {
    return this.game.colours.map(({ id }) => id);
  }

  get day(): number {
    return this.save.days.last;
  }

  isCleared = (id: string): boolean => {
    const stage = this.game.stages.find(id);
    return stage !== undefined && isCleared(this.save, stage);
  };

  hasSeen = (hint: string): boolean => this.save.hintsSeen.includes(hint);

  read = <S extends Shape>(slice: Slice<S>): RecordOf<S> => readSlice(this.game, this.save, slice);

  isSpent = <S extends Shape>(slice: Slice<S>): boolean => pageOf(this.save, slice).isSpent === true;

  hero: Progress['hero'] = (heroClass, palette, level) =>
    sheetOf(this.game, { ...newHero({ class: heroClass, palette, grade: 1 }), level });

  wave = (id: string, level: number, strength = 100): Opposition =>
    courseBattle(this.game, { ...PLAIN_GROUND, level, strength, waves: [id] }, 0);
}
