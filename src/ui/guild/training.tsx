import type { JSX } from 'preact';
import { newHero } from '../../game/heroes/heroes.ts';
import { countOf } from '../../game/index.ts';
import { trainClass, trainingGold } from '../../game/long-game.ts';
import { Gold, nameIn } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { ActionButton, Pips } from '../challenges/parts.tsx';
import { Face } from '../heroes/hero-summary.tsx';
import { RealGain } from '../heroes/real-gain.tsx';
import { say } from '../language.ts';
import type { DialogProps } from '../parts/sheet.tsx';
import type { Session } from '../saves/session.ts';
import { playSound } from '../sound/sound.ts';
import './guild.css';

function Drill({ session, heroClass }: { session: Session; heroClass: string }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const { trainingLevels, trainingPercent } = game.settings;
  const level = countOf(save.training, heroClass);
  const gold = trainingGold(game, save, heroClass);
  const name = nameIn(game, 'heroes', heroClass);
  const member = save.party.map(({ hero }) => save.heroes[hero]).find((hero) => hero.class === heroClass);
  const example = [...save.party.map(({ hero }) => hero), ...Object.keys(save.heroes)].find(
    (id) => save.heroes[id].class === heroClass,
  );
  const { id: palette } = game.colours[game.content.indexOf('heroes', heroClass) % game.colours.length];

  async function train(): Promise<void> {
    if (await play(session, trainClass, heroClass)) playSound('heal');
  }

  return (
    <li class="entry drill">
      <Face game={game} hero={member ?? newHero({ class: heroClass, palette, grade: 1 })} />
      <span class="entry-text">
        <span class="entry-line">
          <b class="drill-name">{name}</b>
          {`Lv${level}`}
          {member && <span class="label is-party">{say({ en: 'In party', ko: '파티' })}</span>}
        </span>
        <Pips lit={level} of={trainingLevels} />
        <span class="entry-note">
          {say({ en: 'Stats', ko: '능력치' })} {`+${level * trainingPercent}%`}
          {gold !== undefined && <span class="change is-up">{` → +${(level + 1) * trainingPercent}%`}</span>}
        </span>
        {gold !== undefined && (
          <RealGain
            game={game}
            save={save}
            after={{ ...save, training: { ...save.training, [heroClass]: level + 1 } }}
            heroIds={example === undefined ? [] : [example]}
          />
        )}
      </span>
      <ActionButton
        class="price"
        label={say({ en: 'Train {name}', ko: '{name} 훈련' }, { name })}
        isOff={gold === undefined || save.gold < gold}
        onClick={train}
      >
        {gold === undefined ? say({ en: 'Max', ko: '최대' }) : <Gold amount={gold} />}
      </ActionButton>
    </li>
  );
}

export function Training({ session }: DialogProps): JSX.Element {
  return (
    <div class="panel-scroll">
      <p class="panel-note">
        {say(
          {
            en: 'Each level adds {trainingPercent}% to HP, attack and defense.',
            ko: '레벨마다 HP, 공격력, 방어력이 {trainingPercent}%씩 오릅니다.',
          },
          session.game.settings,
        )}
      </p>
      <ul class="entries in-columns drills">
        {session.game.classes.all.map(({ id }) => (
          <Drill key={id} session={session} heroClass={String(id)} />
        ))}
      </ul>
    </div>
  );
}
