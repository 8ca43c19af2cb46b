import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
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
const IDLE_METHODS = /^(toJSON|fromJSON|raycast|_computeIntersections)$/;
const METHOD = /^\t(?:static )?(\w+)\(.*\{$[\s\S]*?^\t\}$/gm;
const COMMENT = /^\s*\/\*\*[\s\S]*?\*\/|^\s*\/\/.*/gm;

/** Functions of the renderer that serve only kinds of texture, material and shadow that the game does not have. */
const IDLE_FUNCTIONS = [
  'refreshUniforms(Line|Dash|Points|Sprites|Phong|Toon|Standard|Physical|Matcap|Distance)',
  'setTexture(2DArray|3D|Cube)|uploadCubeTexture',
  'VSMPass|renderTransmissionPass',
  'copyTextureToTexture|copyFramebufferToTexture|readRenderTargetPixelsAsync',
].join('|');
const IDLE_FUNCTION = new RegExp(
  `^(\\t+)((?:function (?:${IDLE_FUNCTIONS})|this\\.(?:${IDLE_FUNCTIONS}) = (?:async )?function ?)\\(.*\\{)$[\\s\\S]*?^\\1\\}`,
  'gm',
);
/** The branches of `uploadTexture` for kinds of texture that the game does not have. */
const IDLE_BRANCH =
  /^(\t{3}\} else if \( texture\.is(?:CompressedTexture|DataArrayTexture|Data3DTexture|FramebufferTexture|HTMLTexture) \) \{)$[\s\S]*?(?=^\t{3}\} else )/gm;
/** Lines that pass a setting of a richer material on to a shader. */
const IDLE_SETTINGS =
  '(?:clearcoat|sheen|iridescence|anisotropy|transmission|thickness|specular|dispersion|matcap|metalness|roughness|gradient|displacement|lightMap|aoMap|bumpMap|normalMap|envMap|fog|batching|morphColors)\\w*';
const IDLE_LINE = new RegExp(
  `^\\t{3}(?:(?:\\( )?parameters\\.${IDLE_SETTINGS} .*: '',|${IDLE_SETTINGS}: .*\\bHAS_.*,)$|^\\t{2}array\\.push\\( parameters\\.${IDLE_SETTINGS} \\);$`,
  'gm',
);
const COMPRESSED_FORMATS = /^\t\t\/\/ S3TC$[\s\S]*?^\t\t\/\/$/m;

const withoutIdleFunctions = (code: string): string =>
  code
    .replace(IDLE_FUNCTION, '$1$2 throw new Error("left out of the build"); }')
    .replace(IDLE_BRANCH, '$1\n')
    .replace(IDLE_LINE, '')
    .replace(COMPRESSED_FORMATS, '');

const CLASS_IN_CHUNK = /^var (\w+) = class\b.*\{$[\s\S]*?^\};$/gm;

/** Our own code that may be handed an object of three.js, in whichever file it ends up. */
function usersOfThree(root: string): string {
  const files = globSync('src/{render,ui}/**/*.{ts,tsx}', { cwd: root, absolute: true });
  return files.map((file) => readFileSync(file, 'utf8')).join('\n');
}

/** Drops each method of these classes whose name nothing calls, until no more can go. */
function withoutIdleMethods(code: string, classes: ReadonlySet<string>, users: string): string {
  const called = new Set(`${code}\n${users}`.replace(COMMENT, '').match(/(?<=(?<!super)\.)\w+/g));
  const isIdle = (name: string): boolean => !called.has(name) && name !== 'constructor';
  const rest = code.replace(CLASS_IN_CHUNK, (body, owner) =>
    classes.has(owner) ? body.replace(METHOD, (method, name) => (isIdle(name) ? '' : method)) : body,
  );
  return rest === code ? code : withoutIdleMethods(rest, classes, users);
}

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

/** The page hands Papa Parse only whole texts, with their delimiter and line ends given, and reads rows as lists. */
const IDLE_IN_PAPA = [
  '(?:Network|File|ReadableStream|DuplexStream)Streamer',
  'getWorkerBlob|newWorker|(?:main|worker)ThreadReceivedMessage',
  'guessDelimiter|fillHeaderFields|parseDynamic|processRow',
].join('|');
const IDLE_PAPA_FUNCTION = new RegExp(`^(\\t+)(function (?:${IDLE_IN_PAPA})\\(.*\\))\\s*\\{$[\\s\\S]*?^\\1\\}`, 'gm');
const PAPA_HEADER_BRANCH = /if \(config\.header && !baseIndex.*\)$/m;

/** Takes out of three.js, Papa Parse and the icons what a first visit would otherwise download for nothing. */
export function trimLibrariesPlugin(root: string): Plugin {
  return {
    name: 'ninefold-trim-libraries',
    apply: 'build',
    enforce: 'pre',
    // The page's three.js is one module, so whatever the model loader used of it would come with the first battle.
    resolveId(source, importer = '') {
      if (source === 'papaparse') return this.resolve('papaparse/papaparse.js');
      const isForModels = /\/three\/examples\/jsm\/(loaders|utils)\//.test(importer);
      return source === 'three' && isForModels ? this.resolve('three/src/Three.Core.js') : undefined;
    },
    transform(code, id) {
      // The keys are random text, which does not compress, and an icon's parts never change.
      if (id.includes('/lucide-preact/dist/esm/icons/'))
        return { code: code.replace(/,\s*key: "\w+"/g, ''), map: null };
      if (id.endsWith('/papaparse/papaparse.js'))
        return {
          code: code
            .replace(IDLE_PAPA_FUNCTION, '$1$2 { throw new Error("left out of the build"); }')
            .replace(PAPA_HEADER_BRANCH, 'if (false)'),
          map: null,
        };
      if (id.endsWith('/three/build/three.core.js'))
        return {
          code: withClassesDroppable(code.replace(METHOD, (method, name) => (IDLE_METHODS.test(name) ? '' : method))),
          map: null,
        };
      if (!id.endsWith('/three/build/three.module.js')) return undefined;
      let trimmed = withoutIdleFunctions(code);
      for (const [part, standIn] of Object.entries(STAND_INS)) {
        if (!trimmed.includes(part)) this.error(`three.js no longer has "${part}"`);
        trimmed = trimmed.replace(part, standIn);
      }
      return { code: trimmed, map: null };
    },
    // By now the classes that nothing uses are gone, and so are their calls. The model loader's own copy stays whole.
    renderChunk(code, { moduleIds }) {
      const core = moduleIds.find((id) => id.endsWith('/three/build/three.core.js'));
      if (!core) return undefined;
      const classes = new Set(readFileSync(core, 'utf8').match(/(?<=^class )\w+/gm));
      return { code: withoutIdleMethods(code, classes, usersOfThree(root)), map: null };
    },
  };
}
