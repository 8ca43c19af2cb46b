import { Table } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { InputError, messageOf } from '../../../content/problems.ts';
import type { Biome } from '../../../render/contracts.ts';
import type { Engine } from '../../../sim/engine.ts';
import type { BattleFile } from '../../../sim/input/battle-file.ts';
import { encodeLink } from '../../../sim/replay/link.ts';
import { battleOfStage, soldierOf, unitOfSoldier } from '../../../slingshot/campaign/stages.ts';
import { chaptersTable, stagesTable } from '../../../slingshot/campaign/tables.ts';
import { witsTable } from '../../../slingshot/tables.ts';
import { openReplay } from '../../battle/opened-replay.ts';
import { say } from '../../language.ts';
import { toast } from '../../parts/toast.tsx';
import { hrefOf, routeInAddress } from '../../route.ts';
import { copyLink, LINK_COPIED } from '../../share.ts';
import { BiomeChoices } from '../biome-choices.tsx';
import { ExportButton, FightButton, ImportButton, LinkButton, UndoButton } from '../buttons.tsx';
import { NumberField, rowOptions, SelectField } from '../fields.tsx';
import { importFile } from '../import-file.ts';
import { ModeSwitch } from '../mode-switch.tsx';
import { Canvas } from './canvas.tsx';
import { Inspector } from './inspector.tsx';
import { Palette } from './palette.tsx';
import { RowsDialog } from './rows-dialog.tsx';
import { canBeDrawn, type FieldBattle, Sketch } from './sketch.ts';
import './field.css';

const HINTS = {
  move: { en: 'Drag anything to move it, or pick a brush.', ko: '끌어서 옮기거나 붓을 고르세요.' },
  erase: { en: 'Tap what is to go.', ko: '지울 것을 누르세요.' },
  unit: { en: 'Tap the field to put one down.', ko: '전장을 누르면 하나씩 놓입니다.' },
  terrain: { en: 'Drag on the field to size it.', ko: '전장에서 끌어 크기를 정하세요.' },
  polygon: { en: 'Tap each corner, and then the first again.', ko: '꼭짓점을 차례로 누른 뒤 첫 점을 다시 누르세요.' },
};

interface Props {
  readonly engine: Engine;
  readonly battle: FieldBattle;
  readonly biome: Biome;
}

const hrefTo = (page: string, battle: unknown, biome: Biome): string =>
  hrefOf(page, { data: encodeLink(battle), biome });

function BattlePanel({
  sketch,
  biome,
  setBiome,
}: {
  sketch: Sketch;
  biome: Biome;
  setBiome(biome: Biome): void;
}): JSX.Element {
  const { engine } = sketch;
  const { content } = engine;
  const battle = sketch.battle.value;
  const [isExporting, setExporting] = useState(false);

  /** It is fought by the starters, at its own level. */
  function openStage(id: string): void {
    const stage = content.rows(stagesTable)[content.indexOf(stagesTable.name, id)];
    const party = (content.tables.get('starters') ?? []).flatMap((starter) => {
      const soldier = soldierOf(content, starter.class);
      return soldier ? [unitOfSoldier(content, soldier, stage.level, stage.strength)] : [];
    });
    sketch.open(JSON.parse(JSON.stringify(battleOfStage(content, stage, party, 'normal'))));
    setBiome(content.rows(chaptersTable).find((chapter) => chapter.id === stage.chapter)?.biome ?? biome);
  }

  async function openFile(file: File): Promise<void> {
    try {
      const imported = await importFile(file);
      if ('replay' in imported) return openReplay(imported.replay);
      if (!canBeDrawn(imported.battle)) engine.record(imported.battle);
      location.hash = hrefTo('sandbox', imported.battle, biome);
    } catch (error) {
      toast(messageOf(error instanceof InputError ? error.within(file.name) : error));
    }
  }

  async function share(): Promise<void> {
    if (await copyLink(hrefTo('sandbox', battle, biome))) toast(say(LINK_COPIED));
  }

  function setLevel(level: number): void {
    sketch.level.value = level;
  }

  return (
    <section class="panel sandbox-battle" aria-label={say({ en: 'Battle', ko: '전투' })}>
      <BiomeChoices content={content} chosen={biome} onChoose={setBiome} />
      <div class="sandbox-controls">
        <NumberField
          label={say({ en: 'Level of new units', ko: '새 유닛의 레벨' })}
          value={sketch.level.value}
          schema={{ type: 'integer', minimum: 1, maximum: 1000 }}
          onChange={setLevel}
        />
        <SelectField
          label={say({ en: 'Difficulty', ko: '난이도' })}
          value={String(battle.rules?.enemyWits ?? engine.rules.enemyWits)}
          onChange={(enemyWits) => sketch.change({ ...battle, rules: { ...battle.rules, enemyWits } })}
        >
          {rowOptions(content, witsTable.name)}
        </SelectField>
        <SelectField label={say({ en: 'Stages', ko: '스테이지' })} value="" onChange={openStage}>
          <option value="" disabled>
            {say({ en: 'Open…', ko: '열기…' })}
          </option>
          {rowOptions(content, stagesTable.name)}
        </SelectField>
      </div>
      <div class="field-files">
        <ImportButton onFile={openFile} />
        <LinkButton onClick={share} />
        <ExportButton fileName="slingshot.json" battle={battle} />
        <button
          type="button"
          class="button"
          disabled={sketch.problem.value !== undefined}
          onClick={() => setExporting(true)}
        >
          <Table size="1em" aria-hidden="true" /> {say({ en: 'Export rows', ko: '표 행 내보내기' })}
        </button>
      </div>
      {isExporting && <RowsDialog sketch={sketch} biome={biome} onClose={() => setExporting(false)} />}
    </section>
  );
}

/** The sandbox for Slingshot: units and terrain are painted on the field. */
export function FieldPage({ engine, battle: opened, biome: openedBiome }: Props): JSX.Element {
  const sketch = useMemo(() => new Sketch(engine, opened), []);
  const [biome, setBiome] = useState(openedBiome);
  const battle: BattleFile = sketch.battle.value as BattleFile;
  const problem = sketch.problem.value;
  const { kind } = sketch.brush.value;

  useLayoutEffect(() => {
    // Safari allows only so many changes of address a second, and a drag makes more.
    const timer = setTimeout(() => {
      if (routeInAddress().page === 'sandbox')
        history.replaceState(history.state, '', hrefTo('sandbox', battle, biome));
    }, 150);
    return () => clearTimeout(timer);
  }, [battle, biome]);

  function fight(): void {
    history.replaceState(history.state, '', hrefTo('sandbox', battle, biome));
    location.hash = hrefTo('battle', battle, biome);
  }

  return (
    <main class="sandbox-page field-page">
      <div class="field-columns">
        <Canvas sketch={sketch} biome={biome} />
        <div class="sandbox-column">
          <Palette sketch={sketch} />
          <Inspector sketch={sketch} />
        </div>
        <div class="sandbox-column">
          <BattlePanel sketch={sketch} biome={biome} setBiome={setBiome} />
          <ModeSwitch isField />
        </div>
      </div>
      <div class="sandbox-bar">
        <UndoButton isOff={sketch.earlier.value.length === 0} onClick={() => sketch.undo()} />
        <p class="sandbox-status" role="status" data-faulty={problem && ''}>
          {problem ?? say(HINTS[kind === 'terrain' && sketch.shape.value === 'polygon' ? 'polygon' : kind])}
        </p>
        <FightButton isOff={problem !== undefined} onClick={fight} />
      </div>
    </main>
  );
}
