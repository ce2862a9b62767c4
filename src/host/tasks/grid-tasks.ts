import { createHash } from 'node:crypto';
import { roundsFor } from '../../../engine/grid/evs/ev-rounds.ts';
import type { EvTally } from '../../../engine/grid/evs/ev-tally.ts';
import { tallyEvs } from '../../../engine/grid/evs/evs.ts';
import { assumedWeights, type Layers, layersOf } from '../../../engine/grid/evs/layers.ts';
import { flopRowOf, type FlopRow, onFlop } from '../../../engine/grid/flops/flop-report.ts';
import type { WeightedFlop } from '../../../engine/grid/flops/flops.ts';
import { Line } from '../../../engine/grid/line.ts';
import { NodeCache } from '../../../engine/grid/node-cache.ts';
import { seatedIn } from '../../../engine/grid/past.ts';
import { buildResponse } from '../../../engine/grid/protocol/build-response.ts';
import type { GridRequest } from '../../../engine/grid/protocol/request-json.ts';
import { type GridQuery, parseRequest } from '../../../engine/grid/protocol/request.ts';
import type { GridResponse } from '../../../engine/grid/protocol/response.ts';
import { toV1, type V1Response } from '../../../engine/grid/protocol/v1.ts';
import type { GridChunk } from '../../../engine/grid/reading.ts';
import { bestResponseTo } from '../../../engine/grid/solved/best-response.ts';
import { botReachWithin, spotOfBot } from '../../../engine/grid/solved/bot-spot.ts';
import type { SpotWishes } from '../../../engine/grid/solved/wishes.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { Combo } from '../../../engine/ranges/combos.ts';
import type { SolvedDecision } from '../../../engine/solver/decision.ts';
import { SolverGame } from '../../../engine/solver/game.ts';
import type { SolverSpot } from '../../../engine/solver/spot.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { buildBot } from '../../../engine/strategy/build-bot.ts';
import type { StrategyBot } from '../../../engine/strategy/strategy-bot.ts';
import { permitted } from '../served/permitted.ts';
import { type Footprint, footprintOf, whyNoRoom } from '../solver/memory.ts';
import { type GridMemory, memoryNoteOf, pastFor } from './grid-memory.ts';
import type { Permitted, TaskContext } from './task.ts';

export interface GridSpot extends Permitted {
  readonly bot: BotSpec;
  readonly request: GridRequest;
  /** Without it, a bot that learns has seen nothing. */
  readonly memory?: GridMemory;
}

export interface PreparedSpot {
  readonly spot: SolverSpot;
  readonly notes: readonly string[];
  readonly footprint: Footprint;
  /** Why it will not fit. */
  readonly obstacle?: string;
}

/** Without `combos`, all of them. */
type SomeCombos = GridSpot & { readonly combos?: readonly Combo[] };

