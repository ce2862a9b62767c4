import { constants, writeFileSync, closeSync, ftruncateSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileError, fileFaultOf, onFile } from '../host/files/text-files.ts';

export interface PhhOutput {
  readonly append: (sections: string) => void;
  readonly close: () => void;
}

/** Opens the file at once, to fail before any play, but replaces its content only with real hands. */
export function openPhhOutput(file: string): PhhOutput {
  if (!file.toLowerCase().endsWith('.phhs')) {
    throw fileError(file, 'a file of several hands must end in .phhs');
  }
  const descriptor = onFile(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    // Not for appending: Windows refuses to truncate a file that was opened so.
    return openSync(file, constants.O_WRONLY | constants.O_CREAT);
  });
  let wholeBytes = 0;
  return {
    append(sections) {
      try {
        if (wholeBytes === 0) ftruncateSync(descriptor);
        writeFileSync(descriptor, sections);
        wholeBytes += Buffer.byteLength(sections);
      } catch (error) {
        // Half a hand could pass for a hand that was left unfinished.
        ftruncateSync(descriptor, wholeBytes);
        const kept = 'it keeps the hands before that';
        throw new Error(`${file}: ${fileFaultOf(error)}; ${kept}`, { cause: error });
      }
    },
    close: () => closeSync(descriptor),
  };
}
