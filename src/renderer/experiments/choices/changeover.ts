import { type Edit, editToml } from '../../../../engine/config/edit/edit-toml.ts';
import type { KeyPath } from '../../../../engine/config/edit/key-path.ts';
import { isEntries, isList, type TomlValue } from '../../../../engine/config/edit/toml-text.ts';
import type { Written } from '../../../../engine/config/edit/written.ts';
import { writtenIn } from '../written-in.ts';

/** What was typed for the choices that are not in force, and so cannot stay in the file. */
export type Shelf = Map<string, TomlValue | undefined>;

/** A file's text on its way from one choice to another, such as from cash to tournaments. */
export class Changeover {
  readonly #shelf: Shelf;
  #text: string;

  constructor(text: string, shelf: Shelf) {
    this.#text = text;
    this.#shelf = shelf;
  }

  get text(): string {
    return this.#text;
  }

  get written(): Written {
    return writtenIn(this.#text);
  }

  edit(edits: readonly Edit[]): void {
    this.#text = editToml(this.#text, edits);
  }

  /** Moves a value from the file to the shelf. It needs a `label` if its path may come to mean another. */
  setAside(path: KeyPath, label = path.join('.')): void {
    this.#shelf.set(label, this.written.at(path));
    this.edit([[path, undefined]]);
  }

  /** False if the shelf has nothing for it. The shelf keeps its copy, since this may be undone. */
  bringBack(path: KeyPath, label = path.join('.')): boolean {
    const value = this.#shelf.get(label);
    if (value !== undefined) this.edit([[path, undefined], ...withHeadings(path, value)]);
    return value !== undefined;
  }
}

/** Written in one edit, the tables inside a value would all go on one line. */
function withHeadings(path: KeyPath, value: TomlValue): Edit[] {
  if (isEntries(value)) {
    const inner = Object.entries(value).flatMap(([key, one]) => withHeadings([...path, key], one));
    return [[path, {}], ...inner];
  }
  if (!isList(value) || value.length === 0 || !value.every(isEntries)) return [[path, value]];
  return value.flatMap((item, index) => withHeadings([...path, index], item));
}
