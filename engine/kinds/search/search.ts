import { asPlayer, type MatchSpec } from '../../config/experiment.ts';
import { opponentsOfPanel } from '../../config/panel.ts';
import {
  experimentFiles,
  gameTable,
  overPanelTables,
  seatsOf,
} from '../../config/write/write-config.ts';
import type { Kind } from '../kind.ts';
import { tablesOf, type Search } from './experiment.ts';
import type { SearchRunResults } from './results.ts';
import { SearchCourse } from './search-course.ts';

export const SEARCH: Kind<Search, MatchSpec, SearchRunResults> = {
  course: (search) => new SearchCourse(search),
  players: (search) => [
    asPlayer(search.bot),
    ...opponentsOfPanel({ tables: tablesOf(search) }),
    ...opponentsOfPanel(search.gauntlet),
  ],
  configFiles: ({ panel, gauntlet, ...search }) =>
    experimentFiles('sweep.toml', search, (fileOf, panelFileOf) => ({
      // Each table gives its own size.
      ...(panel
        ? overPanelTables(search.game)
        : { game: { ...gameTable(search.game), seats: undefined } }),
      sweep: {
        bot: fileOf(search.bot),
        panel: panel && panelFileOf('panel', panel),
        gauntlet: gauntlet && panelFileOf('gauntlet', gauntlet),
        parameters: search.parameters.map(({ path, from, to }) => ({ path, from, to })),
      },
      search: {
        method: search.method,
        objective: search.objective,
        tables: panel
          ? undefined
          : search.tables.map(({ lineup }) => ({ seats: seatsOf(lineup, fileOf) })),
      },
    })),
  whyFixedLength:
    "a search's steps follow from its budget, so it cannot be extended; start another from the bot that it finds",
  foundBot: (course: SearchCourse) => course.foundBot,
};
