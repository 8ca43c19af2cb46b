import { BowArrow, Circle, Droplet, Flame, type LucideIcon, Mountain, Swords, WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Content } from '../../content/content.ts';
import type { Wording } from '../../content/wording.ts';
import { ELEMENT_COLORS } from '../../render/element-colors.ts';
import { say } from '../language.ts';
import { FileIcon } from './file-icon.tsx';

/** Each element has a shape of its own, so colour is never the only sign. */
const ELEMENTS = new Map<string, LucideIcon>([
  ['water', Droplet],
  ['fire', Flame],
  ['earth', Mountain],
]);

const ROLES = new Map<string, [LucideIcon, Wording]>([
  ['attack', [BowArrow, { en: 'Attack', ko: '공격' }]],
  ['defense', [Swords, { en: 'Defense', ko: '방어' }]],
  ['utility', [WandSparkles, { en: 'Utility', ko: '보조' }]],
]);

export function roleName(role: string): string {
  return say(ROLES.get(role)?.[1] ?? { en: role });
}

export function ElementIcon({ element, content }: { element: string; content: Content }): JSX.Element {
  const Icon = ELEMENTS.get(element) ?? Circle;
  const color = ELEMENT_COLORS.get(element) ?? '#c9c3e6';
  const name = say(content.nameOf('elements', element) ?? { en: element });
  return (
    <FileIcon id={element} name={name}>
      <Icon size="1em" color={color} fill={color} role="img" aria-label={name} />
    </FileIcon>
  );
}

export function RoleIcon({ role }: { role: string }): JSX.Element {
  const Icon = ROLES.get(role)?.[0] ?? Circle;
  return <Icon size="1em" role="img" aria-label={roleName(role)} />;
}
