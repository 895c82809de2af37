/**
 * The wasm comes as a base and parts. The base is a whole module in which each function of a part is
 * a stub: it notes which part is needed, and traps. A part holds the real functions. See build/split.ts.
 */

import type { Pieces } from "./protocol";

/** The byte of the wasm's memory in which a stub leaves its part's index plus one. Rust never writes to null. */
export const NOTE_ADDRESS = 0;

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** Reads wasm's numbers (LEB128: seven bits a byte, the lowest first) and the blocks that they measure. */
class Cursor {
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

const number = (value: number): number[] => (value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)]);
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

/** A part is a list of bodies, each after its place among the module's. */
export const writePart = (bodies: [place: number, body: Uint8Array][]): Uint8Array =>
  concat(bodies.flatMap(([place, body]) => [number(place), ...block(body)]));

export function join({ base, parts }: Pieces): Uint8Array {
  const { bodies, close } = openModule(base);
  for (const part of parts) {
    const cursor = part && new Cursor(part);
    while (cursor && !cursor.ended) bodies[cursor.number()] = cursor.block();
  }
  return close(bodies);
}
