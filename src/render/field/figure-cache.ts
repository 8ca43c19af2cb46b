import { Group } from 'three';
import type { Figure, Look } from '../contracts.ts';
import { createFigure } from '../figures/figure.ts';

/** Figures by the part that they play, each kept for as long as its look stays the same. */
export class FigureCache {
  readonly object = new Group();
  private figures = new Map<string, { key: string; figure: Figure }>();

  cast(parts: readonly (readonly [name: string, look: Look])[]): Figure[] {
    const former = this.figures;
    this.figures = new Map();
    const figures = parts.map(([name, look]) => {
      const key = JSON.stringify(look);
      const kept = former.get(name);
      const figure = kept?.key === key ? kept.figure : createFigure(look);
      if (figure === kept?.figure) former.delete(name);
      else this.object.add(figure.object);
      this.figures.set(name, { key, figure });
      return figure;
    });
    for (const { figure } of former.values()) {
      figure.object.removeFromParent();
      figure.dispose();
    }
    return figures;
  }
}
