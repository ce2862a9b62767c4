import { instantiate } from '../equity/webassembly.ts';
import { InputError } from '../problems/diagnostic.ts';
import { KERNEL_BYTES } from './generated/kernel-bytes.ts';

/** A place in the kernel's memory, in bytes. 0 is none. */
export type Address = number;

/** See assembly/index.ts. */
interface Exports {
  memory: { buffer: ArrayBuffer; grow(pages: number): number };
  FREE_MEMORY: { value: Address };
  setStride(bytes: number): void;
  setPass(mode: number, hero: number, keptAbove: number, keptBelow: number, weight: number): void;
  walk(block: Address, board: Address): void;
  descend(block: Address, board: Address): void;
  visit(block: Address, board: Address): void;
  collect(block: Address, board: Address): void;
  ascend(block: Address, board: Address): void;
}

const PAGE_BYTES = 65_536;
/** Few steps, since each costs a call to the system. Pages that are never written take no memory. */
const GROWTH_PAGES = 256;
const ALIGNMENT = 16;

/** An instance of the solver's WebAssembly. Its memory is handed out once, and starts as zeros. */
export class Kernel {
  readonly wasm = instantiate<Exports>(KERNEL_BYTES);
  #free: Address = this.wasm.FREE_MEMORY.value;
  #buffer = this.wasm.memory.buffer;

  /** It ends all views that were taken before. */
  allocate(bytes: number): Address {
    const start = Math.ceil(this.#free / ALIGNMENT) * ALIGNMENT;
    this.#free = start + bytes;
    const lacking = Math.ceil((this.#free - this.#buffer.byteLength) / PAGE_BYTES);
    if (lacking <= 0) return start;
    try {
      this.wasm.memory.grow(lacking + GROWTH_PAGES);
    } catch {
      throw new InputError('there is not enough memory for this spot; use fewer sizes or hands');
    }
    this.#buffer = this.wasm.memory.buffer;
    return start;
  }

  store(table: Uint16Array | Int32Array): Address {
    const address = this.allocate(table.byteLength);
    const bytes = new Uint8Array(table.buffer, table.byteOffset, table.byteLength);
    new Uint8Array(this.#buffer, address, bytes.length).set(bytes);
    return address;
  }

  words(address: Address, count: number): Int32Array {
    return new Int32Array(this.#buffer, address, count);
  }

  floats(address: Address, count: number): Float32Array {
    return new Float32Array(this.#buffer, address, count);
  }
}
