import { asPlayer, type MatchSpec, opponentsIn } from '../../config/experiment.ts';
import { experimentFiles, gameTable, seatsOf } from '../../config/write/write-config.ts';
import type { Kind } from '../kind.ts';
import type { Search } from './experiment.ts';
import type { SearchRunResults } from './results.ts';
import { SearchCourse } from './search-course.ts';

export const SEARCH: Kind<Search, MatchSpec, SearchRunResults> = {
  course: (search) => new SearchCourse(search),
  players: ({ bot, tables }) => [
    asPlayer(bot),
    ...tables.flatMap(({ lineup }) => opponentsIn(lineup)),
  ],
  configFiles: (search) =>
    experimentFiles('sweep.toml', search, (fileOf) => ({
      // Each table gives its own size.
      game: { ...gameTable(search.game), seats: undefined },
      sweep: {
        bot: fileOf(search.bot),
        parameters: search.parameters.map(({ path, from, to }) => ({ path, from, to })),
      },
      search: {
        method: search.method,
        tables: search.tables.map(({ lineup }) => ({ seats: seatsOf(lineup, fileOf) })),
      },
    })),
  whyFixedLength:
    "a search's steps follow from its budget, so it cannot be extended; start another from the bot that it finds",
  foundBot: (course: SearchCourse) => course.foundBot,
};
