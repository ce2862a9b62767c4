import { z } from 'zod';
import type { Completion } from '../../../engine/config/assist/complete.ts';
import type { Hover } from '../../../engine/config/assist/hover.ts';
import type { OutlineNode } from '../../../engine/config/assist/outline.ts';
import type { ConfigKind } from '../../../engine/config/config-kind.ts';
import { REQUEST_SCHEMA } from '../../../engine/grid/protocol/request-schema.ts';
import type { SpotOutcome } from '../../../engine/grid/spot-tests/spot-test.ts';
import type { Diagnostic } from '../../../engine/problems/diagnostic.ts';
import { method, path } from '../declare.ts';

export interface TextCheck {
  readonly kind: ConfigKind | undefined;
  /** The first few hundred, errors before warnings if some must be left out. */
  readonly diagnostics: readonly Diagnostic[];
  /** With those that were left out. */
  readonly problemCount: number;
  /** Absent while there is an error. */
  readonly outline?: readonly OutlineNode[];
}

/** A file of spot tests, with how they fared or why they could not be tried. */
export interface TestedFile {
  readonly path: string;
  readonly spots: readonly SpotOutcome[];
  readonly obstacle?: string;
}

const newSpotTest = {
  /** A bundled bot's name, or a file's path. */
  bot: z.string(),
  request: REQUEST_SCHEMA,
  holding: z.string(),
  expect: z.string(),
};

export type NewSpotTest = z.infer<z.ZodObject<typeof newSpotTest>>;

/** `text` stands in for the file. Those that it refers to are read as they are saved. */
const document = { path, text: z.string() };
const place = { ...document, offset: z.int().nonnegative() };

export const editorMethods = {
  'editor.check': method(document).returns<TextCheck>(),
  /** Runs a file of spot tests, or those that name a bot's file. */
  'editor.test': method({ ...document, kind: z.enum(['bot', 'test']) }).returns<TestedFile[]>(),
  /** Adds it to a file of that bot's tests, which is made if there is none. Returns its path. */
  'editor.addTest': method(newSpotTest).returns<string>(),
  'editor.complete': method(place).returns<Completion>(),
  'editor.hover': method(place).returns<Hover | undefined>(),
};

export type EditAction = 'undo' | 'redo' | 'selectAll';

export interface EditorEvents {
  /** From the Edit menu, for whatever has the focus. */
  'edit.chosen': EditAction;
}
