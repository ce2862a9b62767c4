import { constants, crc32, deflateSync, inflateSync } from 'node:zlib';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { checksumOf } from '../files/checksum.ts';

// A data file is this header, with little-endian numbers, and then its body as a zlib stream.
// Every later format must keep the magic and the format's number where they are.
const MAGIC = Buffer.from('HLABDATA');
const FORMAT_AT = 8;
/** A CRC-32 of all that follows it, which shows damage without the cost of unpacking. */
const CRC_AT = 12;
/** Of the unpacked body, as is the checksum: runtimes pack the same body in different ways. */
const SIZE_AT = 16;
const CHECKSUM_AT = 20;
const HEADER_BYTES = 28;

const DATA_FORMAT = 1;

const MEGABYTE = 2 ** 20;
const BODY_MEGABYTES = 256;
/** Packing makes a body that has no pattern a little longer. */
export const MOST_FILE_BYTES = (BODY_MEGABYTES + 1) * MEGABYTE;

export const tooLarge = (): InputError =>
  new InputError(`it holds more than the limit of ${BODY_MEGABYTES} MB`);

const damaged = (sign: string): InputError => new InputError(`it is damaged: ${sign}`);

/** The bytes of a data file. */
export function pack(body: Uint8Array): Buffer {
  if (body.length > BODY_MEGABYTES * MEGABYTE) throw tooLarge();
  const file = Buffer.concat([MAGIC, Buffer.alloc(HEADER_BYTES - MAGIC.length), deflateSync(body)]);
  file.writeUInt32LE(DATA_FORMAT, FORMAT_AT);
  file.writeUInt32LE(body.length, SIZE_AT);
  file.write(checksumOf(body), CHECKSUM_AT, 'hex');
  file.writeUInt32LE(crc32(file.subarray(SIZE_AT)), CRC_AT);
  return file;
}

/** The checksum that a file claims for its body. Throws an InputError if the file is not sound. */
export function checksumIn(file: Buffer): string {
  if (!file.subarray(0, MAGIC.length).equals(MAGIC)) {
    throw new InputError(file.length === 0 ? 'it is empty' : 'it is not a Holdem Lab data file');
  }
  if (file.length < HEADER_BYTES) throw damaged('it is cut short');
  const format = file.readUInt32LE(FORMAT_AT);
  if (format > DATA_FORMAT) {
    throw new InputError(
      `it has format ${format}, but this version of Holdem Lab reads formats up to ` +
        `${DATA_FORMAT}; use a newer version`,
    );
  }
  if (format === 0 || file.readUInt32LE(CRC_AT) !== crc32(file.subarray(SIZE_AT))) {
    throw damaged('it is cut short, or some of its bytes have changed');
  }
  if (file.readUInt32LE(SIZE_AT) > BODY_MEGABYTES * MEGABYTE) throw tooLarge();
  return file.toString('hex', CHECKSUM_AT, HEADER_BYTES);
}

/** Throws an InputError unless the body has the checksum that the file claims. */
export function unpack(file: Buffer): Uint8Array {
  const checksum = checksumIn(file);
  const size = file.readUInt32LE(SIZE_AT);
  const body = inflated(file.subarray(HEADER_BYTES), size);
  if (body?.length !== size || checksumOf(body) !== checksum) {
    throw damaged('its content does not match its checksum');
  }
  // A copy, so that typed arrays of any width can be laid over its buffer.
  return new Uint8Array(body);
}

function inflated(packed: Buffer, size: number): Buffer | undefined {
  const room = Math.max(size + 1, constants.Z_MIN_CHUNK);
  try {
    return inflateSync(packed, { maxOutputLength: room, chunkSize: room });
  } catch {
    return undefined;
  }
}
