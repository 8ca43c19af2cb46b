export const HERO_MODELS = ['warrior', 'paladin', 'archer', 'hunter', 'mage', 'priest'] as const;
export const MONSTER_MODELS = [
  ...(['slime', 'sporeling', 'wolf', 'goblin'] as const),
  ...(['scorpion', 'cactus', 'imp', 'mummy'] as const),
  ...(['yeti', 'penguin', 'wisp', 'golem'] as const),
] as const;
export const BOSS_MODELS = ['treant', 'sandworm', 'dragon'] as const;
export const OBSTACLE_MODELS = ['barricade', 'keg'] as const;

const MODEL_NAMES = [...HERO_MODELS, ...MONSTER_MODELS, ...BOSS_MODELS, ...OBSTACLE_MODELS] as const;
export type ModelName = (typeof MODEL_NAMES)[number];

export function isModelName(name: string | undefined): name is ModelName {
  return MODEL_NAMES.some((known) => known === name);
}
