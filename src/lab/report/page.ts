import { printable } from '../../content/problems.ts';
import { inLanguage, type Language, type Wording } from '../../content/wording.ts';
import type { Answer, Provenance } from '../answers.ts';
import { tablesOf } from '../tables/index.ts';
import { type Column, formatCell, type Table } from '../tables/table.ts';
import { type Chart, drawChart } from './chart.ts';
import { chartsOf } from './charts.ts';
import { questionOf } from './questions.ts';
import { STYLE } from './style.ts';

/** With no script to redraw it, each chart is drawn for a desktop and for a phone. */
const WIDTHS = { full: 900, half: 426, narrow: 332 };
/** The browser itself then refuses any script or request. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

const escaped = (text: string): string => printable(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

/** The report, with its charts drawn in `document`. */
export function reportIn(document: Document, answer: Answer, provenance: Provenance, language: Language): string {
  const say = (wording: Wording): string => escaped(inLanguage(wording, language));
  const paragraphs = (notes: readonly Wording[]): string => notes.map((note) => `<p>${say(note)}</p>`).join('');

  function chartSection(chart: Chart): string {
    const svgAt = (width: number): string => drawChart(chart, document, width, language).svg.outerHTML;
    return `<section${chart.isHalf ? ' class="half"' : ''}><h2>${say(chart.title)}</h2>
<div class="wide">${svgAt(chart.isHalf ? WIDTHS.half : WIDTHS.full)}</div>
<div class="narrow">${svgAt(WIDTHS.narrow)}</div>
${paragraphs(chart.note ? [chart.note] : [])}</section>`;
  }

  function tableSection({ title, columns, rows, notes }: Table): string {
    const classOf = ({ type }: Column): string => (type === 'text' ? ' class="text"' : '');
    const head = columns.map((column) => `<th scope="col"${classOf(column)}>${say(column.label)}</th>`);
    const body = rows.map(({ cells }) => {
      const texts = cells.map((cell, index) => escaped(formatCell(cell, columns[index], language)));
      return `<tr>${texts.map((text, index) => `<td${classOf(columns[index])}>${text}</td>`).join('')}</tr>`;
    });
    return `<section><h2>${say(title)}</h2><div class="scroll" tabindex="0"><table>
<thead><tr>${head.join('')}</tr></thead>
<tbody>${body.join('\n')}</tbody></table></div>${paragraphs(notes)}</section>`;
  }

  function provenanceSection({ command, seed, contentHash, modsHash, version, after }: Provenance): string {
    const facts: [Wording, string | undefined][] = [
      [{ en: 'Seed', ko: '시드' }, String(seed)],
      [{ en: 'Content hash', ko: '콘텐츠 해시' }, contentHash],
      [{ en: 'Mods hash', ko: '모드 해시' }, modsHash],
      [{ en: 'Content hash, after', ko: '콘텐츠 해시 (변경 후)' }, after?.contentHash],
      [{ en: 'Mods hash, after', ko: '모드 해시 (변경 후)' }, after?.modsHash],
      [{ en: 'Version', ko: '버전' }, version],
    ];
    const entries = facts.map(([name, value]) => (value ? `<dt>${say(name)}</dt><dd>${escaped(value)}</dd>` : ''));
    return `<section><h2>${say({ en: 'To get these numbers again', ko: '같은 결과를 다시 얻으려면' })}</h2>
<pre>${escaped(command)}</pre><dl>${entries.join('')}</dl></section>`;
  }

  const title = say(questionOf(answer));
  const unfinished = { en: 'Stopped before it was finished.', ko: '끝나기 전에 중단되었습니다.' };
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title} · Ninefold</title>
<style>${STYLE}</style>
</head>
<body><main>
<header><h1>${title}</h1><p>${escaped(provenance.command)}</p>${paragraphs(answer.partial ? [unfinished] : [])}</header>
${chartsOf(answer).map(chartSection).join('\n')}
${tablesOf(answer).map(tableSection).join('\n')}
${provenanceSection(provenance)}
</main></body>
</html>
`;
}
