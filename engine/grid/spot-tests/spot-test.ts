import type { Place } from '../../config/toml/findings.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import type { GridRequest } from '../protocol/request-json.ts';
import type { Expectation } from './expectation.ts';

/** A decision, and what a bot must do there. */
export interface SpotTest {
  readonly name: string;
  readonly request: GridRequest;
  /** A range, which may be one holding. */
  readonly hand: string;
  readonly onAverage: boolean;
  readonly expectations: readonly (Expectation & { readonly at: Place })[];
}

export interface SpotTests {
  readonly name: string;
  readonly bot?: BotSpec;
  readonly spots: readonly SpotTest[];
}

/** How one expectation fared. */
export interface SpotCheck {
  readonly file: string;
  readonly line: number;
  readonly ok: boolean;
  /** As it is written. */
  readonly expected: string;
  /** In words, with the holding and the rules behind it. */
  readonly actual: string;
  /** Of what the expectation names: the average, or that of the holding nearest to failing. */
  readonly probability: number;
}

export interface SpotOutcome {
  readonly name: string;
  readonly ok: boolean;
  readonly checks: readonly SpotCheck[];
}
