import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { encodeLink } from '../../sim/replay/link.ts';
import { openReplay } from '../battle/opened-replay.ts';
import { BATTLE_PATHS, readBattle } from '../game-files.ts';
import { say } from '../language.ts';
import { hrefOf } from '../route.ts';
import { copyLink, LINK_COPIED } from '../share.ts';
import { BiomeChoices } from './biome-choices.tsx';
import { ExportButton, ImportButton, LinkButton } from './buttons.tsx';
import { changed, withRule } from './edits.ts';
import { NumberField, SelectField } from './fields.tsx';
import { importFile } from './import-file.ts';
import { onGrid } from './on-grid.ts';
import type { Sandbox } from './sandbox.ts';

const BAD_FILE = { en: 'This file could not be opened', ko: '파일을 열 수 없습니다' };

function fileNameOf({ combatId }: BattleFile): string {
  const isUsable = typeof combatId === 'string' && /^[\p{L}\p{N}_-]{1,64}$/u.test(combatId);
  return `${isUsable ? combatId : 'battle'}.json`;
}

const MOST_COMMANDS_SHOWN = 50;

/** An imported battle may carry a player's moves, which would steer every fight from this board unseen. */
function Commands({ sandbox }: { sandbox: Sandbox }): JSX.Element | null {
  const battle = sandbox.battle.value;
  const commands: unknown[] = Array.isArray(battle.commands) ? battle.commands : [];
  if (commands.length === 0) return null;
  const lines = commands.slice(0, MOST_COMMANDS_SHOWN).map((command) => JSON.stringify(command));
  return (
    <div class="sandbox-commands">
      <details>
        <summary>
          {say(
            { en: 'Commands in this battle: {count}', ko: '이 전투에 담긴 명령: {count}개' },
            { count: commands.length },
          )}
        </summary>
        <pre>{[...lines, ...(commands.length > lines.length ? ['…'] : [])].join('\n')}</pre>
      </details>
      <button
        type="button"
        class="button"
        onClick={() => sandbox.change(withRule(changed(battle, { commands: undefined }), 'chainManual', undefined))}
      >
        {say({ en: 'Clear commands', ko: '명령 지우기' })}
      </button>
    </div>
  );
}

/** What belongs to the battle as a whole, and the ways to bring one in and take it out. */
export function BattlePanel({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const battle = sandbox.battle.value;

  function refuse(name: string, error: unknown): void {
    sandbox.refusal.value = { heading: BAD_FILE, name, error };
  }

  function open(name: string, opened: BattleFile): void {
    if (opened?.mode === 'slingshot') {
      location.hash = hrefOf('sandbox', { data: encodeLink(opened), biome: sandbox.biome.value });
      return;
    }
    // These throw, before anything changes, if the battle is invalid or too large for the address.
    onGrid(sandbox.engine.record(opened));
    encodeLink(opened);
    sandbox.change(opened);
    sandbox.announce({ en: 'Opened {name}.', ko: '{name} 파일을 열었습니다.' }, { name });
  }

  function openExample(path: string): void {
    try {
      open(path, readBattle(path));
    } catch (error) {
      refuse(path, error);
    }
  }

  async function openFile(file: File): Promise<void> {
    try {
      const imported = await importFile(file);
      if ('replay' in imported) openReplay(imported.replay);
      else open(file.name, imported.battle);
    } catch (error) {
      refuse(file.name, error);
    }
  }

  function setSeed(seed: number): void {
    sandbox.change({ ...battle, seed });
  }

  async function share(): Promise<void> {
    if (await copyLink(sandbox.hrefTo('sandbox'))) sandbox.announce(LINK_COPIED);
  }

  return (
    <section class="panel sandbox-battle" aria-label={say({ en: 'Battle', ko: '전투' })}>
      <BiomeChoices
        content={sandbox.engine.content}
        chosen={sandbox.biome.value}
        onChoose={(biome) => {
          sandbox.biome.value = biome;
        }}
      />
      <div class="sandbox-controls">
        <div class="sandbox-seed">
          <NumberField
            label={say({ en: 'Seed', ko: '시드' })}
            value={battle.seed ?? 0}
            schema={sandbox.limits.seed}
            onChange={setSeed}
          />
          <button
            type="button"
            class="button"
            data-repeats
            aria-label={say({ en: 'Roll a new seed', ko: '무작위 시드' })}
            onClick={() => setSeed(crypto.getRandomValues(new Uint16Array(1))[0])}
          >
            <Dices size="1.2em" aria-hidden="true" />
          </button>
        </div>
        <SelectField label={say({ en: 'Examples', ko: '예제' })} value="" onChange={openExample}>
          <option value="" disabled>
            {say({ en: 'Open…', ko: '열기…' })}
          </option>
          {BATTLE_PATHS.map((path) => (
            <option key={path}>{path}</option>
          ))}
        </SelectField>
      </div>
      <Commands sandbox={sandbox} />
      <div class="sandbox-choices">
        <ImportButton onFile={openFile} />
        <ExportButton fileName={fileNameOf(battle)} battle={battle} />
        <LinkButton onClick={share} />
      </div>
    </section>
  );
}
