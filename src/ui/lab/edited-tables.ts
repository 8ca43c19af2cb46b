import { computed, type Signal, signal } from '@preact/signals';
import type { TableFiles } from '../../content/drafts.ts';
import { decodeText } from '../../content/encoding.ts';
import { InputError, messageOf, type Problem } from '../../content/problems.ts';
import { isTableFile, LARGEST_TABLE_BYTES } from '../../content/table.ts';
import { overriddenElements } from '../../game/tables/overridden-elements.ts';
import type { Engine } from '../../sim/engine.ts';
import { say } from '../language.ts';
import { played } from '../load-engine.ts';
import { createEngine, ourMods } from '../site-engine.ts';

/** A file's text, or why it has none. */
type Reading = { readonly text: string } | { readonly problems: readonly Problem[] };

function problemsOf(error: unknown): readonly Problem[] {
  return error instanceof InputError ? error.problems : [{ place: '', cause: messageOf(error) }];
}

async function read(file: File): Promise<Reading> {
  try {
    if (file.size > LARGEST_TABLE_BYTES) {
      throw InputError.at('', say({ en: 'a table may be at most 8 MiB', ko: '표 파일은 8 MiB까지만 읽습니다' }));
    }
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (isTableFile(file.name)) return { text };
    throw InputError.at('', say({ en: 'expected a .csv or .tsv file', ko: '.csv나 .tsv 파일이 아닙니다' }));
  } catch (error) {
    return { problems: new InputError(problemsOf(error)).within(file.name).problems };
  }
}

/** The tables that were dropped on the page, which take the place of the bundled ones of the same name. */
export class EditedTables {
  readonly readings: Signal<ReadonlyMap<string, Reading>> = signal(new Map());
  readonly files = computed<TableFiles>(() =>
    Object.fromEntries([...this.readings.value].flatMap(([name, each]) => ('text' in each ? [[name, each.text]] : []))),
  );
  /** While there are problems, the engine is the bundled one and nothing may be asked. */
  readonly checked = computed(() => this.check());

  readonly warnings = computed(() => {
    const { content } = this.checked.value.engine;
    return [...content.warnings, ...overriddenElements(content, this.bundled.content)];
  });

  constructor(readonly bundled: Engine) {}

  async add(files: readonly File[]): Promise<void> {
    const added = await Promise.all(files.map(async (file) => [file.name.toLowerCase(), await read(file)] as const));
    this.readings.value = new Map([...this.readings.value, ...added]);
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
      const engine = createEngine({ mods, content: { ...played?.tables, ...this.files.value }, lanes: 1 });
      return { engine: unread.length > 0 ? bundled : engine, problems: unread };
    } catch (error) {
      return { engine: bundled, problems: [...unread, ...problemsOf(error)] };
    }
  }
}
