import type { JSX } from 'preact';

const NINTHS = Array.from({ length: 9 }, (_, index) => index * 40);

/** The altar's circle: three triangles, and so nine points. */
export function Sigil(): JSX.Element {
  return (
    <svg class="sigil" viewBox="-50 -50 100 100" fill="none" stroke="currentColor" aria-hidden="true">
      <circle r="48" stroke-width="1.2" />
      <circle r="44" stroke-width="2.4" stroke-dasharray="1 2 4 2 1 5.36" />
      <circle r="40" stroke-width="0.6" />
      <circle r="20" stroke-width="0.6" />
      {NINTHS.map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <path d="M0-40L34.6 20" stroke-width="0.6" />
          <circle cy="-40" r="2" fill="currentColor" />
        </g>
      ))}
    </svg>
  );
}
