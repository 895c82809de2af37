/**
 * Cuts the wasm into a base and one part a calculator, so that a visit loads only the code it runs.
 *
 * A function goes to a part if every way to reach it starts at that part's entries. In the base its
 * instructions are zeros, which mean `unreachable` and compress to nothing; the page writes them back.
 */

import { applyPart, type Part } from "../src/engine/parts";
import { readCallGraph, type WasmFunction } from "./call-graph";

/** Core modules whose `Question` methods are entries, and the scenario key that leads to each. */
const CALCULATORS: Record<string, Part> = {
  pulls: "pulls",
  reroll: "reroll",
  draw: "draw",
  deckbuilder: "deckbuilder",
  picks: "picks",
  matchmaking: "match",
};
const QUESTION =
  /^<oddsmith_core\S*?::(\w+)::[^<> ]+ as oddsmith_core\S*::Question>::(check|(solve|simulate)::\{closure#0\})$/;

function partOfEntry({ name }: WasmFunction): Part | "base" {
  if (name === "read_deck_list" || name === "read_ratings") return "lists";
  return CALCULATORS[QUESTION.exec(name)?.[1] ?? ""] ?? "base";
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
  const owners = new Map<WasmFunction, Part | "base">();
  function claim(target: WasmFunction | undefined, part: Part | "base"): void {
    const earlier = target && owners.get(target);
    if (!target || earlier === part || earlier === "base") return;
    const owner = earlier ? "base" : part;
    owners.set(target, owner);
    for (const callee of target.calls) claim(functions.get(callee), owner);
  }
  for (const each of functions.values()) if (each.entry) claim(each, partOfEntry(each));

  const whole = named.subarray(0, notesAt);
  const base = Buffer.from(whole);
  const parts = new Map<Part, Buffer>();
  for (const part of new Set(owners.values())) {
    if (part === "base") continue;
    const own = [...functions.values()].filter((each) => owners.get(each) === part);
    parts.set(part, pack(whole, own));
    for (const { from, to } of own) base.fill(0, from, to);
  }

  const rejoined = new Uint8Array(base);
  for (const part of parts.values()) applyPart(rejoined, new Uint8Array(part));
  if (!whole.equals(rejoined) || !WebAssembly.validate(base)) throw new Error("The wasm's parts do not make it whole.");
  return { whole, base, parts };
}
