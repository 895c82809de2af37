/**
 * Cuts the wasm into a base and one part a calculator, so that a visit loads only the code it runs.
 *
 * A function goes to a part if every way to reach it starts at that part's entries. In the base its
 * instructions are zeros, which mean `unreachable` and compress to nothing; the page writes them back.
 */

import { applyPart, type Part } from "../src/engine/parts";
import { readCallGraph, type WasmFunction } from "./call-graph";

const BASE = "";
/** The core's module where it is not named as its scenario key is. */
const KEYS: Record<string, Part> = { matchmaking: "match" };
const QUESTION = /^<oddsmith_core::(\w+)::[\w:]+ as [\w:]+::Question>::(?:check|(?:solve|simulate)::\{closure#0\})$/;
/** The compiler merges functions that come out identical; two calculators share none this long. */
const DISTINCTIVE_BYTES = 400;

const plainName = ({ name }: WasmFunction): string => name.replace(/\[[0-9a-f]+\]/g, "");
const moduleOf = (each: WasmFunction): string | undefined => /^<*oddsmith_core::(\w+)::/.exec(plainName(each))?.[1];

/** The part that each entry starts: a calculator's trait methods, and closures that only it can have made. */
function entryParts(functions: Map<number, WasmFunction>): Map<WasmFunction, Part> {
  const entries = [...functions.values()].filter(({ entry }) => entry);
  const calculators = new Set(entries.map((each) => QUESTION.exec(plainName(each))?.[1]));
  function partOf(each: WasmFunction): Part {
    if (each.name === "read_deck_list" || each.name === "read_ratings") return "lists";
    const module = moduleOf(each);
    if (!module || !calculators.has(module)) return BASE;
    const near = [each, ...each.calls.flatMap((callee) => functions.get(callee) ?? [])];
    const distinctive = near.some((other) => moduleOf(other) === module && other.to - other.from >= DISTINCTIVE_BYTES);
    return distinctive || QUESTION.test(plainName(each)) ? (KEYS[module] ?? module) : BASE;
  }
  return new Map(entries.map((each) => [each, partOf(each)]));
}

/** Each function's offset and length, as little-endian u32s, and then its instructions. */
function pack(wasm: Buffer, functions: WasmFunction[]): Buffer {
  const piece = ({ from, to }: WasmFunction): Buffer[] => {
    const header = Buffer.alloc(8);
    header.writeUInt32LE(from, 0);
    header.writeUInt32LE(to - from, 4);
    return [header, wasm.subarray(from, to)];
  };
  return Buffer.concat(functions.flatMap(piece));
}

export function split(named: Buffer): { whole: Buffer; base: Buffer; parts: Map<Part, Buffer> } {
  const { functions, notesAt } = readCallGraph(named);
  const owners = new Map<WasmFunction, Part>();
  function claim(target: WasmFunction | undefined, part: Part): void {
    const earlier = target && owners.get(target);
    if (!target || earlier === part || earlier === BASE) return;
    const owner = earlier === undefined ? part : BASE;
    owners.set(target, owner);
    for (const callee of target.calls) claim(functions.get(callee), owner);
  }
  for (const [entry, part] of entryParts(functions)) claim(entry, part);

  const whole = named.subarray(0, notesAt);
  const base = Buffer.from(whole);
  const parts = new Map<Part, Buffer>();
  for (const part of new Set(owners.values())) {
    if (part === BASE) continue;
    const own = [...functions.values()].filter((each) => owners.get(each) === part);
    parts.set(part, pack(whole, own));
    for (const { from, to } of own) base.fill(0, from, to);
  }

  const rejoined = new Uint8Array(base);
  for (const part of parts.values()) applyPart(rejoined, new Uint8Array(part));
  if (!whole.equals(rejoined) || !WebAssembly.validate(base)) throw new Error("The wasm's parts do not make it whole.");
  return { whole, base, parts };
}
