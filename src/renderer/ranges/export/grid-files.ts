import { buildResponse } from '../../../../engine/grid/protocol/build-response.ts';
import type {
  GridDocument,
  GridResponse,
  WeightType,
} from '../../../../engine/grid/protocol/response.ts';
import { describeTable } from '../../../../engine/grid/protocol/table-state.ts';
import { toV1 } from '../../../../engine/grid/protocol/v1.ts';
import { messageOf } from '../../../../engine/problems/diagnostic.ts';
import type { RequestOf } from '../../../ipc/contract.ts';
import { call } from '../../ipc.ts';
import { announceSaved } from '../../results/run-actions.ts';
import { useNavigation } from '../../shell/navigation.ts';
import { showToast } from '../../shell/toasts.ts';
import { useViewedBots } from '../bots/bots-store.ts';
import { fileSheetOf } from '../sheet/file-sheet.ts';
import type { Picture } from '../sheet/pictures.ts';
import type { Survey } from '../sheet/survey.ts';
import { useSolution } from '../solver/solution-store.ts';
import { openSolverFile } from '../solver/solver-actions.ts';
import { useViewer } from '../viewer-store.ts';
import { pngOf } from './picture-png.ts';

const JSON_TYPE = { name: 'Strategy grid', extensions: ['json'] };
const OPENED_TYPE = { name: 'Grid, solution or spot', extensions: ['json', 'solution', 'toml'] };

export async function openGridFile(): Promise<void> {
  const path = await call('files.pick', {
    title: 'Open a strategy grid, a solution or a spot',
    type: OPENED_TYPE,
  });
  if (path === null) return;
  if (/\.(solution|toml)$/i.test(path)) return openSolverFile(path);
  const opened = await call('ranges.readFile', { path });
  const viewer = useViewer();
  try {
    viewer.file = { ...opened, path, sheet: fileSheetOf(opened) };
    if (viewer.layer !== 'ev') viewer.layer = 'strategy';
    useNavigation().go('ranges');
  } catch (error) {
    showToast({ message: `${path}: tableState.board: ${messageOf(error)}`, isError: true });
  }
}

export async function exportFile(request: RequestOf<'files.export'>): Promise<void> {
  announceSaved(await call('files.export', request));
}

export async function copyText(text: string, what: string): Promise<void> {
  await call('clipboard.write', { text });
  showToast({ message: `Copied ${what}.` });
}

function responseOf({ botId, query, found, evs }: Survey, weightType: WeightType): GridResponse {
  // The survey's notes already include those of its EVs.
  const tally = evs && { ...evs, notes: [] };
  return { modelMd5: botId, ...buildResponse({ ...query, weightType }, found, tally) };
}

function shownGrid(): GridDocument | undefined {
  const { file, survey, query, isWeighted, isBotShown, solvedGrid } = useViewer();
  const weightType = isWeighted ? 'reach' : 'uniform';
  if (isBotShown) return survey ? responseOf(survey, weightType) : file?.grid;
  return solvedGrid && buildResponse({ ...query, weightType }, solvedGrid.chunk, solvedGrid.tally);
}

function shownName(): string {
  const [{ fullName }, { solved, view }] = [useViewedBots(), useSolution()];
  if (useViewer().isBotShown) return fullName;
  return view === 'response'
    ? `Best response to ${fullName}`
    : `Solution of ${solved?.summary.name}`;
}

/** Every combo, whatever the filter, with the EVs as far as they have got. */
export async function exportJson(version: 'v1' | 'v2'): Promise<void> {
  const grid = shownGrid();
  if (!grid) return;
  const content = `${JSON.stringify(version === 'v1' ? toV1(grid) : grid)}\n`;
  await exportFile({ suggestedName: `grid-${version}.json`, type: JSON_TYPE, content });
}

export async function exportPng(picture: Picture, layerName: string): Promise<void> {
  const { file, query, isFiltered, chosenGroups } = useViewer();
  const title = `${file?.path ?? shownName()}: ${layerName}`;
  const state = file ? file.grid.stateRender : describeTable(query).stateRender;
  const filter = isFiltered ? [`only ${chosenGroups.join(', ')}`] : [];
  const png = await pngOf(picture, [title, ...(state?.split('\n', 4) ?? []), ...filter]);
  const type = { name: 'Image', extensions: ['png'] };
  await exportFile({ suggestedName: 'grid.png', type, content: png });
}
