import * as z from 'zod/mini';
import { InputError } from '../../problems/diagnostic.ts';
import { didYouMean, nearestName } from '../../problems/nearest-name.ts';
import { readRange } from '../../ranges/notation.ts';
import type { ParameterValue } from '../../strategy/parameters.ts';
import type { Findings } from './findings.ts';
import type { Scalar } from './keys.ts';
import { LIMITS } from '../limits.ts';
import type { TomlNode } from './toml-tree.ts';
import { asTomlText, eitherOf, quoted, shortened } from '../wording.ts';

function schemaOf(declared: Scalar): z.ZodMiniType<ParameterValue> {
  switch (declared.kind) {
    case 'number':
    case 'integer': {
      const base = declared.kind === 'integer' ? z.int() : z.number();
      return base.check(z.gte(declared.min), z.lte(declared.max));
    }
    case 'boolean':
      return z.boolean();
    case 'choice':
      return z.enum(declared.options);
    case 'name':
      return z.string().check(z.maxLength(LIMITS.nameLength), z.regex(/^(?=.*\S)\P{Cc}+$/u));
    case 'text':
      return z.string().check(z.refine((text) => !text.includes('\0')));
    default:
      return z.string();
  }
}

/** What would be accepted, to follow "must be". */
export function expectationOf(declared: Scalar): string {
  switch (declared.kind) {
    case 'number':
    case 'integer': {
      const noun = declared.kind === 'integer' ? 'a whole number' : 'a number';
      const isBounded = Number.isFinite(declared.min) || Number.isFinite(declared.max);
      return isBounded ? `${noun} from ${declared.min} to ${declared.max}` : noun;
    }
    case 'boolean':
      return 'true or false';
    case 'choice':
      return eitherOf(declared.options);
    case 'name':
      return `one line of text, 1 to ${LIMITS.nameLength} characters long`;
    case 'text':
      return 'text in quotes';
    case 'range':
      return 'a range in quotes, such as "QQ+, AKs"';
    case 'data':
      return "a data file's name or path in quotes";
    case 'bot':
      return "a bot's name or file in quotes";
    case 'panel':
      return "a panel's name or file in quotes";
    case 'strategy':
      return 'a strategy type in quotes';
    case 'member':
      return 'a strategy\'s path in quotes, such as "postflop"';
    case 'path':
      return 'a path in quotes, such as "postflop.call_base"';
  }
}

export function accepts(declared: Scalar, value: unknown): value is ParameterValue {
  return schemaOf(declared).safeParse(value).success;
}

/** What was written instead, to follow "not". */
export function describeNode(node: TomlNode): string {
  if (node.kind !== 'scalar') return `a ${node.kind}`;
  return typeof node.value === 'string' ? `the text ${quoted(node.value)}` : shortened(node.source);
}

/** The node's value if the declaration accepts it. `subject` names it in the message otherwise. */
export function readScalar(
  node: TomlNode,
  declared: Scalar,
  subject: string,
  findings: Findings,
): ParameterValue | undefined {
  const value = node.kind === 'scalar' ? node.value : undefined;
  if (!accepts(declared, value)) {
    const complaint = `${subject} must be ${expectationOf(declared)}, not ${describeNode(node)}`;
    const [hint, replacement] = typeof value === 'string' ? mendText(value, declared) : [''];
    findings.error(node.at, complaint + hint, replacement);
    return undefined;
  }
  // TOML reads `10.000` as ten, but much of the world writes ten thousand that way.
  const source = describeNode(node);
  if (declared.kind === 'integer' && /^[1-9]\d{0,2}\.000$/.test(source)) {
    findings.error(node.at, `${source} is ambiguous: write ${value} or ${value}_000`);
    return undefined;
  }
  if (declared.kind === 'range' && !isRange(String(value), node, subject, findings))
    return undefined;
  // JSON has no negative zero, and a stored run must equal the one that was played.
  return value === 0 ? 0 : value;
}

function mendText(text: string, declared: Scalar): [hint: string, replacement?: string] {
  if (declared.kind === 'choice') {
    const nearest = nearestName(text, declared.options);
    return [didYouMean(nearest), asTomlText(nearest)];
  }
  const isNumber = /^-?\d+(\.\d+)?$/.test(text) && accepts(declared, Number(text));
  const isBoolean = declared.kind === 'boolean' && (text === 'true' || text === 'false');
  if (!isNumber && !isBoolean) return [''];
  return ['; leave out the quotes', isNumber ? String(Number(text)) : text];
}

function isRange(text: string, { at }: TomlNode, subject: string, findings: Findings): boolean {
  try {
    for (const warning of readRange(text).warnings) findings.warn(at, `${subject}: ${warning}`);
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    findings.error(at, `${subject} is not a valid range: ${error.message}`);
    return false;
  }
}
