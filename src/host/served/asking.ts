import { formatMessage } from '../../../engine/formats/served/message.ts';
import { readReply } from '../../../engine/formats/served/reply.ts';
import { withSecondAsking } from '../../../engine/formats/served/second-asking.ts';
import { ServedFault } from '../../../engine/formats/served/served-fault.ts';
import { gridRequestOf, policiesInGrid } from '../../../engine/grid/protocol/as-client.ts';
import { filled } from '../../../engine/strategy/external-program.ts';
import type { Policy } from '../../../engine/strategy/policy.ts';
import type { AskServed, Question } from '../../../engine/strategy/served-policies.ts';
import type { ServedSpec } from '../../../engine/strategy/served-spec.ts';
import type { Errand } from './bridge-messages.ts';
import type { Bridge } from './bridge.ts';

/** So that `reply_seconds` is the time for a bounded amount of work. */
const MOST_SPOTS = 256;
const MOST_HOLDINGS = 2048;

type Ask = (questions: readonly Question[]) => Policy[][];

export function askingThrough(bridge: Bridge): AskServed {
  const askers = new Map<ServedSpec, Ask>();
  let messages = 0;

  function exchange(errand: Errand, questions: readonly Question[]): string {
    const outcome = bridge.send(errand);
    if ('fault' in outcome) throw new ServedFault(outcome.fault, questions);
    return outcome.text;
  }

  function askOnce({ source, params }: ServedSpec, questions: readonly Question[]): Policy[][] {
    const { replySeconds } = source;
    if ('url' in source) {
      return questions.map((question) => {
        const text = JSON.stringify(gridRequestOf(question, source));
        const response = exchange({ url: source.url, text, replySeconds }, [question]);
        return policiesInGrid(response, question);
      });
    }
    const text = formatMessage(++messages, params, questions, source.observations);
    const { startSeconds } = source;
    const errand = { launch: filled(source, params), text, replySeconds, startSeconds };
    return readReply(exchange(errand, questions), messages, questions);
  }

  return (spec, questions) => {
    const ask = askers.get(spec) ?? withSecondAsking((some) => askOnce(spec, some));
    askers.set(spec, ask);
    try {
      return inMessages(questions).flatMap((some) => ask(some));
    } catch (error) {
      if (!(error instanceof ServedFault)) throw error;
      // A program that has slipped may have more to say, which would pass for its next answer.
      bridge.close();
      const name = 'url' in spec.source ? `the server ${spec.source.url}` : 'the program';
      const message = `${name} of strategy "${spec.id}" ${error.message}\nThe spot: ${error.spot}`;
      throw new Error(message, { cause: error });
    }
  };
}

function inMessages(questions: readonly Question[]): Question[][] {
  const messages: Question[][] = [];
  let room = 0;
  for (const question of questions) {
    if (question.combos.length > room || messages.at(-1)?.length === MOST_SPOTS) {
      messages.push([]);
      room = MOST_HOLDINGS;
    }
    messages[messages.length - 1].push(question);
    room -= question.combos.length;
  }
  return messages;
}
