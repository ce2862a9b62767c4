import { type SizeLimits, whyNotSize } from '../../solver/sizes.ts';
import type { Size } from '../../solver/spot.ts';
import type { Findings, Place } from '../toml/findings.ts';
import { describeNode } from '../toml/scalars.ts';
import type { TomlNode } from '../toml/toml-tree.ts';

/** The fields of a table that has lists of sizes under these keys. */
export interface SizeFields<Name extends string> {
  get(name: Name): readonly TomlNode[] | undefined;
  at(name: Name): Place;
}

/** Those that are written. */
export function readSizeLists<Name extends string>(
  fields: SizeFields<NoInfer<Name>>,
  keys: Readonly<Record<Name, unknown>>,
  limits: SizeLimits,
  findings: Findings,
): Partial<Record<Name, Size[]>> {
  const lists: Partial<Record<Name, Size[]>> = {};
  for (const key of Object.keys(keys) as Name[]) {
    const nodes = fields.get(key);
    if (nodes && nodes.length > limits.sizes) {
      findings.error(
        fields.at(key),
        `"${key}" takes at most ${limits.sizes} sizes, not ${nodes.length}`,
      );
    }
    lists[key] = nodes?.map((node) => {
      const value = node.kind === 'scalar' ? node.value : undefined;
      const demand = whyNotSize(value, limits);
      if (demand) findings.error(node.at, `each of "${key}" ${demand}, not ${describeNode(node)}`);
      return value as Size;
    });
  }
  return lists;
}
