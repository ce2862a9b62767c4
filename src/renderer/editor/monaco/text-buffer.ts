import type { Diagnostic } from '../../../../engine/problems/diagnostic.ts';
import { editor, MarkerSeverity, Range } from './load.ts';
import { TOML } from './toml-language.ts';

export interface TextMark extends Diagnostic {
  readonly range: Range;
}

const BUFFERS = new WeakMap<editor.ITextModel, TextBuffer>();

/** What Monaco keeps for one tab: the text with its undo history, its marks and its view. */
export class TextBuffer {
  path: string;
  view: editor.ICodeEditorViewState | null = null;
  readonly model: editor.ITextModel;
  /** The document's text as last given or reported. Monaco's own differs if line ends are mixed. */
  #text: string;
  #isFollowing = false;
  #marks: readonly TextMark[] = [];

  static of(model: editor.ITextModel): TextBuffer | undefined {
    return BUFFERS.get(model);
  }

  constructor(path: string, text: string, onEdit: (path: string, text: string) => void) {
    this.path = path;
    this.#text = text;
    this.model = editor.createModel(text, TOML);
    BUFFERS.set(this.model, this);
    this.model.onDidChangeContent(() => {
      this.#marks = [];
      if (this.#isFollowing) return;
      this.#text = this.model.getValue();
      onEdit(this.path, this.#text);
    });
  }

  /** None between an edit and the next check, when their places may be wrong. */
  get marks(): readonly TextMark[] {
    return this.#marks;
  }

  /** Takes a change from the disk or another screen, as one step that can be undone. False if there is none. */
  follow(text: string): boolean {
    if (text === this.#text) return false;
    this.#text = text;
    this.#isFollowing = true;
    this.model.pushStackElement();
    this.model.pushEditOperations(
      [],
      [{ range: this.model.getFullModelRange(), text }],
      () => null,
    );
    this.model.pushStackElement();
    this.#isFollowing = false;
    return true;
  }

  mark(diagnostics: readonly Diagnostic[]): void {
    this.#marks = diagnostics
      .filter(({ file }) => file === this.path)
      .map((diagnostic) => {
        const { line = 1, column = 1, endLine = line, endColumn = column } = diagnostic.span ?? {};
        return { ...diagnostic, range: new Range(line, column, endLine, endColumn) };
      });
    const markers = this.#marks.map(({ range, message, severity }) => ({
      ...range,
      message,
      severity: severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
    }));
    editor.setModelMarkers(this.model, TOML, markers);
  }
}
