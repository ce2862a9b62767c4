import { TextDecoder } from 'node:util';
import { InputError } from '../../../engine/problems/diagnostic.ts';

const UTF_16_MARKS: Readonly<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };
const MARK_BYTES = 2;

/** UTF-16 if a byte-order mark says so, and otherwise UTF-8. Line ends are left as they are. */
export function decodeText(bytes: Uint8Array, source: string): string {
  return decoderFor(bytes, source)(bytes, { stream: false });
}

/** The same for text that is answered as it arrives, however it is cut into chunks. */
export async function* decodeStream(
  chunks: AsyncIterable<Uint8Array>,
  source: string,
): AsyncGenerator<string> {
  let opening = Buffer.alloc(0);
  let decode: Decode | undefined;
  for await (const chunk of chunks) {
    if (decode) {
      yield decode(chunk, { stream: true });
      continue;
    }
    opening = Buffer.concat([opening, chunk]);
    if (opening.length < MARK_BYTES) continue;
    decode = decoderFor(opening, source);
    yield decode(opening, { stream: true });
  }
  yield decode ? decode(new Uint8Array(), { stream: false }) : decodeText(opening, source);
}

/** The same for a file that is read piece by piece. The first piece must hold the mark, if there is one. */
export function* decodePieces(pieces: Iterable<Uint8Array>, source: string): Generator<string> {
  let decode: Decode | undefined;
  for (const piece of pieces) yield (decode ??= decoderFor(piece, source))(piece, { stream: true });
  if (decode) yield decode(new Uint8Array(), { stream: false });
}

type Decode = (bytes: Uint8Array, options: { stream: boolean }) => string;

function decoderFor(opening: Uint8Array, source: string): Decode {
  const refusal = (): InputError =>
    new InputError([
      {
        severity: 'error',
        file: source,
        message: 'the text is not UTF-8, nor UTF-16 with a byte-order mark; save it as UTF-8',
      },
    ]);
  const mark = Buffer.from(opening.subarray(0, MARK_BYTES));
  // Unmarked UTF-16 can pass for UTF-8 that is full of NULs, and would fail later for a false reason.
  if (mark.includes(0)) throw refusal();

  const decoder = new TextDecoder(UTF_16_MARKS[mark.toString('hex')] ?? 'utf-8', { fatal: true });
  return (bytes, options) => {
    try {
      return decoder.decode(bytes, options);
    } catch {
      throw refusal();
    }
  };
}
