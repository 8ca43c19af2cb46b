import { refine } from 'zod/mini';
import type { StoredType, Tables, ValueType } from '../core-api.ts';
import {
  choice,
  decimal,
  defineComponent,
  defineMod,
  defineTable,
  field,
  namedColumns,
  optional,
  reference,
  text,
  whole,
  word,
} from '../core-api.ts';

export const HERO_MODELS = ['warrior', 'paladin', 'archer', 'hunter', 'mage', 'priest'] as const;
export const MONSTER_MODELS = [
  ...(['slime', 'sporeling', 'wolf', 'goblin'] as const),
  ...(['scorpion', 'cactus', 'imp', 'mummy'] as const),
  ...(['yeti', 'penguin', 'wisp', 'golem'] as const),
] as const;
export const BOSS_MODELS = ['treant', 'sandworm', 'dragon'] as const;
export const UNIT_MODELS = [...HERO_MODELS, ...MONSTER_MODELS, ...BOSS_MODELS] as const;

/** The most that the grades table may have. */
export const MOST_GRADES = 9;
export const VARIANTS = ['elite', 'shiny', 'boss'] as const;
export const VARIANT_NAMES = {
  elite: { en: 'Elite', ko: '정예' },
  shiny: { en: 'Shiny', ko: '황금' },
  boss: { en: 'Boss', ko: '우두머리' },
};

export const ANIMATIONS = ['idle', 'run', 'windUp', 'attack', 'hit', 'dodge', 'death', 'victory'] as const;

export const EFFECTS = [
  ...(['arrow', 'bolt'] as const),
  ...(['impact', 'critical', 'slash', 'arrowRain', 'magicBurst', 'trap', 'explosion', 'heal', 'dust'] as const),
  ...(['burst', 'ring', 'pillar'] as const),
] as const;

export const SOUNDS = [
  ...(['swing', 'bow', 'cast', 'hit', 'critical', 'miss', 'death', 'heal', 'skill', 'status', 'explosion'] as const),
  ...(['warning', 'victory', 'defeat', 'click'] as const),
] as const;

const EMBLEMS = ['mane', 'wings', 'scarf', 'horns', 'orbs', 'halo', 'banner', 'antlers'] as const;

export const palettesTable = defineTable({
  name: 'palettes',
  columns: {
    ...namedColumns,
    element: reference('elements', 'element'),
    main: text(),
    trim: text(),
    hair: text(),
    skin: text(),
    /** Worn by the one named hero whose palette this is. */
    emblem: optional(choice(EMBLEMS)),
  },
});

/** The path of a file in an `assets` folder. */
function file(...endings: string[]): ValueType<string> {
  const message = { error: `expected the name of a ${endings.join(' or ')} file in an assets folder` };
  const isSuited = (name: string): boolean => endings.some((ending) => name.toLowerCase().endsWith(ending));
  return { ...text(), schema: (names) => text(200).schema(names).check(refine(isSuited, message)) };
}

const clipName = optional(text());
const clipColumns = Object.fromEntries(ANIMATIONS.map((name) => [name, clipName]));

/** A row with the id of a unit, or of one of our bodies, takes its place. */
export const modelsTable = defineTable({
  name: 'models',
  isCosmetic: true,
  columns: {
    id: word(),
    file: file('.glb', '.gltf'),
    /** It is scaled to this. A hero is about 1.4. */
    height: optional(decimal(0.2, 3), 1.4),
    // The names of its clips, where they are not those of our animations.
    ...(clipColumns as Record<(typeof ANIMATIONS)[number], typeof clipName>),
  },
});

/** A row with the id of an item, a status, an element or an activity is the picture of that. */
export const iconsTable = defineTable({
  name: 'icons',
  isCosmetic: true,
  columns: { id: word(), file: file('.png', '.svg') },
});

/** A row with the name of one of our sounds takes its place. */
export const soundsTable = defineTable({
  name: 'sounds',
  isCosmetic: true,
  columns: { id: word(), file: file('.wav', '.mp3', '.ogg', '.m4a'), volume: optional(whole(0, 200), 100) },
});

export function filesNamedIn(tables: Tables): string[] {
  return [tables.rows(modelsTable), tables.rows(iconsTable), tables.rows(soundsTable)].flat().map((row) => row.file);
}

const ownModel = reference('models', 'model');

/** One of our bodies, or a row of the models table. */
const modelName: StoredType<string> = {
  ...choice<string>(UNIT_MODELS),
  schema: (names) =>
    ownModel.schema({
      idsOf: (table) => [...UNIT_MODELS, ...names.idsOf(table)],
      find: (table, name) => names.find(table, name) ?? UNIT_MODELS.find((model) => model === name),
    }),
};

/** The names that each kind of cue can take. The rows of the shakes and the sounds add to them. */
const CUE_NAMES: Readonly<Record<string, readonly string[] | undefined>> = {
  animation: ANIMATIONS,
  projectile: EFFECTS,
  effect: EFFECTS,
  sound: SOUNDS,
  shake: [],
};

export const shakesTable = defineTable({
  name: 'shakes',
  columns: { id: word(), strength: decimal(0, 2), seconds: decimal(0, 2), hitStop: decimal(0, 1) },
});

/** Rows that share an id are one timeline. */
export const cuesTable = defineTable({
  name: 'cues',
  grouped: true,
  columns: {
    id: text(),
    at: decimal(0, 10),
    seconds: optional(decimal(0, 10), 0),
    cue: choice(['animation', 'projectile', 'effect', 'sound', 'shake', 'dash', 'return', 'trail', 'land', 'end']),
    name: optional(word()),
    on: optional(choice(['actor', 'target']), 'actor'),
    color: optional(text()),
  },
  check({ cue, name = '' }, complain, tables) {
    const rows = cue === 'shake' ? tables.rows(shakesTable) : cue === 'sound' ? tables.rows(soundsTable) : [];
    const names = CUE_NAMES[cue] && [...CUE_NAMES[cue], ...rows.map(({ id }) => id)];
    if (names && !names.includes(name)) complain('name', `expected one of ${names.join(', ')}`);
  },
});

export const screenTable = defineTable({
  name: 'screen',
  overlays: true,
  columns: {
    id: choice(['hitCounterMax', 'hitCounterSeconds', 'guardSeconds', 'perfectGuardSeconds']),
    value: decimal(0, 1000),
  },
});

const Appearance = defineComponent('Appearance', {
  model: field(modelName, { about: 'The body that it is drawn with' }),
  palette: field(reference('palettes', 'palette'), {
    about: 'A row of the palettes table: the colours of a hero body',
  }),
  grade: field(whole(1, MOST_GRADES), { about: 'How much ornament a hero body wears' }),
  variant: field(choice(VARIANTS), { about: 'Marks it out from others of its kind, in looks only' }),
});

/** The fields and tables that say how battles look. They change no result. */
export const presentation = defineMod({
  name: 'presentation',
  components: [Appearance],
  tables: [palettesTable, shakesTable, cuesTable, screenTable, modelsTable, iconsTable, soundsTable],
});
