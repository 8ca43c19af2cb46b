import { readFileSync, realpathSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Jiti } from 'jiti';
import { parseJson } from '../../content/json.ts';
import { InputError, quote } from '../../content/problems.ts';
import { withFile } from '../../node/files.ts';

export interface CompiledFile {
  readonly path: string;
  readonly imports: Record<string, number>;
  code: string;
}

interface Call {
  readonly node: { callee: { name?: string }; arguments: { value?: unknown }[] };
}

/** What jiti turns `import` and `import()` into. */
const IMPORTERS = ['require', 'jitiImport'];
const SYNTAX_ERROR = 'exports.__JITI_ERROR__ = ';

/** A Babel plugin. It looks once the types are gone, so an import of types alone is not followed. */
function importCollector(names: Set<string>): object {
  const visitor = {
    CallExpression({ node }: Call): void {
      const name = node.arguments[0]?.value;
      if (IMPORTERS.includes(node.callee.name ?? '') && typeof name === 'string') names.add(name);
    },
  };
  return { post: (file: { path: { traverse(visitor: object): void } }) => file.path.traverse(visitor) };
}

/** As under Node, it can be imported whole or by its keys. */
function compileJson(source: string): string {
  const value = `JSON.parse(${JSON.stringify(JSON.stringify(parseJson(source)))})`;
  return `const value = ${value}; module.exports = { default: value, ...value };`;
}

function compile(jiti: Jiti, path: string, names: Set<string>): string {
  const source = readFileSync(path, 'utf8');
  if (path.endsWith('.json')) return compileJson(source);
  const babel = { plugins: [importCollector(names)] };
  const code = jiti.transform({ source, filename: path, ts: /\.[cm]?ts$/.test(path), babel });
  if (!code.startsWith(SYNTAX_ERROR)) return code;
  const { line, message } = JSON.parse(code.slice(SYNTAX_ERROR.length));
  throw InputError.at(`line ${line}`, `the mod could not be loaded: ${message.trim()}`);
}

function resolveImport(jiti: Jiti, importer: string, name: string): string {
  if (!/^\.\.?(\/|$)/.test(name)) {
    throw InputError.at('', `in the page a mod can import only "ninefold" and its own files, not ${quote(name)}`);
  }
  const url = jiti.esmResolve(name, { parentURL: pathToFileURL(importer), try: true });
  if (url === undefined) throw InputError.at('', `the mod could not be loaded: there is no file ${quote(name)}`);
  return fileURLToPath(url);
}

/** Compiles mods and the files that they import, each once, without running them. */
export async function compileMods(modPaths: readonly string[]): Promise<{ entries: number[]; files: CompiledFile[] }> {
  const { createJiti } = await import('jiti');
  const jiti = createJiti(import.meta.url, { fsCache: false, interopDefault: false });
  const files: CompiledFile[] = [];

  function positionOf(given: string): number {
    const path = withFile(given, () => realpathSync(given));
    const known = files.findIndex((file) => file.path === path);
    return known >= 0 ? known : files.push({ path, imports: {}, code: '' }) - 1;
  }

  const entries = modPaths.map(positionOf);
  // The list grows as imports are found.
  for (const file of files) {
    withFile(relative('.', file.path), () => {
      const names = new Set<string>();
      file.code = compile(jiti, file.path, names);
      names.delete('ninefold');
      for (const name of names) file.imports[name] = positionOf(resolveImport(jiti, file.path, name));
    });
  }
  return { entries, files };
}
