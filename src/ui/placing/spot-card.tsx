import type { JSX } from 'preact';
import type { LeveledSkill } from '../../game/heroes/unit-rows.ts';
import { describeSkill } from '../../mods/skills/describe.ts';
import type { Place } from '../../render/battle-state.ts';
import { lookOf } from '../../render/figures/look.ts';
import type { Prospect } from '../../render/forecast.ts';
import { nameIn } from '../adventure/names.tsx';
import { language, say } from '../language.ts';
import { ElementIcon, roleName } from '../parts/icons.tsx';
import { Portrait } from '../parts/portrait.tsx';
import { captionsOf, describeProspect, notesOnCell } from './forecast-text.ts';
import type { PlacingView } from './view.ts';
import { prospectOn } from './view.ts';

const STATS = {
  en: 'HP {hp}/{maxHp} · Attack {attack} · Defense {defense}',
  ko: 'HP {hp}/{maxHp} · 공격력 {attack} · 방어력 {defense}',
};

function UnitFacts({ view, prospect }: { view: PlacingView; prospect: Prospect }): JSX.Element {
  const { game, vocabulary } = view;
  const { content } = game;
  const { combatant, hp } = prospect.unit;
  const { id, side, kind, fields, maxHp } = combatant;
  const captions = captionsOf(view, prospect);
  const pace = [
    fields.attackSpeed !== undefined &&
      say({ en: 'Attack speed {speed}%', ko: '공격 속도 {speed}%' }, { speed: Number(fields.attackSpeed) }),
    Array.isArray(fields.attackString) &&
      say(
        { en: 'Attacks in turn for {powers}%', ko: '연격 위력 {powers}%' },
        { powers: fields.attackString.join(', ') },
      ),
  ].filter(Boolean);
  const attack = [fields.attack, fields.attackMax].filter((value) => value !== undefined).join('–');
  return (
    <>
      <div class="spot-unit">
        <span class={`face ${side}`}>
          <Portrait look={lookOf(content, combatant)} />
        </span>
        <h3>
          {vocabulary.nameOfUnit(id)} <ElementIcon content={content} element={String(fields.element)} />{' '}
          {kind !== 'obstacle' && (
            <small>
              Lv{Number(fields.level)} · {roleName(String(fields.role))}
            </small>
          )}
        </h3>
        <p class="spot-forecast">{describeProspect(view, prospect)}</p>
      </div>
      {captions.length > 0 && (
        <p class="aside">
          <b>{say({ en: 'In round 1', ko: '1라운드' })}</b> {captions.join(' · ')}
        </p>
      )}
      <p class="aside">{say(STATS, { hp, maxHp, attack, defense: Number(fields.defense) })}</p>
      {pace.length > 0 && <p class="aside">{pace.join(' · ')}</p>}
      {((fields.skills ?? []) as readonly LeveledSkill[]).map((skill) => (
        <p key={skill.id} class="aside">
          <b>{nameIn(game, 'skills', skill.id)}</b> {describeSkill(content, skill.id, skill.level, language.value)}
        </p>
      ))}
    </>
  );
}

/** Who is on a cell, what round 1 holds for them, and what the cell gives. */
export function SpotCard({ view, place }: { view: PlacingView; place: Place }): JSX.Element | null {
  const prospect = prospectOn(view.forecast, place);
  const notes = notesOnCell(view, place);
  if (!prospect && notes.length === 0) return null;
  return (
    <div class="spot-card prose">
      {prospect && <UnitFacts view={view} prospect={prospect} />}
      {notes.map(({ name, text }) => (
        <p key={name + text} class="aside">
          <b>{name}</b> {text}
        </p>
      ))}
    </div>
  );
}
