import { randomUUID } from 'node:crypto';
import { BrowserWindow, session } from 'electron';
import { APP_SCHEME } from './app-origin.ts';

const FOOTER =
  '<div style="width: 100%; font: 8px sans-serif; color: #5b6577; text-align: center">' +
  '<span class="pageNumber"></span> / <span class="totalPages"></span></div>';

/** Lays the page out in a hidden window that runs no script. */
export async function printToPdf(html: string): Promise<Uint8Array> {
  // Served from memory: a large report does not fit in a `data:` URL, and `file://` reaches the disk.
  const printing = session.fromPartition(`print-${randomUUID()}`);
  const headers = { 'content-type': 'text/html; charset=utf-8' };
  printing.protocol.handle(APP_SCHEME, () => new Response(html, { headers }));
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, sandbox: true, javascript: false, spellcheck: false },
  });
  try {
    await window.loadURL(`${APP_SCHEME}://report/`);
    return await window.webContents.printToPDF({
      pageSize: 'A4',
      printBackground: true,
      displayHeaderFooter: true,
      headerTemplate: '<span></span>',
      footerTemplate: FOOTER,
    });
  } finally {
    window.destroy();
    printing.protocol.unhandle(APP_SCHEME);
  }
}
