import type { JSX } from 'preact';

const STONE = '#a7a2c2';
const SHADED_STONE = '#7f7a9f';
const SAND = '#f0d5a0';
const SHADOW = '#3a2a45';

function Pennant({ x, y, color }: { x: number; y: number; color: string }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M0 0V-14" stroke="#4d2e1f" stroke-width="1.5" />
      <path d="M0-14L12-10.5L0-7Z" fill={color} />
    </g>
  );
}

export function Gatehouse(): JSX.Element {
  return (
    <>
      <path d="M69 60L71 24H89L91 60Z" fill="#6a6398" />
      <path d="M67 25L80 5L93 25Z" fill="#e2504a" />
      <path d="M78 30h4v6h-4ZM78 41h4v6h-4Z" fill="#ffd766" />
      <path d="M50 101V52h8v5h6v-5h8v5h16v-5h8v5h6v-5h8V101Z" fill={SHADED_STONE} />
      {[30, 106].map((x) => (
        <g key={x} transform={`translate(${x} 0)`}>
          <Pennant x={12} y={40} color="#8558d6" />
          <path d="M1 101V52L-2 48V37h6v5h5v-5h6v5h5v-5h6V48L23 52V101Z" fill={STONE} />
          <path d="M1 52H23v3H1ZM4 80h8v2H4ZM12 90h8v2h-8Z" fill={SHADED_STONE} />
          <path d="M9 72V64a3 3 0 0 1 6 0v8Z" fill="#ffd766" />
        </g>
      ))}
      <path d="M63 101V81a17 17 0 0 1 34 0v20Z" fill="#5b34b0" stroke="#d7d2ea" stroke-width="3" />
      <path d="M70 101V84a10 10 0 0 1 20 0v17Z" fill="#a476ff" />
      <path d="M76 101V88a4 4 0 0 1 8 0v13Z" fill="#ecdcff" />
    </>
  );
}

export function Colosseum(): JSX.Element {
  return (
    <>
      <ellipse cx="80" cy="48" rx="50" ry="10" fill="#b98b57" />
      <Pennant x={34} y={46} color="#e2504a" />
      <Pennant x={80} y={39} color="#ffd766" />
      <Pennant x={126} y={46} color="#3b82e0" />
      <path d="M30 48Q80 62 130 48V97Q80 107 30 97Z" fill={SAND} />
      <path d="M30 48Q80 62 130 48M30 72Q80 84 130 72" fill="none" stroke="#d2a566" stroke-width="3.5" />
      {[-42, -28, 28, 42].map((x) => (
        <g key={x} transform={`translate(${80 + x} ${(42 - Math.abs(x)) / 6})`} fill={SHADOW}>
          <path d="M-4 69V61a4 4 0 0 1 8 0v8ZM-4 95V85a4 4 0 0 1 8 0V95Z" />
        </g>
      ))}
      <path d="M70 102V91a10 10 0 0 1 20 0v11Z" fill={SHADOW} />
      <path d="M68 55H92V74L80 80L68 74Z" fill="#e2504a" />
      <path
        d="M73 59L87 73M87 59L73 73M73 68l5 5M87 68l-5 5"
        stroke="#fff6d0"
        stroke-width="2"
        stroke-linecap="round"
      />
    </>
  );
}

export function Trailhead(): JSX.Element {
  return (
    <>
      <path d="M24 101L58 48L92 101Z" fill={SAND} />
      <path d="M58 48L92 101H70Z" fill="#d2a566" />
      <path d="M47 101L58 72L66 101Z" fill={SHADOW} />
      <Pennant x={58} y={49} color="#e2504a" />
      <path d="M112 101V46h5v55Z" fill="#4d2e1f" />
      <path d="M101 50h29l8 7l-8 7h-29Z" fill="#b98b57" />
      <path d="M128 68H101l-7 6l7 6h27Z" fill="#a8653c" />
      <path d="M106 57h20M104 74h18" stroke="#fff6d0" stroke-width="2" stroke-dasharray="5 2" />
    </>
  );
}
