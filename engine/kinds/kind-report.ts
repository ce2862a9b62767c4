import type { PanelVerdict } from '../experiments/panel/standing.ts';
import type { Block, ReportInput } from '../reports/report.ts';
import type { Table } from '../reports/tables.ts';
import type { Units } from '../reports/units.ts';

/** How one kind of run is told: in the terminal, in the app and in every format of report. */
export interface KindReport<Given, Results> {
  /** Present if its progress is not counted as its game is. */
  readonly units?: Units;
  /** What the run sets out to answer. */
  question(results: Results): string;
  /** The answer so far, in a sentence or two. */
  verdict(results: Results): string;
  /** The same in one word, for the kinds that judge a change. */
  outcome?(results: Results): PanelVerdict | undefined;
  /** Against whom, at how many seats and how deep that answer holds. */
  conditions(experiment: Given): string;
  /** Words to find the run by, besides the names of its players. */
  topics?(experiment: Given): string[];
  /** For the terminal: what was played, and then the figures. */
  summary(results: Results): (string | Table)[];
  /** For a report: all that stands between the verdict and the method. */
  findings(input: ReportInput<Given, Results>): Block[];
  /** How the figures came about, a sentence or two each. */
  method(experiment: Given, results: Results): string[];
  csv(results: Results): string;
  /** The arguments that play it again from its config files, which are in `config/`. */
  command(experiment: Given, results: Results): string[];
}
