/**
 * The wasm comes as a base and parts. The base is a whole module in which each function of a part is
 * a stub, which notes the part that is needed and traps, and a part's data is zeros. See build/split.ts.
 */

import type { Pieces } from "./protocol";

/** The byte of the wasm's memory in which a stub leaves its part's index plus one. Rust never writes to null. */
export const NOTE_ADDRESS = 0;

/** A function without locals: `i32.const NOTE_ADDRESS`, `i32.const part + 1`, `i32.store8`, `unreachable`. */
export const stub = (part: number): Uint8Array =>
  Uint8Array.of(0, 0x41, NOTE_ADDRESS, 0x41, part + 1, 0x3a, 0, 0, 0, 0x0b);
export const STUB_BYTES = 10;

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** Reads wasm's numbers (LEB128: seven bits a byte, the lowest first) and the blocks that they measure. */
export class Cursor {
  constructor(
    private readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  get ended(): boolean {
    return this.at >= this.bytes.length;
  }

  number(): number {
    const byte = this.bytes[this.at++] ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  block(): Uint8Array {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}

export const number = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)];
const block = (bytes: Uint8Array): ArrayLike<number>[] => [number(bytes.length), bytes];

function concat(pieces: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const all = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    all.set(piece, at);
    at += piece.length;
  }
  return all;
}

/** A module's function bodies, and a way to make the same module with other bodies. */
export function openModule(wasm: Uint8Array): { bodies: Uint8Array[]; close(bodies: Uint8Array[]): Uint8Array } {
  const sections = new Cursor(wasm, HEADER_BYTES);
  while (!sections.ended && sections.number() !== CODE_SECTION) sections.block();
  const before = wasm.subarray(0, sections.at);
  const code = new Cursor(sections.block());
  const after = wasm.subarray(sections.at);
  return {
    bodies: Array.from({ length: code.number() }, () => code.block()),
    close: (bodies) => concat([before, ...block(concat([number(bodies.length), ...bodies.flatMap(block)])), after]),
  };
}

/** A block of bytes and where it belongs. */
export type Patch = [place: number, bytes: Uint8Array];

/**
 * A part is two lists of patches. A body's place is its index among the module's bodies. The place of
 * some data is counted back from the module's end, which stays the same whatever bodies come before it.
 */
export function writePart(bodies: Patch[], data: Patch[]): Uint8Array {
  const list = (patches: Patch[]): ArrayLike<number>[] => [
    number(patches.length),
    ...patches.flatMap(([place, bytes]) => [number(place), ...block(bytes)]),
  ];
  return concat([...list(bodies), ...list(data)]);
}

function readPart(part: Uint8Array): { bodies: Patch[]; data: Patch[] } {
  const cursor = new Cursor(part);
  const list = (): Patch[] => Array.from({ length: cursor.number() }, () => [cursor.number(), cursor.block()]);
  return { bodies: list(), data: list() };
}

export function join({ base, parts }: Pieces): Uint8Array {
  const loaded = parts.flatMap((part) => (part ? readPart(part) : []));
  const { bodies, close } = openModule(base);
  for (const [place, body] of loaded.flatMap((part) => part.bodies)) {
    // A part may bring stubs too, which must not replace the real function that another has brought.
    if (bodies[place]?.length === STUB_BYTES) bodies[place] = body;
  }
  const wasm = close(bodies);
  for (const [fromEnd, bytes] of loaded.flatMap((part) => part.data)) wasm.set(bytes, wasm.length - fromEnd);
  return wasm;
}
