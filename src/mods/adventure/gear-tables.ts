export const GEAR_SLOTS = ['weapon', 'armour', 'accessory'] as const;
