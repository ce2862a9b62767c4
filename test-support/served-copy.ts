// Serves a bundled bot as any other program would, from nothing but the messages.
import { createInterface } from 'node:readline';
import { parseCards, parseHolding } from '../engine/cards/card.ts';
import { HoldingMemo, StrategyContext } from '../engine/strategy/context.ts';
import { buildBot } from '../engine/strategy/build-bot.ts';
import { handAfter } from '../engine/table/hand-record.ts';
import { bundledRegistry } from '../src/host/bundled-registry.ts';
import { loadBot } from '../src/host/load-config.ts';

const registry = bundledRegistry();
const bot = buildBot(loadBot(process.argv[2], '.', registry), registry);

function answerTo({ setup, board, actions, holdings }) {
  const table = handAfter({ setup, board: parseCards(board), actions });
  const policies = (holdings as string[]).map((holding) =>
    bot.policy(new StrategyContext(table, new HoldingMemo(parseHolding(holding)))),
  );
  // Holdings with the same choices in the same order share their columns, so that sums keep their bits.
  const columns: { action: string | number; rule: string }[] = [];
  const starts = new Map<string, number>();
  const placed = policies.map((policy) => {
    const own = policy.map(({ action, rule }) => ({
      action: action.kind === 'raise' ? action.to : action.kind,
      rule,
    }));
    const key = JSON.stringify(own);
    if (!starts.has(key)) starts.set(key, columns.push(...own) - own.length);
    return { policy, start: starts.get(key) as number };
  });
  return {
    actions: columns.map(({ action }) => action),
    rules: columns.map(({ rule }) => rule),
    probabilities: placed.map(({ policy, start }) =>
      columns.map((_, at) => policy[at - start]?.probability ?? 0),
    ),
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, spots } = JSON.parse(line);
  console.log(JSON.stringify({ id, spots: spots.map(answerTo) }));
}
