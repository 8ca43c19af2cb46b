import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Research } from '../../game/game.ts';
import { countOf } from '../../game/index.ts';
import { researchGold, resetResearch, study, unmetNeeds } from '../../game/long-game.ts';
import { bonusText, Gold, nameIn } from '../adventure/names.tsx';
import { play, toast } from '../adventure/play.ts';
import { ActionButton } from '../challenges/parts.tsx';
import { PartyGain } from '../heroes/real-gain.tsx';
import { say } from '../language.ts';
import { type DialogProps, Sheet } from '../parts/sheet.tsx';
import type { Session } from '../saves/session.ts';
import { playSound } from '../sound/sound.ts';
import { Branch } from './branch.tsx';
import './research.css';

const RESET = {
  en: 'All three branches go back to the start, and you get back all the gold that they cost.',
  ko: '세 갈래의 연구가 모두 처음으로 돌아가고, 들인 골드를 전부 돌려받습니다.',
};

function Study({ session, research }: { session: Session; research: Research }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const { id, bonus, amount } = research;
  const level = countOf(save.research, id);
  const gold = researchGold(save, research);
  const needs = unmetNeeds(game, save, research).map((need) => nameIn(game, 'research', need.id));
  const at = (levels: number): string => bonusText(game, { bonus, amount: amount * levels });

  async function buy(): Promise<void> {
    if (await play(session, study, id)) playSound('heal');
  }

  return (
    <div class="entry chosen-study">
      <span class="entry-text" aria-live="polite">
        <b>{nameIn(game, 'research', id)}</b>
        <span class="changes">
          {level > 0 && <span>{at(level)}</span>}
          {gold !== undefined && <span class="change is-up">{`→ ${at(level + 1)}`}</span>}
        </span>
        {gold !== undefined && (
          <PartyGain
            game={game}
            save={save}
            after={{ ...save, research: { ...save.research, [id]: level + 1 } }}
            bonus={bonus}
          />
        )}
        {needs.length > 0 && (
          <span class="entry-note">
            {say({ en: 'First finish: {needs}', ko: '선행 연구: {needs}' }, { needs: needs.join(', ') })}
          </span>
        )}
      </span>
      <ActionButton class="price" isOff={gold === undefined || needs.length > 0 || save.gold < gold} onClick={buy}>
        {say(gold === undefined ? { en: 'Complete', ko: '완료' } : { en: 'Study', ko: '연구' })}
        {gold !== undefined && <Gold amount={gold} />}
      </ActionButton>
    </div>
  );
}

function ResetSheet({ session, onBack }: { session: Session; onBack(): void }): JSX.Element {
  async function reset(): Promise<void> {
    if (await play(session, resetResearch))
      toast(say({ en: 'The gold is back in your purse.', ko: '골드를 돌려받았습니다.' }));
    onBack();
  }
  return (
    <Sheet
      title={say({ en: 'Reset all research?', ko: '연구를 모두 초기화할까요?' })}
      actions={
        <ActionButton onClick={reset}>{say({ en: 'Reset and refund', ko: '초기화하고 돌려받기' })}</ActionButton>
      }
      onBack={onBack}
    >
      <div class="panel-scroll confirmation">
        <p class="big-figure">
          <Gold amount={session.save.value.researchGold} sign="+" />
        </p>
        <p class="panel-note">{say(RESET)}</p>
      </div>
    </Sheet>
  );
}

export function ResearchTree({ session }: DialogProps): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const [chosen, choose] = useState(
    () => game.research.all.find((each) => researchGold(save, each) !== undefined) ?? game.research.all.at(0),
  );
  const [isResetting, setResetting] = useState(false);
  if (!chosen)
    return <p class="panel-empty">{say({ en: 'There is nothing to study.', ko: '연구할 것이 없습니다.' })}</p>;
  return (
    <>
      <div class="panel-bar">
        <p class="panel-note">
          {say({ en: 'Spent', ko: '들인 골드' })} <Gold amount={save.researchGold} />
        </p>
        <button
          type="button"
          class="button"
          disabled={Object.keys(save.research).length === 0}
          onClick={() => setResetting(true)}
        >
          <RotateCcw size="1.1em" aria-hidden="true" />
          {say({ en: 'Reset', ko: '초기화' })}
        </button>
      </div>
      <div class="panel-scroll branches">
        {game.branches.all.map(({ id }) => (
          <Branch key={id} game={game} save={save} branch={id} chosen={chosen} onChoose={choose} />
        ))}
      </div>
      <Study session={session} research={chosen} />
      {isResetting && <ResetSheet session={session} onBack={() => setResetting(false)} />}
    </>
  );
}
