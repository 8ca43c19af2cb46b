import { computed, type Signal, signal } from '@preact/signals';
import type { TableFiles } from '../../content/drafts.ts';
import { decodeText } from '../../content/encoding.ts';
import { isWorkbookFile, keyOfFile, laidOver, nameIn } from '../../content/file-names.ts';
import { InputError, messageOf, type Problem } from '../../content/problems.ts';
import { isTableFile, LARGEST_TABLE_BYTES } from '../../content/table.ts';
import { idleEdits } from '../../game/tables/idle-edits.ts';
import type { Engine } from '../../sim/engine.ts';
import { say } from '../language.ts';
import { played } from '../load-engine.ts';
import { createEngine, ourMods } from '../site-engine.ts';

/** The table of a file or those of a workbook, or why it has none. */
type Reading = { readonly tables: TableFiles } | { readonly problems: readonly Problem[] };

function problemsOf(error: unknown): readonly Problem[] {
  return error instanceof InputError ? error.problems : [{ place: '', cause: messageOf(error) }];
}

async function readSheets(file: File): Promise<TableFiles> {
  const { checkWorkbookSize, readWorkbook } = await import('../../content/workbook/read-workbook.ts');
  checkWorkbookSize(file.size);
  return readWorkbook(file.name, new Uint8Array(await file.arrayBuffer()));
}

async function read(file: File): Promise<Reading> {
  try {
    if (isWorkbookFile(file.name)) return { tables: await readSheets(file) };
    if (!isTableFile(file.name)) {
      const cause = { en: 'expected a .csv, .tsv or .xlsx file', ko: '.csv, .tsv, .xlsx 파일이 아닙니다' };
      throw InputError.at('', say(cause));
    }
    if (file.size > LARGEST_TABLE_BYTES) {
      throw InputError.at('', say({ en: 'a table may be at most 8 MiB', ko: '표 파일은 8 MiB까지만 읽습니다' }));
    }
    return { tables: { [keyOfFile(file.name)]: decodeText(new Uint8Array(await file.arrayBuffer())) } };
  } catch (error) {
    return { problems: new InputError(problemsOf(error)).within(file.name).problems };
  }
}

const tablesOf = (reading: Reading): TableFiles => ('tables' in reading ? reading.tables : {});

/** Whether a later file has taken the place of all its tables. */
function isReplacedBy(later: Reading, earlier: Reading): boolean {
  const replaced = Object.keys(tablesOf(later)).map(nameIn);
  return 'tables' in earlier && Object.keys(earlier.tables).every((file) => replaced.includes(nameIn(file)));
}

const bareNameOf = (file: string): string => file.replace(/\.[^.]*$/, '').toLowerCase();

/** As `game.ods`, once it is saved as `game.xlsx`. */
const isSavedAgainAs = (later: string, name: string, reading: Reading): boolean =>
  name === later || ('problems' in reading && bareNameOf(name) === bareNameOf(later));

/** The tables that were dropped on the page. Each takes the place of the bundled one, and of any dropped before it. */
export class EditedTables {
  readonly readings: Signal<ReadonlyMap<string, Reading>> = signal(new Map());
  /** With those of `play` beneath them. */
  readonly files = computed(() =>
    [...this.readings.value.values()].map(tablesOf).reduce(laidOver, played?.tables ?? {}),
  );
  /** While there are problems, the engine is the bundled one and nothing may be asked. */
  readonly checked = computed(() => this.check());

  readonly warnings = computed(() => {
    const { engine } = this.checked.value;
    return [...engine.content.warnings, ...idleEdits(engine, this.bundled)];
  });

  constructor(readonly bundled: Engine) {}

  async add(files: readonly File[]): Promise<void> {
    const added = await Promise.all(files.map(async (file) => [keyOfFile(file.name), await read(file)] as const));
    let all = [...this.readings.value];
    for (const [name, reading] of added) {
      const kept = all.filter(
        ([other, earlier]) => !isSavedAgainAs(name, other, earlier) && !isReplacedBy(reading, earlier),
      );
      all = [...kept, [name, reading]];
    }
    this.readings.value = new Map(all);
  }

  remove(name: string): void {
    this.readings.value = new Map([...this.readings.value].filter(([other]) => other !== name));
  }

  private check(): { readonly engine: Engine; readonly problems: readonly Problem[] } {
    const { bundled } = this;
    const unread = [...this.readings.value.values()].flatMap((each) => ('problems' in each ? each.problems : []));
    if (this.readings.value.size === 0) return { engine: bundled, problems: [] };
    try {
      const mods = bundled.mods.filter((mod) => !ourMods.includes(mod)).slice(1);
      const engine = createEngine({ mods, content: this.files.value, lanes: 1 });
      return { engine: unread.length > 0 ? bundled : engine, problems: unread };
    } catch (error) {
      return { engine: bundled, problems: [...unread, ...problemsOf(error)] };
    }
  }
}
