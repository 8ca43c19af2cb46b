import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { messageOf } from '../../content/problems.ts';
import { stagesOf } from '../../lab/stage-ids.ts';
import { BATTLE_PATHS } from '../game-files.ts';
import { language, say } from '../language.ts';
import { toast } from '../parts/toast.tsx';
import { importFile } from '../sandbox/import-file.ts';
import { idsIn, nameIn } from '../sandbox/names.ts';
import { attempt } from './attempt.ts';
import type { Bench } from './bench.ts';
import { Choice, FilePicker, TextField } from './fields.tsx';
import { type Form, sourceOf } from './form.ts';
import { PlayerField } from './player-field.tsx';

const STARTERS = { en: 'the starters, or warrior@2,mage+level=5', ko: '기본 파티 또는 warrior@2,mage+level=5' };
const SAVED_PARTY = { en: 'the save’s own, or h1@2,mage', ko: '저장된 파티 또는 h1@2,mage' };

/** A battle becomes the subject. So does the battle of a replay, which the inspector also gets. */
export async function openBattleFile(bench: Bench, file: File): Promise<void> {
  try {
    const imported = await importFile(file);
    const replay = 'replay' in imported ? imported.replay : undefined;
    const battle = 'replay' in imported ? imported.replay.battle : imported.battle;
    bench.change({ source: 'battle', path: '', ownBattle: { name: replay ? 'battle.json' : file.name, file: battle } });
    bench.specimen.value = replay && { name: file.name, battle, replay };
  } catch (error) {
    toast(`${file.name}: ${messageOf(error)}`);
  }
}

/** Their stages have names, and are listed with them. */
const NAMED = ['stages', 'slingshot'];

/** The stages of each other activity. */
function otherStages(bench: Bench): { title: string; ids: string[] }[] {
  const game = attempt(() => bench.lab.value.gameWith({})).value;
  return [...(game?.activities.values() ?? [])].flatMap(({ key, feature = '' }) => {
    const ids = (game && !NAMED.includes(key) && attempt(() => stagesOf(game, key)).value) || [key];
    const name = game?.features.find(feature)?.name;
    return ids[0] === key ? [] : [{ title: name ? say(name) : key, ids }];
  });
}

function SubjectChoice({ bench, form }: { bench: Bench; form: Form }): JSX.Element {
  const { content } = bench.tables.checked.value.engine;
  const source = sourceOf(form);
  const others = useMemo(() => otherStages(bench), [content, language.value]);
  const groups = form.kind === 'verify' ? [] : others;
  const listed = [
    'all',
    'slingshot',
    ...idsIn(content, 'stages'),
    ...idsIn(content, 'slingshot-stages'),
    ...groups.flatMap(({ ids }) => ids),
  ];

  function choose(value: string): void {
    const [, kind, id] = value.match(/^(\w+):(.*)$/s) ?? [];
    if (kind === 'stage') bench.change({ source: kind, stage: id });
    else if (kind === 'battle') bench.change({ source: kind, path: id });
    else bench.change({ source: 'parties' });
  }

  const value = `${source}:${{ stage: form.stage, battle: form.path, parties: '' }[source]}`;
  return (
    <Choice label={{ en: 'Stage or battle', ko: '스테이지 또는 전투' }} value={value} onChange={choose}>
      {form.kind === 'matrix' && (
        <option value="parties:">{say({ en: 'Parties against parties', ko: '파티끼리 대결' })}</option>
      )}
      <option value="stage:all">{say({ en: 'All stages', ko: '모든 스테이지' })}</option>
      {!listed.includes(form.stage) && <option value={`stage:${form.stage}`}>{form.stage}</option>}
      {form.kind !== 'verify' && form.kind !== 'advise' && (
        <optgroup label={say({ en: 'Battles', ko: '전투' })}>
          {form.ownBattle && <option value="battle:">{form.ownBattle.name}</option>}
          {BATTLE_PATHS.map((path) => (
            <option key={path} value={`battle:${path}`}>
              {path}
            </option>
          ))}
        </optgroup>
      )}
      <optgroup label={say({ en: 'Stages', ko: '스테이지' })}>
        {idsIn(content, 'stages').map((id) => (
          <option key={id} value={`stage:${id}`}>
            {`${id} ${nameIn(content, 'stages', id)}`}
          </option>
        ))}
      </optgroup>
      <optgroup label={nameIn(content, 'features', 'slingshot')}>
        <option value="stage:slingshot">{say({ en: 'All of Slingshot', ko: '튕기기 전투 전체' })}</option>
        {idsIn(content, 'slingshot-stages').map((id) => (
          <option key={id} value={`stage:${id}`}>
            {`${id} ${nameIn(content, 'slingshot-stages', id)}`}
          </option>
        ))}
      </optgroup>
      {groups.map(({ title, ids }) => (
        <optgroup key={ids[0]} label={title}>
          {ids.map((id) => (
            <option key={id} value={`stage:${id}`}>
              {id}
            </option>
          ))}
        </optgroup>
      ))}
    </Choice>
  );
}

function PartyField({ bench }: { bench: Bench }): JSX.Element {
  const { party, save } = bench.form.value;
  const { content } = bench.tables.checked.value.engine;
  const add = (id: string): void => bench.change({ party: party.trim() ? `${party.trim()},${id}` : id });
  return (
    <>
      <TextField
        label={{ en: 'Party', ko: '파티' }}
        placeholder={say(save ? SAVED_PARTY : STARTERS)}
        value={party}
        onChange={(text) => bench.change({ party: text })}
      />
      <div class="lab-chips">
        {idsIn(content, 'heroes').map((id) => (
          <button key={id} type="button" onClick={() => add(id)}>
            + {nameIn(content, 'heroes', id)}
          </button>
        ))}
      </div>
    </>
  );
}

export function SubjectFields({ bench, form }: { bench: Bench; form: Form }): JSX.Element {
  if (form.kind === 'verify') return <SubjectChoice bench={bench} form={form} />;
  return (
    <>
      <div class="lab-row">
        <SubjectChoice bench={bench} form={form} />
        {form.kind !== 'advise' && (
          <FilePicker
            label={{ en: 'Import', ko: '불러오기' }}
            accept=".json"
            onPick={([file]) => openBattleFile(bench, file)}
          />
        )}
      </div>
      {sourceOf(form) === 'stage' && (
        <TextField
          label={{ en: 'Or by id', ko: '또는 ID로' }}
          placeholder="1-5/2, forest, raid:dragon+stage=2-5"
          value={form.stage}
          onChange={(stage) => bench.change({ stage })}
        />
      )}
      {sourceOf(form) !== 'battle' && <PlayerField bench={bench} canRest={form.kind !== 'advise'} />}
      {sourceOf(form) !== 'battle' && form.kind !== 'advise' && (
        <>
          {form.kind !== 'matrix' && <PartyField bench={bench} />}
          <div class="lab-row">
            <TextField
              label={{ en: 'Grades', ko: '등급' }}
              placeholder={say({ en: '1, or 1,2,3', ko: '1 또는 1,2,3' })}
              pattern="[\d\s,]*"
              value={form.grades}
              onChange={(grades) => bench.change({ grades })}
            />
            <TextField
              label={{ en: 'Levels', ko: '레벨' }}
              placeholder={say({ en: '1, or 1,5,max', ko: '1 또는 1,5,max' })}
              pattern="([\d\s,]|max)*"
              value={form.levels}
              onChange={(levels) => bench.change({ levels })}
            />
          </div>
        </>
      )}
    </>
  );
}
