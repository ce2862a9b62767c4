import { type Ref, shallowRef } from 'vue';

interface Question {
  readonly title: string;
  readonly description?: string;
  /** A further choice, made in the same dialog. */
  readonly alongside?: {
    readonly label: string;
    readonly help: string;
    /** Labels by value. */
    readonly options: Readonly<Record<string, string>>;
    readonly chosen: Ref<string>;
  };
}

export interface TextQuestion<Result = unknown> extends Question {
  readonly label: string;
  readonly initial: string;
  readonly action: string;
  /** If this throws, the dialog stays open and shows why. */
  readonly submit: (text: string) => Promise<Result>;
}

export interface ChoiceQuestion<Choice extends string = string> extends Question {
  /** The buttons beside Cancel. The last is the primary one. */
  readonly choices: readonly Choice[];
}

interface OpenQuestion {
  readonly id: symbol;
  readonly question: TextQuestion | ChoiceQuestion;
  readonly answer: (value?: unknown) => void;
}

/** The first is on screen, and the others wait their turn. */
export const openQuestions = shallowRef<readonly OpenQuestion[]>([]);

function ask<Answer>(question: OpenQuestion['question']): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const id = Symbol();
    const answer = (value?: unknown): void => {
      openQuestions.value = openQuestions.value.filter((open) => open.id !== id);
      resolve(value as Answer | undefined);
    };
    openQuestions.value = [...openQuestions.value, { id, question, answer }];
  });
}

/** Gives what `submit` returned, or nothing if the user cancels. */
export function askForText<Result>(question: TextQuestion<Result>): Promise<Result | undefined> {
  return ask(question);
}

/** Gives the button that was pressed, or nothing if the user cancels. */
export function askToChoose<const Choice extends string>(
  question: ChoiceQuestion<Choice>,
): Promise<Choice | undefined> {
  return ask(question);
}
