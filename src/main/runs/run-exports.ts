import { basename, extname } from 'node:path';
import { LIMITS } from '../../../engine/config/limits.ts';
import { formatBot } from '../../../engine/config/write/write-config.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { replaceFile } from '../../host/files/replace-file.ts';
import { fileError, onFile } from '../../host/files/text-files.ts';
import type { Run } from '../../host/runs/run.ts';
import { CONFIG_ENDING, configFileName } from '../../host/workspace/workspace-names.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../../ipc/export-formats.ts';
import type { Services } from '../services.ts';
import { saveAs } from '../shell/save-as.ts';
import { pointOf } from './run-findings.ts';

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

/** A point's bot with every setting spelt out, so that no other file or default can change it. */
export function botFileOf(run: Run, pointKey: string, typedName: string): string {
  const point = pointOf(run, pointKey);
  const name = basename(configFileName(typedName), CONFIG_ENDING);
  if (name.length > LIMITS.nameLength) {
    throw new InputError(`A bot's name has at most ${LIMITS.nameLength} characters.`);
  }
  // A line break in a name would end the comment.
  const origin = `From the run ${basename(run.folder)}: ${point.name}`.replace(/\p{Cc}/gu, ' ');
  return `# ${origin}\n${formatBot({ ...point.bot, name })}`;
}
