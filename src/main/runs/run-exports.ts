import { basename, extname } from 'node:path';
import { replaceFile } from '../../host/files/replace-file.ts';
import { fileError, onFile } from '../../host/files/text-files.ts';
import type { Run } from '../../host/runs/run.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../../ipc/export-formats.ts';
import type { Services } from '../services.ts';
import { saveAs } from '../shell/save-as.ts';

/** The dialog suggests `suggested`, but the ending of the file that is picked decides. */
export function exportRun(
  services: Services,
  run: Run,
  suggested: ExportFormat,
): Promise<string | null> {
  const formats = [...new Set([suggested, ...(Object.keys(EXPORT_FORMATS) as ExportFormat[])])];
  const types = formats.map((format) => ({ name: EXPORT_FORMATS[format], extensions: [format] }));
  const name = `${basename(run.folder)}.${suggested}`;
  return saveAs(services, { name, types }, async (file) => {
    const format = formats.find((known) => `.${known}` === extname(file).toLowerCase());
    if (format === undefined) {
      throw fileError(file, `a report's file name must end in one of .${formats.join(', .')}`);
    }
    // These bring ECharts with them, which would slow every start.
    const { exportReport, reportInputOf } = await import('../../host/runs/export-report.ts');
    if (format !== 'pdf') return exportReport(run, file);
    const { renderReport } = await import('../../../engine/kinds/render-report.ts');
    const pdf = await services.desktop.printToPdf(renderReport(reportInputOf(run), 'print'));
    onFile(file, () => replaceFile(file, Buffer.from(pdf)));
  });
}
