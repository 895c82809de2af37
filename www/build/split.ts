/**
 * Cuts the wasm into a base and one part a calculator, so that a visit loads only the code it runs.
 *
 * Names say whose a function is, and a name can mislead: the compiler merges functions that come out
 * alike. That is safe, because whatever leaves the base leaves a stub that asks for a part that has it.
 * A wrong guess costs a download, never an answer, and tests/browser/loading.spec.ts looks for those.
 */

import { join, NOTE_ADDRESS, openModule, writePart } from "../src/engine/parts";
import { readCallGraph, type WasmFunction } from "./call-graph";

export interface SplitWasm {
  /** Everything in one module, without the names. */
  whole: Uint8Array;
  base: Uint8Array;
  /** By scenario key, or `lists`. A stub names a part by its place here. */
  parts: Map<string, Uint8Array>;
}

/** The core's folder where it is not named as its scenario key is. */
const KEYS: Record<string, string> = { matchmaking: "match" };
const OWNER = /oddsmith_core(?:\[\w+\])?::(?:calculators::(\w+)|(lists)::)/;
/** No two calculators have a function this long in common, unless both use the same shared code. */
const DISTINCTIVE_BYTES = 400;

/** A function without locals: `i32.const NOTE_ADDRESS`, `i32.const part + 1`, `i32.store8`, `unreachable`. */
const stub = (part: number): Uint8Array => Uint8Array.of(0, 0x41, NOTE_ADDRESS, 0x41, part + 1, 0x3a, 0, 0, 0, 0x0b);

function namedOwner({ name }: WasmFunction): string | undefined {
  const [, calculator, lists] = OWNER.exec(name) ?? [];
  return calculator ? (KEYS[calculator] ?? calculator) : lists;
}

/** The part that an entry leads into. A small one may stand for its twins in other calculators, so it has none. */
function partOfEntry(entry: WasmFunction): string | undefined {
  if (entry.exported) return entry.calls.some((callee) => namedOwner(callee) === "lists") ? "lists" : undefined;
  const owner = namedOwner(entry);
  const distinctive = (each: WasmFunction): boolean => namedOwner(each) === owner && each.size >= DISTINCTIVE_BYTES;
  return [...reachedFrom([entry])].some(distinctive) ? owner : undefined;
}

function reachedFrom(entries: WasmFunction[]): Set<WasmFunction> {
  const reached = new Set(entries);
  for (const each of reached) for (const callee of each.calls) reached.add(callee);
  return reached;
}

export function split(named: Uint8Array): SplitWasm {
  const { functions, notesAt } = readCallGraph(named);
  const entries = new Map(functions.filter(({ entry }) => entry).map((entry) => [entry, partOfEntry(entry)]));
  const entriesOf = (part: string | undefined): WasmFunction[] =>
    [...entries].flatMap(([entry, owner]) => (owner === part ? entry : []));
  const inBase = reachedFrom(entriesOf(undefined));
  const keys = [...new Set(entries.values())].filter((key) => key !== undefined).sort();

  const whole = named.subarray(0, notesAt);
  const { bodies, close } = openModule(whole);
  const baseBodies = [...bodies];
  const parts = new Map<string, Uint8Array>();
  for (const [index, key] of keys.entries()) {
    // Code that a few calculators share goes into each of their parts, so no other visit pays for it.
    const reached = reachedFrom(entriesOf(key));
    const isOwn = (place: number): boolean => {
      const each = functions[place];
      return each !== undefined && reached.has(each) && !inBase.has(each);
    };
    const own = [...bodies.entries()].filter(([place]) => isOwn(place));
    parts.set(key, writePart(own));
    for (const [place] of own) baseBodies[place] = stub(index);
  }

  const base = close(baseBodies);
  const rejoined = join({ base, parts: [...parts.values()] });
  const makeItWhole = Buffer.from(rejoined).equals(close(bodies));
  if (!makeItWhole || !WebAssembly.validate(new Uint8Array(base))) throw new Error("The wasm was split wrongly.");
  return { whole, base, parts };
}
