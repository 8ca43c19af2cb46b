import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Content } from '../../content/content.ts';
import { lookOf } from '../../render/figures/look.ts';
import type { Combatant } from '../../sim/results/recording.ts';
import { Portrait } from '../parts/portrait.tsx';

export type Sitter = Pick<Combatant, 'id' | 'unit' | 'side' | 'kind' | 'fields'>;

export function UnitPicture({ content, unit }: { content: Content; unit: Sitter | undefined }): JSX.Element {
  const look = useMemo(() => unit && lookOf(content, unit), [content, unit]);
  return (
    <span class="sandbox-portrait" aria-hidden="true">
      {look ? <Portrait look={look} /> : '?'}
    </span>
  );
}
