import type { JSX } from 'preact';
import { absentFromPreset, canSwapHeroes } from '../../game/heroes/party.ts';
import { arrange, leaderBonus, loadPreset, membersOf, savePreset } from '../../game/index.ts';
import { bonusText, heroName, lookOfHero } from '../adventure/names.tsx';
import { play, toast } from '../adventure/play.ts';
import { say } from '../language.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Portrait } from '../parts/portrait.tsx';
import type { Session } from '../saves/session.ts';
import { MiniGrid } from './mini-grid.tsx';
import './presets.css';

interface Props {
  readonly session: Session;
  onClose(): void;
}

export function LeaderDialog({ session, onClose }: Props): JSX.Element {
  const { game } = session;
  const save = session.save.value;

  async function lead(id: string): Promise<void> {
    await play(
      session,
      arrange,
      save.party.toSorted((a, b) => Number(b.hero === id) - Number(a.hero === id)),
    );
    onClose();
  }

  return (
    <Dialog title={say({ en: 'Leader', ko: '리더' })} onClose={onClose}>
      <div class="prose">
        <p class="aside">
          {say({ en: 'The whole party gets the leader’s bonus.', ko: '리더의 보너스는 파티 전체에 적용됩니다.' })}
        </p>
        {membersOf(game, save).map(({ id, hero }, index) => (
          <button
            key={id}
            type="button"
            class="button leader-choice"
            aria-pressed={index === 0}
            onClick={() => lead(id)}
          >
            <span class="party-face">
              <Portrait look={lookOfHero(game, hero)} />
            </span>
            <span>
              {heroName(game, hero)} <small>{leaderBonus(game, hero).map((bonus) => bonusText(game, bonus))}</small>
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function Absentees({ session: { game, save }, slot }: { session: Session; slot: number }): JSX.Element | null {
  const names = absentFromPreset(game, save.value, slot).map((id) => heroName(game, save.value.heroes[id]));
  if (names.length === 0) return null;
  const why = canSwapHeroes(game, save.value)
    ? { en: 'Unavailable: {names}.', ko: '사용 불가: {names}' }
    : {
        en: '{names} can join only in town, between fights. Here it just moves those who are present.',
        ko: '{names}: 전투 중이 아닐 때 마을에서만 합류할 수 있습니다. 여기서는 지금 파티의 자리만 바꿉니다.',
      };
  return <p class="aside preset-note">{say(why, { names: names.join(', ') })}</p>;
}

export function PresetsDialog({ session, onClose }: Props): JSX.Element {
  const { presets } = session.save.value;

  async function store(slot: number): Promise<void> {
    if (await play(session, savePreset, slot)) toast(say({ en: 'Formation saved.', ko: '진형을 저장했습니다.' }));
  }

  async function load(slot: number): Promise<void> {
    if (await play(session, loadPreset, slot)) onClose();
  }

  return (
    <Dialog title={say({ en: 'Presets', ko: '프리셋' })} onClose={onClose}>
      <div class="prose">
        {Array.from({ length: session.game.settings.presets }, (_, slot) => (
          <fieldset key={slot} class="preset" aria-labelledby={`preset-${slot}`}>
            <MiniGrid
              session={session}
              formation={presets[slot] ?? []}
              faded={absentFromPreset(session.game, session.save.value, slot)}
            />
            <b id={`preset-${slot}`}>{say({ en: 'Preset {number}', ko: '프리셋 {number}' }, { number: slot + 1 })}</b>
            <button type="button" class="button" onClick={() => store(slot)}>
              {say({ en: 'Save', ko: '저장' })}
            </button>
            <button type="button" class="button primary" disabled={!presets[slot]?.length} onClick={() => load(slot)}>
              {say({ en: 'Load', ko: '불러오기' })}
            </button>
            <Absentees session={session} slot={slot} />
          </fieldset>
        ))}
      </div>
    </Dialog>
  );
}
