import { curvesWith, sessionChart } from './charts/session-chart.ts';
import { LIGHT_PALETTE } from './charts/style.ts';
import { type Block, heading } from './report.ts';

const CAPTIONS = {
  rate: 'Win rates by hands into the session, with 95% bands.',
  delta: 'The delta by hands into the session, with its 95% band.',
};

/** Nothing, unless they played cash sessions. */
export function sessionBlocks(subjects: Parameters<typeof curvesWith>[1]): Block[] {
  const charts = (['rate', 'delta'] as const).flatMap((measure): Block[] => {
    const curves = curvesWith(measure, subjects);
    if (curves.length === 0) return [];
    const option = sessionChart(curves, measure, LIGHT_PALETTE);
    return [{ kind: 'chart', option, caption: CAPTIONS[measure] }];
  });
  return charts.length === 0 ? [] : [heading('Through the session'), ...charts];
}
