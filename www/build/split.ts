/**
 * Cuts the wasm into a base and one part a calculator, so that a visit loads only what it runs.
 *
 * A calculator is entered only through its gate (`gate` in the core's registry), and the readers of
 * lists only through their exports. The base keeps whatever the linker says can be reached without
 * passing a gate. A part holds whatever else its gate reaches, so code that two calculators share is in
 * both parts. In the base a gate is a stub that asks for its part, so nothing behind it runs before that.
 *
 * Long functions that presets seldom or never run (a refusal, a simulator, a rare rule) then go from
 * the base to the part `rest`, and from a calculator's part to `<key>-rest`. They leave stubs and take no data
 * with them, so whatever is missing asks for itself.
 *
 * The linker's record is of the wasm before wasm-bindgen and wasm-opt rewrote its functions. They keep
 * the exports, the table's order and the data's addresses, and the reach is carried over by those.
 */

import { join, openModule, type Patch, STUB_BYTES, stub, writePart } from "../src/engine/parts";
import { readModule, type WasmFunction, type WasmModule } from "./module";
import { type Item, readReferences } from "./references";

export interface SplitWasm {
  /** Everything in one module, without the names. */
  whole: Uint8Array;
  base: Uint8Array;
  /** By scenario key, `<key>-rest`, `rest` or `lists`. A stub names a part by its place here. */
  parts: Map<string, Uint8Array>;
}

/** A way into the wasm, as a function of the linked module and of the finished one. */
interface Entry {
  item: Item | undefined;
  finished: WasmFunction;
  exported: boolean;
  /** The part whose gate it is. */
  gateOf: string | undefined;
}

/** What can be reached: the finished module's functions, and for each address whether its byte is. */
interface Reach {
  functions: Set<WasmFunction>;
  data: Uint8Array;
}

const GATE = /::registry::gate::<\S*::calculators::(\w+)::/;
const LIST_READER = /^read_(deck_list|ratings|sheet)$/;
/** The core's folder where it is not named as its scenario key is. */
const KEYS: Record<string, string> = { matchmaking: "match" };

/** A shorter function stays where it is: it would save little, and may be all that an edit needs. */
const WORTH_DEFERRING_BYTES = 250;

function closure<T>(roots: T[], next: (each: T) => Iterable<T>): Set<T> {
  const reached = new Set(roots);
  for (const each of reached) for (const other of next(each)) reached.add(other);
  return reached;
}

/** The exports and the table, and also the exports that wasm-bindgen has since renamed or called itself. */
function entriesOf(linked: WasmModule, finished: WasmModule): { entries: Entry[]; exports: Item[] } {
  if (linked.table.length !== finished.table.length) throw new Error("The wasm's table changed after linking.");
  const items = readReferences(linked);
  const itemOf = (each: WasmFunction | undefined): Item | undefined => each && items[linked.functions.indexOf(each)];
  const pointed = finished.table.flatMap((each, slot): Entry[] => {
    const folder = GATE.exec(each?.name ?? "")?.[1];
    const gateOf = folder && (KEYS[folder] ?? folder);
    return each ? [{ item: itemOf(linked.table[slot]), finished: each, exported: false, gateOf }] : [];
  });
  const exported = Array.from(finished.exports, ([name, each]): Entry => {
    const gateOf = LIST_READER.test(name) ? "lists" : undefined;
    return { item: itemOf(linked.exports.get(name)), finished: each, exported: true, gateOf };
  });
  return {
    entries: [...pointed, ...exported],
    exports: [...linked.exports.values()].flatMap((each) => itemOf(each) ?? []),
  };
}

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

/** `used` has, by scenario key, the places of the functions that its presets usually run. */
export function split(linkedWasm: Uint8Array, finishedWasm: Uint8Array, used: Map<string, Set<number>>): SplitWasm {
  const finished = readModule(finishedWasm);
  const { entries, exports } = entriesOf(readModule(linkedWasm), finished);
  const gates = entries.filter(({ gateOf }) => gateOf);
  const gateItems = new Set(gates.map(({ item }) => item));
  const memoryEnd = Math.max(...finished.segments.map(({ address, size }) => address + size));

  function reach(roots: Item[], rootEntries: Entry[]): Reach {
    const items = closure(roots, ({ refersTo }) => [...refersTo].filter((item) => !gateItems.has(item)));
    const data = new Uint8Array(memoryEnd);
    for (const { address = 0, size = 0 } of items) data.fill(1, address, address + size);
    const reached = [...rootEntries, ...entries.filter(({ item }) => item && items.has(item))];
    const starts = reached.map((entry) => entry.finished);
    return { functions: closure(starts, ({ calls }) => calls), data };
  }

  const inBase = reach(
    exports.filter((item) => !gateItems.has(item)),
    entries.filter(({ exported, gateOf }) => exported && !gateOf),
  );
  const open = gates.find(
    ({ item, finished: gate }) => !item || inBase.functions.has(gate) || gate.to - gate.from <= STUB_BYTES,
  );
  if (open) throw new Error(`The base can enter ${open.gateOf} without its part.`);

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
  const unusedBy = (places: Set<number> | undefined, patches: Patch[]): Patch[] =>
    patches.filter(([place, body]) => places && !places.has(place) && body.length >= WORTH_DEFERRING_BYTES);
  function moveOut(key: string, patches: Patch[], data: Patch[] = []): void {
    for (const [place] of patches) baseBodies[place] = stub(parts.size);
    parts.set(key, writePart(patches, data));
  }

  for (const key of new Set(gates.flatMap(({ gateOf }) => gateOf ?? []).sort())) {
    const own = gates.filter(({ gateOf }) => gateOf === key);
    const inPart = reach(
      own.flatMap(({ item }) => item ?? []),
      own,
    );
    const places = [...stretches(finished, (address) => inPart.data[address] === 1 && inBase.data[address] === 0)];
    for (const { from, to } of places) withoutData.fill(0, from, to);
    const data = places.map(({ from, to }): Patch => [whole.length - from, whole.subarray(from, to)]);
    const code = bodiesOf((each) => inPart.functions.has(each) && !inBase.functions.has(each));
    const rest = unusedBy(used.get(key), code);
    const restStub = stub(parts.size + 1);
    moveOut(
      key,
      code.map((patch) => (rest.includes(patch) ? [patch[0], restStub] : patch)),
      data,
    );
    if (rest.length > 0) parts.set(`${key}-rest`, writePart(rest, []));
  }
  const usedByAny = new Set([...used.values()].flatMap((places) => [...places]));
  moveOut(
    "rest",
    unusedBy(
      usedByAny,
      bodiesOf((each) => inBase.functions.has(each)),
    ),
  );

  const base = openModule(withoutData).close(baseBodies);
  const makeItWhole = Buffer.from(join({ base, parts: [...parts.values()] })).equals(whole);
  if (!makeItWhole || !WebAssembly.validate(new Uint8Array(base))) throw new Error("The wasm was split wrongly.");
  return { whole, base, parts };
}
