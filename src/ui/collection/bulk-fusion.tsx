import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, Save } from '../../game/index.ts';
import { expToReach, fusablePairs, fuseAll, sparesOf, spendExp } from '../../game/long-game.ts';
import { Exp } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { say } from '../language.ts';
import { type DialogProps, Sheet } from '../parts/sheet.tsx';
import { discovering } from './discoveries.ts';
import { fusionOdds } from './fusion-odds.ts';
import { PriceButton } from './price-button.tsx';
import { GradeTabs, gradesUpTo, SpareTally } from './spares.tsx';

export const BULK_FUSION = { en: 'Fuse in bulk', ko: '일괄 합성' };

/** The spares that the pool can bring to max level, cheapest first, and none who would be left without a partner. */
function worthRaising(game: Game, save: Save, grade: number): { ids: string[]; exp: number } {
  const spares = sparesOf(game, save, grade)
    .map((id) => ({ id, exp: expToReach(game, save.heroes[id]) }))
    .sort((a, b) => a.exp - b.exp);
  const ids: string[] = [];
  let exp = 0;
  for (let index = 0; index + 1 < spares.length; index += 2) {
    const pair = spares.slice(index, index + 2);
    const needed = pair[0].exp + pair[1].exp;
    if (exp + needed > save.expPool) break;
    exp += needed;
    ids.push(...pair.filter((spare) => spare.exp > 0).map(({ id }) => id));
  }
  return { ids, exp };
}

export function BulkFusion({ session, onClose }: DialogProps): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const countOf = (grade: number): number => sparesOf(game, save, grade).length;
  const [grade, setGrade] = useState(() => gradesUpTo(game.topGrade - 1).find((each) => countOf(each) > 1) ?? 1);
  const pairs = fusablePairs(game, save, grade).length;
  const raising = worthRaising(game, save, grade);
  const isPoolShort = raising.ids.length === 0 && countOf(grade) - 2 * pairs > 1;
  return (
    <Sheet
      title={say(BULK_FUSION)}
      aside={<Exp amount={save.expPool} />}
      onBack={onClose}
      actions={
        <PriceButton
          label={say({ en: pairs === 1 ? 'Fuse 1 pair' : 'Fuse {pairs} pairs', ko: '{pairs}쌍 합성' }, { pairs })}
          isAllowed={pairs > 0}
          isPrimary
          onClick={() => play(session, discovering(fuseAll), grade)}
        />
      }
    >
      <div class="panel-scroll narrow">
        <SpareTally game={game} save={save} grade={grade} />
        <div class="panel-box">
          <p>
            {fusionOdds(game, grade)}{' '}
            {say({
              en: 'Only spares at max level are fused, and their gear goes back to the bag.',
              ko: '최고 레벨인 여분 영웅만 합성하며, 장비는 가방으로 돌아옵니다.',
            })}
          </p>
          {raising.ids.length > 0 && (
            <PriceButton
              label={say({ en: 'Raise {count} to max', ko: '{count}명 최고 레벨로' }, { count: raising.ids.length })}
              isAllowed
              onClick={() => play(session, spendExp, raising.ids)}
            >
              <Exp amount={raising.exp} />
            </PriceButton>
          )}
          {isPoolShort && (
            <p class="panel-note">
              {say({
                en: 'The pool holds too little experience to raise another pair.',
                ko: '모아 둔 경험치가 부족해 한 쌍을 더 키울 수 없습니다.',
              })}
            </p>
          )}
        </div>
      </div>
      <GradeTabs top={game.topGrade - 1} chosen={grade} onChoose={setGrade} noteOf={countOf} />
    </Sheet>
  );
}
