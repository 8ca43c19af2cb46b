import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { releaseAll, sparesOf } from '../../game/long-game.ts';
import { Gold } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { say } from '../language.ts';
import { type DialogProps, Sheet } from '../parts/sheet.tsx';
import './collection.css';
import { Consent } from './consent.tsx';
import { PriceButton } from './price-button.tsx';
import { GradeTabs, SpareTally } from './spares.tsx';

export const BULK_RELEASE = { en: 'Release in bulk', ko: '일괄 방출' };

export function BulkRelease({ session, onClose }: DialogProps): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const [grade, setGrade] = useState(1);
  const [isAsking, setAsking] = useState(false);
  const count = sparesOf(game, save, grade).length;
  const gold = count * game.grades.get(grade).releaseGold;
  const release = (): unknown => play(session, releaseAll, grade);
  const label = say({ en: 'Release {count}', ko: '{count}명 방출' }, { count });
  return (
    <Sheet
      title={say(BULK_RELEASE)}
      onBack={onClose}
      actions={
        <PriceButton
          label={label}
          isAllowed={count > 0}
          isPrimary
          onClick={() => (count > 0 ? setAsking(true) : release())}
        >
          <Gold amount={gold} sign="+" />
        </PriceButton>
      }
    >
      <div class="panel-scroll narrow">
        <div class="panel-note">
          {say({
            en: 'Every spare hero of one grade leaves, for gold. Their gear goes back to the bag.',
            ko: '고른 등급의 여분 영웅을 모두 내보내고 골드를 받습니다. 장비는 가방으로 돌아옵니다.',
          })}
        </div>
        <SpareTally game={game} save={save} grade={grade} />
      </div>
      <GradeTabs
        top={game.topGrade}
        chosen={grade}
        onChoose={setGrade}
        noteOf={(each) => sparesOf(game, save, each).length}
      />
      {isAsking && (
        <Consent
          question={say(
            { en: 'Release every spare ★{grade} hero?', ko: '★{grade} 여분 영웅을 모두 방출할까요?' },
            { grade },
          )}
          answer={say({ en: 'Yes, release {count}', ko: '네, {count}명 방출' }, { count })}
          onAgree={release}
          onBack={() => setAsking(false)}
        >
          <SpareTally game={game} save={save} grade={grade} />
        </Consent>
      )}
    </Sheet>
  );
}
