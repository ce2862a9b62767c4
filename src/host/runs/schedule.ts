/**
 * Works on several items at once, but yields the results in the items' order. At most `window()`
 * are under way or waiting, so memory does not grow with the number of items.
 */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  window: () => number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const underWay: Promise<Result>[] = [];
  for (const item of items) {
    const result = work(item);
    // A failure is raised in its turn; until then it must not count as unhandled.
    result.catch(() => undefined);
    underWay.push(result);
    while (underWay.length >= window()) yield* underWay.splice(0, 1);
  }
  yield* underWay;
}
