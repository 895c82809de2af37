/**
 * What refers to what in the linked wasm, from the record that the linker keeps with `--emit-relocs`.
 * It is the graph by which the linker drops unused code, so it misses nothing: calls, pointers to
 * functions, and addresses of data. The format is in WebAssembly's tool conventions, under "Linking".
 */

import { Cursor } from "../src/engine/parts";
import type { WasmModule } from "./module";

/** A function, or a piece of data. */
export interface Item {
  refersTo: Set<Item>;
  /** Of data: where it lies in memory. */
  address?: number;
  size?: number;
}

/** An item, and the bytes of the file that hold it. */
interface Placed {
  item: Item;
  from: number;
  to: number;
}

const LINKING_VERSION = 2;
const SYMBOL_TABLE = 8;
const [FUNCTION, DATA, SECTION] = [0, 1, 3];
const [UNDEFINED, EXPLICIT_NAME] = [0x10, 0x40];
/** The one kind of relocation that names a type and not a symbol. */
const TYPE_INDEX = 6;
const WITH_ADDEND = new Set([3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25]);

function note(module: WasmModule, name: string): Cursor {
  const bytes = module.notes.get(name);
  if (!bytes) throw new Error(`The linked wasm has no "${name}" section: link it with --emit-relocs.`);
  return new Cursor(bytes);
}

/** By symbol index. A function's item is the one in `functions`. */
function readSymbols(module: WasmModule, functions: Placed[]): (Placed | undefined)[] {
  const linking = note(module, "linking");
  if (linking.number() !== LINKING_VERSION) throw new Error("The linker keeps its record in a newer format.");
  while (linking.number() !== SYMBOL_TABLE) linking.block();
  const table = new Cursor(linking.block());

  function readData(): Placed | undefined {
    const segment = module.segments[table.number()];
    const offset = table.number();
    const size = table.number();
    // Data that starts as zeros has no segment, and nothing to load.
    if (!segment) return undefined;
    const item = { refersTo: new Set<Item>(), address: segment.address + offset, size };
    return { item, from: segment.at + offset, to: segment.at + offset + size };
  }

  return Array.from({ length: table.number() }, () => {
    const kind = table.number();
    const flags = table.number();
    const defined = (flags & UNDEFINED) === 0;
    const index = kind === DATA ? -1 : table.number();
    const named = kind === DATA || (kind !== SECTION && (defined || (flags & EXPLICIT_NAME) !== 0));
    if (named) table.block();
    if (kind === DATA) return defined ? readData() : undefined;
    return kind === FUNCTION ? functions[index - module.importedFunctions] : undefined;
  });
}

/** Each place in the file that holds a reference, with the index of the symbol that it refers to. */
function readRelocations(module: WasmModule, name: string): [at: number, symbol: number][] {
  const section = note(module, name);
  const start = module.sectionStarts[section.number()] ?? Number.NaN;
  const relocations: [number, number][] = [];
  for (let left = section.number(); left > 0; left--) {
    const kind = section.number();
    const at = start + section.number();
    const symbol = section.number();
    if (WITH_ADDEND.has(kind)) section.number();
    if (kind !== TYPE_INDEX) relocations.push([at, symbol]);
  }
  return relocations;
}

/** The item of each of the module's functions, in their order. Data is reached from those. */
export function readReferences(module: WasmModule): Item[] {
  const functions = module.functions.map(({ from, to }) => ({ item: { refersTo: new Set<Item>() }, from, to }));
  const symbols = readSymbols(module, functions);
  const data = symbols.filter((symbol): symbol is Placed => symbol?.item.address !== undefined);
  for (const [name, holders] of Object.entries({ "reloc.CODE": functions, "reloc.DATA": data })) {
    for (const [at, index] of readRelocations(module, name)) {
      const target = symbols[index]?.item;
      // Several symbols may name the same bytes.
      for (const { item, from, to } of holders) if (target && from <= at && at < to) item.refersTo.add(target);
    }
  }
  return functions.map(({ item }) => item);
}
