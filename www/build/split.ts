/**
 * Cuts the wasm into a base and parts, so that a visit loads only what it runs.
 *
 * The base keeps whatever can be reached without passing a gate (see reach.ts). A part holds whatever
 * else its gate reaches, so code that two calculators share is in both parts. In the base a gate is a
 * stub that asks for its part, so nothing behind it runs before that part is there.
 *
 * Long functions that presets seldom run (a refusal, a simulator, a rare rule) then go from the base
 * to the part `rest`, and from a calculator's part to `<key>-rest`. They too leave stubs, and they take
 * no data with them, so a wrong guess here costs a download and never an answer.
 */

import { join, openModule, type Patch, STUB_BYTES, stub, writePart } from "../src/engine/parts";
import { readModule, type WasmFunction, type WasmModule } from "./module";
import { reachOf } from "./reach";

export interface SplitWasm {
  /** Everything in one module, without the names. */
  whole: Uint8Array;
  base: Uint8Array;
  /** By scenario key, `<key>-rest`, `rest` or `lists`. A stub names a part by its place here. */
  parts: Map<string, Uint8Array>;
}

/** A shorter function stays where it is: it would save little, and may be all that an edit needs. */
const WORTH_DEFERRING_BYTES = 250;

/** The places in the file of the data whose addresses are `wanted`. */
function* stretches(
  { segments }: WasmModule,
  wanted: (address: number) => boolean,
): Generator<{ from: number; to: number }> {
  for (const { address, at, size } of segments) {
    for (let from = 0; from < size; from++) {
      let to = from;
      while (to < size && wanted(address + to)) to++;
      if (to > from) yield { from: at + from, to: at + to };
      from = to;
    }
  }
}

const seldomRun = (code: Patch[], usual: Set<number>): Patch[] =>
  code.filter(([place, body]) => !usual.has(place) && body.length >= WORTH_DEFERRING_BYTES);

/** `used` has, by scenario key, the places of the functions that its presets usually run. */
export function split(linkedWasm: Uint8Array, finishedWasm: Uint8Array, used: Map<string, Set<number>>): SplitWasm {
  const finished = readModule(finishedWasm);
  const { base: inBase, gates } = reachOf(readModule(linkedWasm), finished);
  const whole = finishedWasm.subarray(0, finished.notesAt);
  const withoutData = new Uint8Array(whole);
  const { bodies } = openModule(whole);
  const baseBodies = [...bodies];
  const parts = new Map<string, Uint8Array>();
  const bodiesOf = (wanted: (each: WasmFunction) => boolean): Patch[] =>
    [...bodies.entries()].filter(([place, body]) => {
      const each = finished.functions[place];
      return each !== undefined && wanted(each) && body.length > STUB_BYTES;
    });
  function moveOut(key: string, patches: Patch[], data: Patch[] = []): void {
    for (const [place] of patches) baseBodies[place] = stub(parts.size);
    parts.set(key, writePart(patches, data));
  }

  for (const [key, inPart] of gates) {
    const places = [...stretches(finished, (address) => inPart.data[address] === 1 && inBase.data[address] === 0)];
    for (const { from, to } of places) withoutData.fill(0, from, to);
    const data = places.map(({ from, to }): Patch => [whole.length - from, whole.subarray(from, to)]);
    const code = bodiesOf((each) => inPart.functions.has(each) && !inBase.functions.has(each));
    const usual = used.get(key);
    const rest = usual ? seldomRun(code, usual) : [];
    const restStub = stub(parts.size + 1);
    const withoutRest = code.map((patch): Patch => (rest.includes(patch) ? [patch[0], restStub] : patch));
    moveOut(key, withoutRest, data);
    if (rest.length > 0) parts.set(`${key}-rest`, writePart(rest, []));
  }
  const baseCode = bodiesOf((each) => inBase.functions.has(each));
  const usualForAny = new Set([...used.values()].flatMap((places) => [...places]));
  moveOut("rest", seldomRun(baseCode, usualForAny));

  const base = openModule(withoutData).close(baseBodies);
  const makeItWhole = Buffer.from(join({ base, parts: [...parts.values()] })).equals(whole);
  if (!makeItWhole || !WebAssembly.validate(new Uint8Array(base))) throw new Error("The wasm was split wrongly.");
  return { whole, base, parts };
}
