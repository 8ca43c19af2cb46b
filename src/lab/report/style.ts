export const STYLE = `
:root {
  --page: #f6f4ee; --panel: #fff; --text: #1c1a2e; --muted: #5f5a7d; --line: #cfcbe0;
  --hero: #1769b5; --enemy: #c23f27; --good: #1d7d3a; --gold: #946200;
  color-scheme: light dark;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #1c1a2e; --panel: #2a2745; --text: #fbf7ee; --muted: #c9c3e6; --line: #5b558f;
    --hero: #6cc4ff; --enemy: #ff8a75; --good: #72e08a; --gold: #ffcf4d;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px / 1.4 system-ui, sans-serif; word-break: keep-all; }
main { display: flex; flex-wrap: wrap; gap: 16px; max-width: 960px; margin: auto; padding: 24px 12px; }
header, section { flex: 1 1 100%; min-width: 0; overflow-wrap: anywhere; }
section { padding: 14px 16px; border: 1px solid var(--line); border-radius: 12px; background: var(--panel); break-inside: avoid; }
section.half { flex-basis: 400px; }
h1 { margin: 0; font-size: 1.7rem; }
h2 { margin: 0 0 8px; font-size: 1.05rem; }
p { margin: 6px 0 0; color: var(--muted); font-size: 0.88rem; }
.narrow { display: none; }
@media (max-width: 560px) { .wide { display: none; } .narrow { display: block; } }
.scroll { overflow-x: auto; }
table { min-width: 50%; border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { padding: 4px 10px; border-bottom: 1px solid var(--line); text-align: right; }
th { color: var(--muted); font-size: 0.85rem; }
.text { text-align: left; }
@media (max-width: 560px) { td.text:first-child { min-width: 9em; white-space: normal; overflow-wrap: normal; } }
pre { margin: 0 0 10px; padding: 10px; border-radius: 8px; background: var(--page); white-space: pre-wrap; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 16px; margin: 0; }
dt { color: var(--muted); }
dd { margin: 0; font-family: ui-monospace, monospace; }
`;
