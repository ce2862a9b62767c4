import { type GroupSpec, isModular, type LeafSpec, leavesOf } from './bot-spec.ts';
import type { Launch } from './external-program.ts';

/** The type of a strategy whose policy comes from outside. A plug-in of this name goes before it. */
export const SERVED = 'served';

/** It answers over standard input and output. */
export interface PolicyProgram extends Launch {
  readonly replySeconds: number;
  /** Added to the time for its first answer. */
  readonly startSeconds: number;
  /** Whether each question also carries the encoded observation. */
  readonly observations: boolean;
}

export const GRID_PROTOCOLS = ['v2', 'v1'] as const;

/** It answers `strategy_grid` requests. */
export interface PolicyServer {
  readonly url: string;
  readonly protocol: (typeof GRID_PROTOCOLS)[number];
  readonly replySeconds: number;
}

export type ServedSpec = LeafSpec & { readonly source: PolicyProgram | PolicyServer };

export const isServed = (leaf: LeafSpec): leaf is ServedSpec => 'source' in leaf;

export const servedIn = (bot: GroupSpec): ServedSpec[] => leavesOf(bot).filter(isServed);

/** The same, each with the start of its settings' paths. */
export function servedByPrefix({ strategies }: GroupSpec, outer = ''): [string, ServedSpec][] {
  return strategies.flatMap((member): [string, ServedSpec][] => {
    const prefix = `${outer}${member.id}.`;
    if (isModular(member)) return servedByPrefix(member, prefix);
    return isServed(member) ? [[prefix, member]] : [];
  });
}

export const asksServer = (bot: GroupSpec): boolean =>
  servedIn(bot).some(({ source }) => 'url' in source);
