/** What a mod's client half imports, as `ninefold/client`. Chain mode's bar, guarding, Expedition and Slingshot reach the page only through this file. */

export type { BattleState, UnitState } from './render/battle-state.ts';
export type { FieldCamera, FieldPoint } from './render/open-field/camera.ts';
export type { FieldSet, Prop, Sculptor } from './render/open-field/set.ts';
export type { Pixel } from './render/plain-types.ts';
export { useKeys } from './ui/battle/keys.ts';
export type { BattleView } from './ui/battle/view.ts';
export { eventsShown, secondsToShow } from './ui/clients/battle-events.ts';
export {
  type BattleProps,
  type Client,
  type Control,
  type ControlProps,
  defineClient,
  type FightProps,
  type GameProps,
  type OverlayProps,
  type SceneProps,
  type ScreenProps,
  screensOf,
  type Words,
} from './ui/clients/client.ts';
export { copyLinkTo } from './ui/clients/links.ts';
export { Button, Card, Cards, Face, Icon, Plate, Reward, UnitFace } from './ui/clients/parts.tsx';
export { language, say } from './ui/language.ts';
export type { Drag } from './ui/open-field/gestures.ts';
export { OpenField } from './ui/open-field/index.ts';
export type { Director, FieldOverlay } from './ui/open-field/open-field.tsx';
export { Gauge } from './ui/parts/controls.tsx';
export { Dialog } from './ui/parts/dialog.tsx';
export { lazy } from './ui/parts/lazy.tsx';
export { toast } from './ui/parts/toast.tsx';
export { recall, remember } from './ui/preferences.ts';
export { playSound } from './ui/sound/sound.ts';
export type { Steering } from './ui/steering/interface.ts';
