import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Game, type Hero, isUsable } from '../../game/index.ts';
import { lookOfHero } from '../adventure/names.tsx';
import { isDrawn, Portrait } from '../parts/portrait.tsx';

const waiting = new Set<() => void>();
let isDrawing = false;

function drawNext(): void {
  const [draw] = waiting;
  waiting.delete(draw);
  draw?.();
  isDrawing = waiting.size > 0;
  if (isDrawing) requestAnimationFrame(drawNext);
}

/** A new picture costs a 3D render, so they take turns, one a frame. One that scrolls away first is never drawn. */
export function HeroPortrait({ game, hero }: { game: Game; hero: Hero }): JSX.Element | null {
  const key = [hero.class, hero.palette, hero.grade].join();
  const look = lookOfHero(game, hero);
  const [allowed, allow] = useState<string>();
  const isReady = allowed === key || isDrawn(look);
  useEffect(() => {
    if (isReady) return;
    const draw = (): void => allow(key);
    waiting.add(draw);
    if (!isDrawing) requestAnimationFrame(drawNext);
    isDrawing = true;
    return () => void waiting.delete(draw);
  }, [key, isReady]);
  return isReady && isUsable(game, hero) ? <Portrait look={look} /> : null;
}
