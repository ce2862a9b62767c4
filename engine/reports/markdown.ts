import { visibleLine, visibleText } from '../problems/visible-text.ts';
import { renderSvg } from './charts/library.ts';
import { LIGHT_PALETTE } from './charts/style.ts';
import { sizeOfChart, type Block, type Chart } from './report.ts';
import type { Table } from './tables.ts';

/** Common viewers drop an image that is embedded, so each chart is a file beside the report. */
export function renderMarkdown(blocks: readonly Block[], stem = 'report'): string {
  const files = chartNamesOf(blocks, stem);
  return `${blocks.map((block) => renderBlock(block, files.get(block))).join('\n\n')}\n`;
}

/** The text of each file that `renderMarkdown` links to, by its name. */
export function chartFilesOf(blocks: readonly Block[], stem: string): Map<string, string> {
  return new Map(
    Array.from(chartNamesOf(blocks, stem), ([block, name]) => {
      const option = { ...(block as Chart).option, backgroundColor: LIGHT_PALETTE.background };
      return [name, renderSvg(option, ...sizeOfChart(block as Chart))];
    }),
  );
}

function chartNamesOf(blocks: readonly Block[], stem: string): Map<Block, string> {
  const charts = blocks.filter(({ kind }) => kind === 'chart');
  return new Map(charts.map((chart, at) => [chart, `${stem}-chart-${at + 1}.svg`]));
}

function renderBlock(block: Block, chartFile = ''): string {
  switch (block.kind) {
    case 'title':
      return `# ${escape(block.text)}`;
    case 'heading':
      return `## ${escape(block.text)}`;
    case 'paragraph':
      return escape(block.text);
    case 'verdict':
      return `**${escape(block.text)}**`;
    case 'list':
      return block.items.map((item) => `- ${escape(item)}`).join('\n');
    case 'table':
      return renderTable(block.table);
    case 'chart':
      return `![${escape(block.caption)}](<${encodeURIComponent(chartFile)}>)`;
    case 'command':
      return fenced('sh', block.text);
    case 'file':
      return `### ${escape(block.path)}\n\n${fenced('toml', block.text)}`;
  }
}

/** An underscore inside a word is plain text already, and is common enough to leave readable. */
function escape(text: string): string {
  return visibleLine(text.replace(/[\r\n]+/g, ' ')).replace(
    /[\\`*[\]<>&|~#$]|(?<![a-z\d])_|_(?![a-z\d])/gi,
    '\\$&',
  );
}

function fenced(language: string, text: string): string {
  const longestRun = Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}${language}\n${visibleText(text).trimEnd()}\n${fence}`;
}

function renderTable({ header, rows, textColumns }: Table): string {
  const alignments = header.map((_, column) => (column < textColumns ? ':--' : '--:'));
  return [header.map(escape), alignments, ...rows.map((row) => row.map(escape))]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
