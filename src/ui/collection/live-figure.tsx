import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../../game/game.ts';
import type { Hero } from '../../game/state/save.ts';
import { lookOfHero } from '../adventure/names.tsx';
import { eachFrame, prefersCalm } from '../board/shared-renderer.ts';
import { createShowcase } from '../gallery/showcase.ts';
import { Face } from '../heroes/hero-summary.tsx';

const CHEER_SECONDS = 1.2;

/** The whole hero, cheering. Without WebGL it is their portrait. */
export function LiveFigure({ game, hero }: { game: Game; hero: Hero }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isFlat, setFlat] = useState(false);

  useEffect(() => {
    const showcase = canvas.current ? createShowcase(canvas.current) : undefined;
    if (!showcase) return setFlat(true);
    showcase.show([{ frame: frame.current as Element, look: lookOfHero(game, hero) }]);
    let time = 0;
    const stop = eachFrame((seconds) => {
      time += prefersCalm() ? 0 : seconds;
      showcase.draw('victory', (time / CHEER_SECONDS) % 1);
    });
    return () => {
      stop();
      showcase.dispose();
    };
  }, []);

  if (isFlat) return <Face game={game} hero={hero} />;
  return (
    <span class="live-figure" ref={frame}>
      <canvas ref={canvas} />
    </span>
  );
}
