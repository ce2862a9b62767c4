/** Text is matched too, so that these words stay as they are inside it. */
const TEXT_OR_NOT_FINITE = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?(?:NaN|Infinity))/g;

/** Python writes NaN and Infinity, though JSON has no such numbers. They become text. Undefined if it is no JSON. */
export function parsePythonJson(text: string): unknown {
  const quote = (found: string, number?: string): string => (number ? `"${number}"` : found);
  return parsed(text) ?? parsed(text.replace(TEXT_OR_NOT_FINITE, quote));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
