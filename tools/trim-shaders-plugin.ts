import type { Plugin } from 'vite';

/** The materials that the game uses, and the one that draws shadows. */
const KEPT_PROGRAMS = ['meshbasic', 'meshlambert', 'depth'];
const LEFT_OUT = JSON.stringify('#error left out of the build: see KEPT_PROGRAMS');

/** Parts of those programs that only serve features which the game never switches on. */
const IDLE_CHUNKS =
  /^(envmap|cube_uv|tonemapping_pars|bumpmap|normalmap_pars|displacementmap|lightmap|aomap|logdepthbuf|batching|clipping_planes|alphahash|fog|dithering)_/;

const SHADER_TEXT = /^((?:var|const) ([\w$]+) = )"(?:[^"\\]|\\.)*";/gm;
const PROGRAM_ENTRY = /(\w+)_(?:vert|frag): ((?:vertex|fragment)\$\w+)/g;

function withIncludes(texts: ReadonlyMap<string, string>, roots: readonly string[]): Set<string> {
  const names = new Set(roots);
  for (const name of names) {
    for (const [, included] of texts.get(name)?.matchAll(/#include <(\w+)>/g) ?? []) names.add(included);
  }
  return names;
}

/** three.js keeps every material's shader in one table, which no bundler can shake. This drops the unused ones. */
export function trimShadersPlugin(): Plugin {
  return {
    name: 'ninefold-trim-shaders',
    apply: 'build',
    transform(code, id) {
      if (!id.endsWith('/three/build/three.module.js')) return undefined;
      const texts = new Map([...code.matchAll(SHADER_TEXT)].map(([text, , name]) => [name, text]));
      const entries = [...code.matchAll(PROGRAM_ENTRY)].map(([, program, name]) => ({ program, name }));
      const keptRoots = entries.filter(({ program }) => KEPT_PROGRAMS.includes(program)).map(({ name }) => name);
      if (keptRoots.length !== 2 * KEPT_PROGRAMS.length)
        this.error('three.js no longer lays out its shaders as expected');
      const kept = withIncludes(texts, keptRoots);
      const ofAnyProgram = withIncludes(
        texts,
        entries.map(({ name }) => name),
      );
      const trimmed = code.replace(SHADER_TEXT, (text, start, name) => {
        if (IDLE_CHUNKS.test(name)) return `${start}"";`;
        return ofAnyProgram.has(name) && !kept.has(name) ? `${start}${LEFT_OUT};` : text;
      });
      return { code: trimmed, map: null };
    },
  };
}
