// Written out, and not a schema, because it runs for every holding.

import { counted, shortened } from '../../config/wording.ts';
import { visibleLine } from '../../problems/visible-text.ts';
import {
  ABSTENTION,
  type Choice,
  type Policy,
  PROBABILITY_TOLERANCE,
  scale,
} from '../../strategy/policy.ts';
import type { Question } from '../../strategy/served-policies.ts';
import { type Action, CALL, FOLD, raiseTo } from '../../table/action.ts';
import { handAfter } from '../../table/hand-record.ts';
import { parsePythonJson } from './python-json.ts';
import { ServedFault } from './served-fault.ts';

/** Wide enough for single precision, or for rounding to four decimals. */
const SUM_TOLERANCE = 1e-3;
const RULE = /^\w{1,64}$/;

export type Column = Pick<Choice, 'action' | 'rule'>;

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

const fieldsOf = (value: unknown): Readonly<Record<string, unknown>> => ({ ...(value as object) });

const shown = (value: unknown): string =>
  visibleLine(shortened(JSON.stringify(value) ?? 'nothing'));

const sizeOf = (value: unknown): string =>
  isList(value) ? `a list of ${value.length}` : shown(value);

/** The policies in a program's answer to a message. Throws a ServedFault if anything is amiss. */
export function readReply(text: string, id: number, questions: readonly Question[]): Policy[][] {
  const refuse = (cause: string): never => {
    throw new ServedFault(cause, questions);
  };
  const json = parsePythonJson(text);
  if (typeof json !== 'object' || json === null) {
    refuse(`wrote ${shown(text)}, which is no JSON object; a log belongs on standard error`);
  }
  const { id: answered, spots } = fieldsOf(json);
  if (answered !== id) refuse(`gave ${shown(answered)} as "id", in answer to message ${id}`);
  if (!isList(spots) || spots.length !== questions.length) {
    return refuse(`gave ${sizeOf(spots)} as "spots", for ${counted(questions.length, 'spot')}`);
  }
  return questions.map((question, at) => readAnswer(spots[at], question));
}

function readAnswer(answer: unknown, question: Question): Policy[] {
  const { line, combos } = question;
  if (answer === null) return combos.map(() => ABSTENTION);
  const refuse = (cause: string, about = combos): never => {
    throw new ServedFault(cause, [{ line, combos: about }]);
  };
  const { actions, rules, probabilities: rows } = fieldsOf(answer);
  if (!isList(actions)) return refuse(`gave ${shown(actions)} as "actions", which must be a list`);
  if (rules !== undefined && (!isList(rules) || rules.length !== actions.length)) {
    return refuse(`gave ${sizeOf(rules)} as "rules", for ${counted(actions.length, 'action')}`);
  }
  const columns = actions.map((given, at): Column => {
    const action =
      actionOf(given, question) ??
      refuse(`gave the action ${shown(given)}, not "fold", "check", "call", "allin" or chips`);
    const rule = rules === undefined ? action.kind : rules[at];
    if (typeof rule === 'string' && RULE.test(rule)) return { action, rule };
    return refuse(`gave the rule ${shown(rule)}, not up to 64 letters, digits and "_"`);
  });
  if (!isList(rows) || rows.length !== combos.length) {
    const wanted = counted(combos.length, 'holding');
    return refuse(`gave ${sizeOf(rows)} as "probabilities", which needs a row each for ${wanted}`);
  }
  return rows.map((row, at) => {
    const policy = row === null ? ABSTENTION : policyOfRow(columns, row, SUM_TOLERANCE);
    return typeof policy === 'string' ? refuse(policy, [combos[at]]) : policy;
  });
}

function actionOf(given: unknown, { line }: Question): Action | undefined {
  if (given === 'fold') return FOLD;
  if (given === 'check' || given === 'call') return CALL;
  if (given === 'allin') return raiseTo(handAfter(line).maxRaiseTo);
  return typeof given === 'number' && given >= 0 && given < Infinity ? raiseTo(given) : undefined;
}

/** Scaled to sum to 1; or else what is wrong with the row. */
export function policyOfRow(
  columns: readonly Column[],
  row: unknown,
  tolerance: number,
): Policy | string {
  if (!isList(row) || row.length !== columns.length) {
    return `gave ${sizeOf(row)} as a row of probabilities, for ${counted(columns.length, 'action')}`;
  }
  const policy: Choice[] = [];
  let total = 0;
  for (let at = 0; at < row.length; at++) {
    const probability = row[at];
    if (typeof probability !== 'number' || probability < 0) {
      return `gave ${shown(probability)} as the probability of action ${at + 1}`;
    }
    const { action, rule } = columns[at];
    if (probability > 0) policy.push({ action, probability, rule });
    total += probability;
  }
  const error = Math.abs(total - 1);
  if (error > tolerance) return `gave probabilities that sum to ${total}, not 1`;
  return error > PROBABILITY_TOLERANCE ? scale(policy, 1 / total) : policy;
}
