import { InputError } from '../../problems/diagnostic.ts';
import type { Located } from '../toml/findings.ts';
import type { Reading } from './reading.ts';

/** The pinned reference for what a data parameter is given. Undefined once its fault is reported. */
export function readData(
  { value, at }: Located<string>,
  { files, findings }: Reading,
): string | undefined {
  try {
    return files.pinData(value, at.file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    findings.error(at, error.message);
    return undefined;
  }
}
