import { shallowReactive } from 'vue';
import { roundsFor } from '../../../../engine/grid/evs/ev-rounds.ts';
import { type EvTally, mergeTallies } from '../../../../engine/grid/evs/ev-tally.ts';
import type { ComboFigures } from '../../../../engine/grid/evs/layers.ts';
import type { ComboReading } from '../../../../engine/grid/reading.ts';
import type { GridQuery } from '../../../../engine/grid/protocol/request.ts';
import { CLASS_COMBOS, type Combo } from '../../../../engine/ranges/combos.ts';
import type { TableView } from '../../../../engine/table/table-view.ts';
import type { call } from '../../ipc.ts';

const GRID_SIDE = 13;

/** A crowd after the flop takes long enough to be worth showing row by row. */
function chunksOf({ activePlayers, board }: TableView): Combo[][] {
  if (activePlayers === 2 || board.length === 0) return [CLASS_COMBOS.flat()];
  return Array.from({ length: GRID_SIDE }, (_, row) =>
    CLASS_COMBOS.slice(row * GRID_SIDE, (row + 1) * GRID_SIDE).flat(),
  );
}

interface Found {
  readings: readonly ComboReading[];
  chunksRead: number;
  figures: ReadonlyMap<Combo, ComboFigures>;
  chunksMeasured: number;
  tally?: EvTally;
  /** Empty if the bot assumes no range. */
  assumed?: readonly number[];
  notes: readonly string[];
  error?: unknown;
}

/** All that is known of one bot at one decision. Each step adds a little, so it can stop anywhere. */
export class Survey {
  readonly query: GridQuery;
  readonly botId: string;
  readonly chunks: readonly Combo[][];
  readonly found = shallowReactive<Found>({
    readings: [],
    chunksRead: 0,
    figures: new Map(),
    chunksMeasured: 0,
    notes: [],
  });
  readonly #ask: typeof call;

  constructor(botId: string, query: GridQuery, ask: typeof call) {
    this.botId = botId;
    this.query = query;
    this.chunks = chunksOf(query.hand);
    this.#ask = ask;
  }

  get isRead(): boolean {
    return this.found.chunksRead === this.chunks.length;
  }

  /** Nothing until there are enough rounds for the errors to mean something. */
  get evs(): EvTally | undefined {
    const { tally } = this.found;
    return tally && (tally.isExact || tally.rounds >= roundsFor(this.query.hand, 1))
      ? tally
      : undefined;
  }

  get #spot(): { bot: string; request: GridQuery['request'] } {
    return { bot: this.botId, request: this.query.request };
  }

  async readChunk(): Promise<void> {
    const { found } = this;
    const combos = this.chunks[found.chunksRead];
    const { readings, notes } = await this.#ask('ranges.strategy', { ...this.#spot, combos });
    found.readings = [...found.readings, ...readings];
    found.chunksRead++;
    this.#note(notes);
  }

  async readAssumed(): Promise<void> {
    this.found.assumed = await this.#ask('ranges.assumed', this.#spot);
  }

  async measureChunk(): Promise<void> {
    const { found } = this;
    const combos = this.chunks[found.chunksMeasured];
    const layers = await this.#ask('ranges.figures', { ...this.#spot, combos });
    if (!layers) return;
    const added = layers.figures.map((figures) => [figures.combo, figures] as const);
    found.figures = new Map([...found.figures, ...added]);
    found.chunksMeasured++;
    this.#note(layers.notes);
  }

  async playRound(): Promise<void> {
    const { tally } = this.found;
    const round = await this.#ask('ranges.evRound', { ...this.#spot, round: tally?.rounds ?? 0 });
    if (!round) return;
    this.found.tally = tally ? mergeTallies(tally, round) : round;
    this.#note(round.notes);
  }

  #note(notes: readonly string[]): void {
    this.found.notes = [...new Set([...this.found.notes, ...notes])];
  }
}