/** The whole response for scripts, and its parts for a viewer that fills in as they arrive. */
export const GRID_TASKS = {
  strategyGrid(spot: GridSpot, context: TaskContext): GridResponse | V1Response {
    const start = performance.now();
    const { query, line, read } = open(spot, context);
    const chunk = read(undefined, false);
    const inferenceTimeMs = millisecondsSince(start);
    const rounds = roundsFor(query.hand, query.evSamples);
    const wanted = { seed: query.evSeed, firstRound: 0, rounds };
    const tally = rounds > 0 ? tallyEvs(line, wanted, context.stillWorking) : undefined;
    const grid = buildResponse(query, chunk, tally);
    const modelMd5 = modelMd5Of(spot.bot, spot.memory);
    const response = {
      modelMd5,
      computeTimeMs: millisecondsSince(start),
      inferenceTimeMs,
      ...grid,
    };
    return query.version === 'v2' ? response : toV1(response);
  },

  gridChunk(spot: SomeCombos, context: TaskContext): GridChunk {
    return open(spot, context).read(spot.combos);
  },

  gridEvs(spot: GridSpot & { firstRound: number; rounds: number }, context: TaskContext): EvTally {
    const { query, line } = open(spot, context);
    if (query.hand.phase !== 'betting') throw new InputError('nobody is to act, so there is no EV');
    const { firstRound, rounds } = spot;
    return tallyEvs(line, { seed: query.evSeed, firstRound, rounds }, context.stillWorking);
  },

  gridLayers(spot: SomeCombos, context: TaskContext): Layers {
    const { query, line } = open(spot, context);
    return layersOf(line, query.evSeed, spot.combos);
  },

  flopRows(
    { flops, ...spot }: GridSpot & { flops: readonly WeightedFlop[] },
    context: TaskContext,
  ): FlopRow[] {
    return flops.map((flop) => {
      const { query, line } = open({ ...spot, request: onFlop(spot.request, flop) }, context);
      return flopRowOf(flop, query.hand, line.read(undefined, false));
    });
  },

  /** The solver's spot for a decision, and what solving it would take. */
  solverSpot(spot: GridSpot & { wishes: SpotWishes }, context: TaskContext): PreparedSpot {
    const { query, player, cache } = open(spot, context);
    const prepared = spotOfBot(query.hand, player, spot.wishes, cache);
    const game = new SolverGame(prepared.spot);
    return { ...prepared, footprint: footprintOf(game), obstacle: whyNoRoom(game) };
  },

  botReachWithin(spot: GridSpot & { solved: SolverSpot }, context: TaskContext): number[] {
    return botReachWithin(spot.solved, open(spot, context).line);
  },

  bestResponse(spot: GridSpot & { solved: SolverSpot }, context: TaskContext): SolvedDecision {
    return bestResponseTo(open(spot, context).line, spot.solved, context.stillWorking);
  },

  /** `held` matters only to a strategy whose assumption depends on its own cards. */
  gridAssumedRange(spot: GridSpot & { held?: Combo }, context: TaskContext): number[] | undefined {
    return assumedWeights(open(spot, context).line, spot.held);
  },
};

/** Of the resolved bot and any memory, whatever the order of their keys. */
export function modelMd5Of(bot: BotSpec, memory?: GridMemory): string {
  const sortKeys = (_: string, value: unknown): unknown =>
    typeof value !== 'object' || value === null || Array.isArray(value)
      ? value
      : Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
  const model = memory ? { bot, memory } : bot;
  return createHash('md5').update(JSON.stringify(model, sortKeys)).digest('hex');
}

const millisecondsSince = (start: number): number =>
  Math.round((performance.now() - start) * 10) / 10;

/** Enough to compare two bots while one of them is being edited. */
const MOST_PLAYERS = 4;

const keptByWorker = new WeakMap<
  TaskContext['registry'],
  { players: Map<string, StrategyBot>; cache: NodeCache }
>();

interface Opened {
  readonly query: GridQuery;
  readonly line: Line;
  readonly player: StrategyBot;
  readonly cache: NodeCache;
  /** As the line's, with a note of the memory that is assumed. */
  readonly read: Line['read'];
}

function open({ bot, request, memory, permit }: GridSpot, given: TaskContext): Opened {
  const context = permitted(given, permit);
  const query = parseRequest(request);
  const kept = keptByWorker.get(context.registry) ?? {
    players: new Map<string, StrategyBot>(),
    cache: new NodeCache(),
  };
  keptByWorker.set(context.registry, kept);
  const { players, cache } = kept;
  const { setup, seats } = query.hand;
  const position = Math.max(0, query.hand.actor);
  const build = (): StrategyBot => {
    const built = buildBot(bot, context.registry, context.stillWorking);
    return memory ? seatedIn(pastFor(memory, setup, context), built, position, seats) : built;
  };
  const key = JSON.stringify(memory ? [bot, memory, setup, position] : bot);
  const player = players.get(key) ?? build();
  // A map iterates in the order of insertion, so the first key is the one unused for longest.
  players.delete(key);
  players.set(key, player);
  if (players.size > MOST_PLAYERS) players.delete([...players.keys()][0]);
  const line = new Line(query.hand, player, cache);
  const read: Line['read'] = (...wanted) => {
    const chunk = line.read(...wanted);
    if (!memory && player.learnings.length === 0) return chunk;
    return { ...chunk, notes: [memoryNoteOf(bot, memory), ...chunk.notes] };
  };
  return { query, line, player, cache, read };
}
