/** Asks any `strategy_grid` server for a policy. */

import { formatCards } from '../../cards/card.ts';
import { quoted, shortened } from '../../config/wording.ts';
import { parsePythonJson } from '../../formats/served/python-json.ts';
import { type Column, policyOfRow } from '../../formats/served/reply.ts';
import { ServedFault } from '../../formats/served/served-fault.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { visibleLine } from '../../problems/visible-text.ts';
import { CLASS_NAMES, classOf, HOLDINGS } from '../../ranges/combos.ts';
import type { Policy } from '../../strategy/policy.ts';
import type { Question } from '../../strategy/served-policies.ts';
import type { PolicyServer } from '../../strategy/served-spec.ts';
import { CALL, FOLD, raiseTo } from '../../table/action.ts';
import { handAfter } from '../../table/hand-record.ts';
import type { TableView } from '../../table/table-view.ts';
import { type Chance, readChances } from './read-chances.ts';
import { requestAt } from './request-from-record.ts';
import type { GridRequest } from './request-json.ts';

/** V1 rounds each of up to eleven actions to a tenth of a per cent. */
const SUM_TOLERANCE = 0.01;

const ACTION_NAME = /^(fold|check|call|all[-_ ]?in|bet|raise) ?(\d+(?:\.\d+)?)?(?: ?bb)?$/;

export function gridRequestOf({ line }: Question, { protocol }: PolicyServer): GridRequest {
  return { ...requestAt(line, line.actions.length), protocol_ver: protocol, ev_samples: 0 };
}

/** A combo that the response leaves out plays as its cell does. Throws a ServedFault. */
export function policiesInGrid(text: string, question: Question): Policy[] {
  const table = handAfter(question.line);
  const chances = chancesIn(text, question);
  return question.combos.map((combo) => {
    const refuse = (cause: string): never => {
      throw new ServedFault(cause, [{ ...question, combos: [combo] }]);
    };
    const hole = HOLDINGS[combo];
    const actions = chances.get(formatCards(hole)) ?? chances.get(CLASS_NAMES[classOf(hole)]) ?? [];
    if (actions.length === 0) refuse('gave no actions for this holding');
    const columns = actions.map(
      ({ actionName }) =>
        columnOf(actionName, table) ??
        refuse(`gave the action ${quoted(actionName)}, not one such as "call" or "raise7.5"`),
    );
    const row = actions.map(({ probability }) => probability);
    const policy = policyOfRow(columns, row, SUM_TOLERANCE);
    return typeof policy === 'string' ? refuse(policy) : policy;
  });
}

function chancesIn(text: string, question: Question): ReadonlyMap<string, readonly Chance[]> {
  try {
    const chances = readChances(parsePythonJson(text));
    if (chances !== undefined) return chances;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new ServedFault(`gave a faulty response: ${error.diagnostics[0].message}`, [question]);
  }
  const said = visibleLine(shortened(text)) || 'nothing';
  throw new ServedFault(`answered ${said}, which is not a strategy_grid response`, [question]);
}

/** A size is the total for the street, in big blinds. */
function columnOf(actionName: string, table: TableView): Column | undefined {
  const [, verb, size] = ACTION_NAME.exec(actionName.toLowerCase()) ?? [];
  if (verb === undefined) return undefined;
  if (verb === 'fold') return { action: FOLD, rule: verb };
  if (verb === 'check' || verb === 'call') return { action: CALL, rule: verb };
  if (verb.startsWith('all')) {
    return { action: table.canRaise ? raiseTo(table.maxRaiseTo) : CALL, rule: 'allin' };
  }
  if (size === undefined) return undefined;
  return { action: raiseTo(Math.round(Number(size) * table.setup.bigBlind)), rule: verb };
}
