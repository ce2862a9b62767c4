/** The text of one hand. */
export interface PhhSection {
  /** What the `[name]` header says; absent for a hand without one, as in a `.phh` file. */
  readonly name?: string;
  /** The line of the file on which `text` starts. */
  readonly line: number;
  /** Its header included. */
  readonly text: string;
}

/** Matched only so that a line inside it is not taken for a header. */
const MULTILINE_STRING = /^[ \t]*[\w-]+[ \t]*=[ \t]*(?<quotes>"""|''')[^]*?\k<quotes>/;
/** Even with its bracket left open, so that the fault stays in its own hand. Not `[_user]`. */
const HEADER =
  /^[ \t]*\[[ \t]*(?<name>(?!_)[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*(?:\](?![ \t]*[,\]])|$)/;
const HEADER_OR_STRING = new RegExp(`${MULTILINE_STRING.source}|${HEADER.source}`, 'gm');
const CONTENT = /^[ \t]*[^\s#]/m;

/**
 * Cuts a file at its headers without parsing it. One hand at a time is then held as TOML, however
 * long the file is, and a syntax error spoils only the hand that it is in.
 */
export function* splitSections(savedText: string): Generator<PhhSection> {
  // TOML allows LF and CRLF, but not a lone CR.
  const fileText = savedText.replace(/\r(?!\n)/g, '\n');
  let name: string | undefined;
  let start = 0;
  let line = 1;
  for (const match of fileText.matchAll(HEADER_OR_STRING)) {
    const nextName = match.groups?.name;
    if (nextName === undefined) continue;
    const text = fileText.slice(start, match.index);
    if (CONTENT.test(text)) yield { name, line, text };
    name = nextName.replace(/^["']|["']$/g, '');
    start = match.index;
    line += countLineBreaks(text);
  }
  const text = fileText.slice(start);
  if (CONTENT.test(text)) yield { name, line, text };
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
