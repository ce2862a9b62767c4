import { htmlEscape } from 'escape-goat';
import { renderSvg } from './charts/library.ts';
import { sizeOfChart, type Block } from './report.ts';
import type { Table } from './tables.ts';

const STYLE = `
body { max-width: 880px; margin: 40px auto; padding: 0 20px; color: #1c2330; background: #fff;
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { margin-bottom: 4px; font-size: 26px; }
h2 { margin-top: 36px; font-size: 18px; break-after: avoid; }
.verdict { padding: 12px 16px; border-left: 4px solid #1f66d1; background: #eef4fd; font-weight: 600; }
figure { margin: 16px 0; break-inside: avoid; }
figure svg { width: 100%; height: auto; }
figcaption { color: #5b6577; font-size: 13px; }
.scroll { margin: 16px 0 24px; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 10px; border-bottom: 1px solid #e3e7ee; text-align: left; }
th { color: #5b6577; font-weight: 600; vertical-align: bottom; }
.number { text-align: right; }
td.number { white-space: nowrap; }
pre { padding: 12px; background: #f4f6f9; font-size: 12px; white-space: pre-wrap; }
details { margin: 6px 0; }
summary { cursor: pointer; font-family: ui-monospace, monospace; font-size: 13px; }
@media print {
  body { max-width: none; margin: 0; padding: 0 8px; font-size: 12px; }
  .scroll { overflow: visible; }
  table, pre, summary, figcaption { font-size: 10px; }
  th, td { padding: 3px 6px; }
  .crowded td.number { white-space: normal; }
  tr { break-inside: avoid; }
  summary { break-after: avoid; }
}
`;

/** On paper, which cannot scroll, the figures of a wider table wrap. */
const MOST_ROOMY_COLUMNS = 8;

/** One file that needs no network and runs no script. `unfolded` opens the config files, for print. */
export function renderHtml(title: string, blocks: readonly Block[], unfolded = false): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${htmlEscape(title)} · Holdem Lab</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${blocks.map((block) => renderBlock(block, unfolded)).join('\n')}
</main>
</body>
</html>
`;
}

function renderBlock(block: Block, unfolded: boolean): string {
  switch (block.kind) {
    case 'title':
      return htmlEscape`<h1>${block.text}</h1>`;
    case 'heading':
      return htmlEscape`<h2>${block.text}</h2>`;
    case 'paragraph':
      return htmlEscape`<p>${block.text}</p>`;
    case 'verdict':
      return htmlEscape`<p class="verdict">${block.text}</p>`;
    case 'list':
      return `<ul>${block.items.map((item) => htmlEscape`<li>${item}</li>`).join('')}</ul>`;
    case 'table':
      return renderTable(block.table);
    case 'chart': {
      const caption = htmlEscape`<figcaption>${block.caption}</figcaption>`;
      return `<figure>${renderSvg(block.option, ...sizeOfChart(block))}${caption}</figure>`;
    }
    case 'command':
      return htmlEscape`<pre>${block.text}</pre>`;
    case 'file':
      return htmlEscape`<details${unfolded ? ' open' : ''}><summary>${block.path}</summary><pre>${block.text}</pre></details>`;
  }
}

function renderTable({ header, rows, textColumns }: Table): string {
  const renderRow = (tag: 'th' | 'td', cells: readonly string[]): string => {
    const rendered = cells.map((cell, column) => {
      const alignment = column < textColumns ? '' : ' class="number"';
      // A parameter's path may break between its words.
      const text =
        tag === 'th' ? htmlEscape(cell).replace(/[._](?=[a-z])/g, '$&<wbr>') : htmlEscape(cell);
      return `<${tag}${alignment}>${text}</${tag}>`;
    });
    return `<tr>${rendered.join('')}</tr>`;
  };
  const body = rows.map((row) => renderRow('td', row)).join('\n');
  const head = renderRow('th', header);
  const crowding = header.length > MOST_ROOMY_COLUMNS ? ' crowded' : '';
  return `<div class="scroll${crowding}"><table><thead>${head}</thead><tbody>\n${body}\n</tbody></table></div>`;
}
