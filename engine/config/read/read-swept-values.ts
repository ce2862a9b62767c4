import type { ParameterValue } from '../../strategy/parameters.ts';
import type { SWEPT_PARAMETER_KEYS } from '../experiment-keys.ts';
import type { Fields } from '../toml/fields.ts';
import type { Findings } from '../toml/findings.ts';
import { LIMITS } from '../limits.ts';
import { readSettingValue } from './overrides.ts';
import type { Reading } from './reading.ts';
import { accepts, expectationOf } from '../toml/scalars.ts';
import type { Setting } from '../settings.ts';
import { expandValues, type Spacing } from '../sweep-values.ts';
import type { TomlNode } from '../toml/toml-tree.ts';
import { counted, quoted } from '../wording.ts';

type SweptFields = Fields<typeof SWEPT_PARAMETER_KEYS>;

const FORMS = 'give "values"; or "from", "to" and "steps"; or "percent" and "steps"';

/** Without a setting, as when its path is at fault, only the form is checked. */
export function readSweptValues(
  fields: SweptFields,
  setting: Setting | undefined,
  reading: Reading,
): ParameterValue[] | undefined {
  const { findings } = reading;
  const errorsBefore = findings.errorCount;
  const read = (): ParameterValue[] | undefined => {
    if (!fields.has('values')) {
      const spacing = readSpacing(fields, findings);
      return spacing && setting && spacedValues(spacing, fields, setting, findings);
    }
    for (const key of ['from', 'to', 'percent', 'steps'] as const) {
      fields.forbid(key, `cannot go with "values": ${FORMS}`);
    }
    return setting && listedValues(fields, setting, reading);
  };
  const values = read();
  return findings.errorCount === errorsBefore ? values : undefined;
}

function readSpacing(fields: SweptFields, findings: Findings): Spacing | undefined {
  const isRelative = fields.has('percent');
  if (isRelative) {
    fields.forbid('from', `cannot go with "percent": ${FORMS}`);
    fields.forbid('to', `cannot go with "percent": ${FORMS}`);
  }
  const needed = isRelative ? (['steps'] as const) : (['from', 'to', 'steps'] as const);
  const missing = needed.filter((key) => !fields.has(key));
  if (missing.length > 0) {
    const subject = missing.length === 1 ? `"${missing[0]}" is` : 'the values are';
    findings.error(fields.at(), `${subject} missing: ${FORMS}`);
  }
  const [from, to, percent, steps] = (['from', 'to', 'percent', 'steps'] as const).map((key) =>
    fields.get(key),
  );
  if (steps === undefined) return undefined;
  if (percent !== undefined) return { percent, steps };
  return from === undefined || to === undefined ? undefined : { from, to, steps };
}

function spacedValues(
  spacing: Spacing,
  fields: SweptFields,
  setting: Setting,
  findings: Findings,
): ParameterValue[] | undefined {
  const { declaration } = setting;
  const path = quoted(setting.path);
  const rule = `${path} must be ${expectationOf(declaration)}`;
  if (declaration.kind !== 'number' && declaration.kind !== 'integer') {
    findings.error(fields.at('percent', 'from'), `${rule}, so list its "values"`);
    return undefined;
  }
  const values = expandValues(spacing, setting);
  if ('percent' in spacing) {
    const spread = `±${spacing.percent}% of ${setting.value}`;
    const outside = [values[0], values.at(-1)].find((value) => !accepts(declaration, value));
    if (outside !== undefined) {
      findings.error(fields.at('percent'), `${spread} reaches ${outside}, but ${rule}`);
    }
  } else {
    for (const end of ['from', 'to'] as const) {
      if (accepts(declaration, spacing[end])) continue;
      findings.error(fields.at(end), `${rule}, not ${String(spacing[end])}`);
    }
  }
  if (values.length === 1) {
    const advice = 'percent' in spacing ? 'give "from" and "to"' : '"from" and "to" must differ';
    findings.error(fields.at('percent', 'to'), `every step gives ${values[0]}; ${advice}`);
  } else if (values.length < spacing.steps) {
    const message = `after rounding, ${spacing.steps} steps give ${path} only ${counted(values.length, 'value')}`;
    findings.warn(fields.at('steps'), message);
  }
  return values;
}

function listedValues(
  fields: SweptFields,
  setting: Setting,
  reading: Reading,
): ParameterValue[] | undefined {
  const { findings } = reading;
  const nodes = fields.get('values');
  if (nodes === undefined) return undefined;
  if (nodes.length === 0 || nodes.length > LIMITS.sweepPoints) {
    const message = `"values" must list 1 to ${LIMITS.sweepPoints} values, not ${nodes.length}`;
    findings.error(fields.at('values'), message);
    return undefined;
  }
  if (setting.declaration.kind === 'number' && hasDecimalCommas(nodes)) {
    const message =
      'these look like decimal commas: write 0.75 for 0,75, or put a space after every comma';
    findings.error(fields.at('values'), message);
    return undefined;
  }
  const values = new Set<ParameterValue>();
  for (const node of nodes) {
    const value = readSettingValue(node, setting, reading);
    if (value === undefined) continue;
    if (values.has(value)) findings.error(node.at, 'this value is listed twice');
    values.add(value);
  }
  return [...values];
}

/** `[1,5, 2,25]` is valid TOML for four numbers, but its spacing says that two were meant. */
function hasDecimalCommas(nodes: readonly TomlNode[]): boolean {
  const isTight = nodes.slice(1).map(({ at: { span } }, index) => {
    const before = nodes[index].at.span;
    return span?.line === before?.endLine && span?.column === (before?.endColumn ?? 0) + 1;
  });
  const areWhole = nodes.every((node) => node.kind === 'scalar' && /^-?\d+$/.test(node.source));
  const arePaired = isTight.every((tight, index) => !(tight && isTight[index + 1]));
  return areWhole && arePaired && isTight.includes(true) && isTight.includes(false);
}
