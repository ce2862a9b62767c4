import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BrowserWindow } from 'electron';

const FOOTER =
  '<div style="width: 100%; font: 8px sans-serif; color: #5b6577; text-align: center">' +
  '<span class="pageNumber"></span> / <span class="totalPages"></span></div>';

/** Lays the page out in a hidden window that runs no script. */
export async function printToPdf(html: string): Promise<Uint8Array> {
  // Through a file, because a large report does not fit in a `data:` URL.
  const folder = await mkdtemp(join(tmpdir(), 'holdem-lab-print-'));
  const window = new BrowserWindow({
    show: false,
    webPreferences: { sandbox: true, javascript: false, spellcheck: false },
  });
  try {
    const file = join(folder, 'report.html');
    await writeFile(file, html);
    await window.loadFile(file);
    return await window.webContents.printToPDF({
      pageSize: 'A4',
      printBackground: true,
      displayHeaderFooter: true,
      headerTemplate: '<span></span>',
      footerTemplate: FOOTER,
    });
  } finally {
    window.destroy();
    await rm(folder, { recursive: true, force: true });
  }
}
