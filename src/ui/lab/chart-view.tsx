import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Watch } from '../../lab/index.ts';
import { type Chart, drawChart } from '../../lab/report/chart.ts';
import { language, say } from '../language.ts';

/** A click on a shape watches its run. The tables offer the same runs to a keyboard. */
export function ChartView({ chart, onWatch }: { chart: Chart; onWatch(watch: Watch): void }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    // A hidden page has no width, and keeps its drawing.
    const measure = (): void => setWidth((last) => element.clientWidth || last);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element || width === 0) return;
    const { svg, watches } = drawChart(chart, document, width, language.value);
    element.replaceChildren(svg);
    element.onclick = ({ target }) => {
      const position = (target as Element).getAttribute('data-watch');
      if (position !== null) onWatch(watches[Number(position)]);
    };
  }, [chart, width, language.value]);

  return (
    <section class={`panel lab-chart ${chart.isHalf ? 'half' : ''}`}>
      <h3>{say(chart.title)}</h3>
      <div ref={frame} />
      {chart.note && <p class="lab-note">{say(chart.note)}</p>}
    </section>
  );
}
