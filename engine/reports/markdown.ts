import { visibleLine, visibleText } from '../problems/visible-text.ts';
import { renderSvg } from './charts/library.ts';
import { LIGHT_PALETTE } from './charts/style.ts';
import { CHART_SIZE, type Block } from './report.ts';
import type { Table } from './tables.ts';

/** Charts are embedded, as link definitions at the end where they are out of a reader's way. */
export function renderMarkdown(blocks: readonly Block[]): string {
  const images = blocks.flatMap((block, index) => {
    if (block.kind !== 'chart') return [];
    const option = { ...block.option, backgroundColor: LIGHT_PALETTE.background };
    const svg = encodeURIComponent(renderSvg(option, ...CHART_SIZE));
    return `[chart-${index}]: <data:image/svg+xml,${svg}>`;
  });
  return `${[...blocks.map(renderBlock), ...images].join('\n\n')}\n`;
}

function renderBlock(block: Block, index: number): string {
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
      return `![${escape(block.caption)}][chart-${index}]`;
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
