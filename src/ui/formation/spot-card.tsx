import type { JSX } from 'preact';
import type { LeveledSkill } from '../../game/heroes/unit-rows.ts';
import type { Game, GameBattle } from '../../game/index.ts';
import { describeSkill } from '../../mods/skills/describe.ts';
import type { Combatant } from '../../sim/results/recording.ts';
import { heroName, nameIn } from '../adventure/names.tsx';
import { language, say } from '../language.ts';
import { ElementIcon, roleName } from '../parts/icons.tsx';
import { isSameSpot, type Spot, terrainAt } from '../sandbox/edits.ts';
import { forecastOf } from '../sandbox/forecast.ts';
import { unitName } from '../sandbox/names.ts';
import { describeTerrain } from '../sandbox/terrain.tsx';
import { UnitPicture } from '../sandbox/unit-picture.tsx';

function UnitFacts({ game, unit }: { game: Game; unit: Combatant }): JSX.Element {
  const { content } = game;
  const { fields, hp, maxHp } = unit;
  const name =
    game.classes.find(unit.unit ?? '') && fields.palette
      ? heroName(game, { class: unit.unit ?? '', palette: String(fields.palette) })
      : unitName(content, { unit: unit.unit });
  const stats = {
    hp,
    maxHp,
    attack: [fields.attack, fields.attackMax].filter((value) => value !== undefined).join('–'),
    defense: Number(fields.defense),
  };
  return (
    <>
      <div class="spot-unit">
        <UnitPicture content={content} unit={unit} />
        <h3>
          {name} <ElementIcon content={content} element={String(fields.element)} />{' '}
          <small>
            Lv{Number(fields.level)} · {roleName(String(fields.role))}
          </small>
        </h3>
        <p>
          {say(
            {
              en: 'HP {hp}/{maxHp} · Attack {attack} · Defense {defense}',
              ko: 'HP {hp}/{maxHp} · 공격력 {attack} · 방어력 {defense}',
            },
            stats,
          )}
        </p>
      </div>
      {((fields.skills ?? []) as readonly LeveledSkill[]).map(({ id, level }) => (
        <p key={id} class="aside">
          <b>{nameIn(game, 'skills', id)}</b> {describeSkill(content, id, level, language.value)}
        </p>
      ))}
    </>
  );
}

/** Who and what is on a cell. */
export function SpotCard({ game, battle, spot }: { game: Game; battle: GameBattle; spot: Spot }): JSX.Element {
  const unit = forecastOf(game.engine, battle).find((other) => isSameSpot(other, spot))?.combatant;
  const terrain = terrainAt(battle, spot);
  return (
    <div class="spot-card panel prose">
      {unit && <UnitFacts game={game} unit={unit} />}
      {terrain && (
        <p class="aside">
          <b>{nameIn(game, 'terrain', terrain)}</b> {describeTerrain(game.content, terrain)}
        </p>
      )}
    </div>
  );
}
