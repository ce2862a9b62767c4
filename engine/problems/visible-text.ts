/** What a terminal or viewer obeys and does not show: controls, and marks that reorder or break a line. */
const HIDDEN = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const HIDDEN_IN_TEXT = new RegExp(`${HIDDEN.source}(?<![\\n\\t])`, HIDDEN.flags);

const spelledOut = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Others' text on one line, with each hidden character spelled out, as in `\u001b`. */
export function visibleLine(text: string): string {
  return text.replace(HIDDEN, spelledOut);
}

/**
 * The same, but lines and tabs stay. JSON and TOML read the spelling as the character, so text
 * that has been written in either keeps its meaning.
 */
export function visibleText(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(HIDDEN_IN_TEXT, spelledOut);
}
