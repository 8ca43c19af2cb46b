import type { Plugin } from 'vite';

/** The renderer makes all of its parts, so no bundler can drop those that the game never uses. These stand in for them. */
const STAND_INS = {
  'new WebXRManager( _this, _gl )':
    '{ enabled: false, isPresenting: false, getEnvironmentBlendMode() {}, addEventListener() {}, removeEventListener() {}, setAnimationLoop() {}, dispose() {} }',
  'new WebGLEnvironments( _this )': '{ get: () => null, dispose() {} }',
  'new WebGLUniformsGroups( _gl, info, capabilities, state )': '{ dispose() {} }',
  'new WebGLOutput( _outputBufferType, canvas.width, canvas.height, antialias, depth, stencil )': 'null',
  '= getDFGLUT()': '= null',
};

/** Nor can it drop a method. The game saves no scene, and finds what is under a pointer by its own arithmetic. */
const IDLE_METHODS = /^\t(static )?(toJSON|fromJSON|raycast|_computeIntersections)\(.*\{$[\s\S]*?^\t\}$/gm;

/** These classes are given members after they are declared, which would keep them in every bundle. */
const AMENDED_CLASSES = /^class (\w*KeyframeTrack|PropertyBinding)\b[^{]*\{(?:\}|$[\s\S]*?^\})/gm;

function withClassesDroppable(code: string): string {
  let rest = code;
  for (const [declaration, name] of code.matchAll(AMENDED_CLASSES)) {
    const amendment = new RegExp(`^${name}\\.[\\w.]+ = [\\s\\S]*?;$`, 'gm');
    const amendments = (rest.match(amendment) ?? []).join('\n');
    const whole = `const ${name} = /*@__PURE__*/ (() => { ${declaration}\n${amendments}\nreturn ${name}; })();`;
    rest = rest.replace(amendment, '').replace(declaration, () => whole);
  }
  return rest;
}

/** Takes out of three.js and the icons what a first visit would otherwise download for nothing. */
export function trimLibrariesPlugin(): Plugin {
  return {
    name: 'ninefold-trim-libraries',
    apply: 'build',
    enforce: 'pre',
    // The page's three.js is one module, so whatever the model loader used of it would come with the first battle.
    resolveId(source, importer = '') {
      const isForModels = /\/three\/examples\/jsm\/(loaders|utils)\//.test(importer);
      return source === 'three' && isForModels ? this.resolve('three/src/Three.Core.js') : undefined;
    },
    transform(code, id) {
      // The keys are random text, which does not compress, and an icon's parts never change.
      if (id.includes('/lucide-preact/dist/esm/icons/'))
        return { code: code.replace(/,\s*key: "\w+"/g, ''), map: null };
      if (id.endsWith('/three/build/three.core.js'))
        return { code: withClassesDroppable(code.replace(IDLE_METHODS, '')), map: null };
      if (!id.endsWith('/three/build/three.module.js')) return undefined;
      let trimmed = code;
      for (const [part, standIn] of Object.entries(STAND_INS)) {
        if (!trimmed.includes(part)) this.error(`three.js no longer has "${part}"`);
        trimmed = trimmed.replace(part, standIn);
      }
      return { code: trimmed, map: null };
    },
  };
}
