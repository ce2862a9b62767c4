import { pinnedIn } from '../../../engine/strategy/data-reference.ts';
import { unpack } from './data-format.ts';
import { pinBundled } from './pin-data.ts';
import { withPinnedData } from './read-data.ts';

/** Kept even while no strategy holds them, because bots are built anew for each stage and query. */
const RECENT_BYTES = 64 * 2 ** 20;

/** By checksum. */
const loaded = new Map<string, WeakRef<Uint8Array>>();
/** The latest to be loaded comes first. */
let recent: Uint8Array[] = [];

/** The registry's reader. A value that no config has pinned, as a default is, names a bundled file. */
export function dataOf(reference: string): Uint8Array {
  const pinned = pinnedIn(reference);
  if (pinned === undefined) return dataOf(pinBundled(reference));
  const known = loaded.get(pinned.checksum)?.deref();
  if (known !== undefined) return known;
  const body = withPinnedData(reference, unpack);
  loaded.set(pinned.checksum, new WeakRef(body));
  let bytes = body.length;
  recent = [body, ...recent.filter(({ length }) => (bytes += length) <= RECENT_BYTES)];
  return body;
}
