import { z } from 'zod';
import { GROUP_SETTINGS, MEMBER_SETTINGS } from '../../../engine/config/bot-keys.ts';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import { parseRange } from '../../../engine/ranges/notation.ts';
import type { StrategyType } from '../../../engine/strategy/registry.ts';
import { withDelegates } from './delegation.ts';
import { guardedStrategy } from './guarded-strategy.ts';
import type { PluginStrategyType } from './plugin-api.ts';

const NAME = /^[a-z][a-z0-9_]*$/;
const NAME_RULE = 'must be lower-case letters, digits and underscores';
const RESERVED = Object.keys({ ...GROUP_SETTINGS, ...MEMBER_SETTINGS });

const name = z.string().regex(NAME, NAME_RULE);

const described = {
  group: z.string().min(1),
  help: z.string().min(1),
  activeWhen: z.record(name, z.union([z.number(), z.boolean(), z.string()])).optional(),
  aliases: z.array(name).optional(),
};

const numeric = z
  .strictObject({
    ...described,
    kind: z.enum(['number', 'integer']),
    default: z.number(),
    min: z.number(),
    max: z.number(),
    sweep: z.tuple([z.number(), z.number()]),
    unit: z.string(),
  })
  .refine(
    (one) => [one.default, ...one.sweep].every((value) => value >= one.min && value <= one.max),
    'the default and the sweep range must lie between min and max',
  )
  .refine(
    (one) => one.kind === 'number' || Number.isInteger(one.default),
    'the default must be a whole number',
  );

const rangeText = z.string().superRefine((text, context) => {
  try {
    parseRange(text);
  } catch (error) {
    context.addIssue(messageOf(error));
  }
});

const parameter = z.discriminatedUnion('kind', [
  numeric,
  // Only to pass on: a file's body is shared by every bot that plays it, so no plug-in sees one.
  z.strictObject({ ...described, kind: z.literal('data'), default: z.string() }),
  z.strictObject({ ...described, kind: z.literal('boolean'), default: z.boolean() }),
  z.strictObject({ ...described, kind: z.literal('range'), default: rangeText }),
  z
    .strictObject({
      ...described,
      kind: z.literal('choice'),
      default: z.string(),
      options: z.array(z.string()),
    })
    .refine((one) => one.options.includes(one.default), 'the default must be one of the options'),
]);

const definition = z.strictObject({
  type: name,
  summary: z.string().min(1),
  learns: z.boolean().optional(),
  parameters: z.record(z.string(), parameter).superRefine((declared, context) => {
    for (const [key, { activeWhen = {} }] of Object.entries(declared)) {
      const refuse = (message: string): void =>
        context.addIssue({ code: 'custom', path: [key], message });
      if (!NAME.test(key)) refuse(`the name ${NAME_RULE}`);
      if (RESERVED.includes(key)) refuse('every strategy already has a setting of this name');
      const unknown = Object.keys(activeWhen).find((other) => !Object.hasOwn(declared, other));
      if (unknown !== undefined) refuse(`activeWhen names "${unknown}", which is not declared`);
    }
  }),
  create: z.custom<PluginStrategyType['create']>(
    (given) => typeof given === 'function',
    'must be a function',
  ),
});

/** No compiler has checked a plug-in, so its declarations and its answers are checked here. */
export function checkedStrategyType(given: unknown): StrategyType {
  const { data, error } = definition.safeParse(given);
  if (data === undefined) {
    const faults = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
    throw new Error(`registerStrategy: ${faults.join('; ')}`);
  }
  return {
    ...data,
    create: (values) =>
      withDelegates(data, () => guardedStrategy(data.create(values), data.type, data.learns)),
  };
}
