/** How one file refers to another. Every path here is absolute. */
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import {
  botReferencesIn,
  withBotReferences,
} from '../../../engine/config/assist/bot-references.ts';

/** What `holder` writes to mean `file`. */
export function referenceTo(file: string, holder: string): string {
  return relative(dirname(holder), file).replaceAll(sep, '/');
}

/** Nothing for a bundled bot's name. */
function fileOf(written: string, holder: string): string | undefined {
  if (!/\.toml$/i.test(written)) return undefined;
  return resolve(dirname(holder), written.replaceAll('\\', '/'));
}

export function filesReferredTo(text: string, holder: string): string[] {
  return botReferencesIn(text).flatMap((written) => fileOf(written, holder) ?? []);
}

/** `to` is another file, or a bundled bot's name. */
export function redirected(text: string, holder: string, from: string, to: string): string {
  const reference = isAbsolute(to) ? referenceTo(to, holder) : to;
  return withBotReferences(text, (written) =>
    fileOf(written, holder) === from ? reference : undefined,
  );
}

/** The text that means the same bots at `to` as it did at `from`. */
export function relocated(text: string, from: string, to: string): string {
  if (dirname(from) === dirname(to)) return text;
  return withBotReferences(text, (written) => {
    const file = isAbsolute(written) ? undefined : fileOf(written, from);
    return file && referenceTo(file, to);
  });
}
