import type { GridRequest } from '../../../engine/grid/protocol/request-json.ts';
import type { BotSource, MemorySource } from '../../ipc/features/ranges.ts';

export interface RangesTarget {
  readonly bot: BotSource;
  /** Shown as the difference from this bot to `bot`. */
  readonly compareWith?: BotSource;
  /** The point in the hand. Without it the viewer stays where it is. */
  readonly request?: GridRequest;
  /** For a bot that learns. Without it, it has seen nothing. */
  readonly memory?: MemorySource;
  /** Such as `AhKd`. */
  readonly holding?: string;
  /** Solves the spot, with so many of the bot's sizes, and shows what the bot loses there. */
  readonly solve?: { readonly botSizes: number };
}
