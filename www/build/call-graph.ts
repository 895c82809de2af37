/** The functions of a wasm module: how long each is, what it calls, and how it can be entered. */

import {
  BinaryReader,
  BinaryReaderState,
  ExternalKind,
  type IExportEntry,
  type IFunctionNameEntry,
  type IImportEntry,
  type IOperatorInformation,
  type ISectionInformation,
  type IStartEntry,
  NameType,
  OperatorCode,
  SectionCode,
} from "wasmparser";

export interface WasmFunction {
  name: string;
  size: number;
  calls: WasmFunction[];
  exported: boolean;
  /** It is exported, or can be called through a pointer. */
  entry: boolean;
}

export interface CallGraph {
  /** In the order of their bodies. */
  functions: WasmFunction[];
  /** Where the sections of names and other notes begin, which end the module. */
  notesAt: number;
}

export function readCallGraph(wasm: Uint8Array): CallGraph {
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(wasm).buffer, 0, wasm.length);
  /** By function index, which counts imports too. */
  const functions = new Map<number, WasmFunction>();
  const calls: [caller: WasmFunction, callee: number][] = [];
  const entries = new Set<number | undefined>();
  const names = new Map<number, string>();
  const exported = new Set<number>();
  let index = 0;
  let notesAt = 0;
  let inNotes = false;
  let bodyAt = 0;
  let current: WasmFunction | undefined;

  while (reader.read() && reader.state !== BinaryReaderState.END_WASM) {
    switch (reader.state) {
      case BinaryReaderState.BEGIN_SECTION:
        inNotes = (reader.result as ISectionInformation).id === SectionCode.Custom;
        break;
      case BinaryReaderState.END_SECTION:
        if (!inNotes) notesAt = reader.position;
        break;
      case BinaryReaderState.IMPORT_SECTION_ENTRY:
        if ((reader.result as IImportEntry).kind === ExternalKind.Function) index++;
        break;
      case BinaryReaderState.EXPORT_SECTION_ENTRY: {
        const { kind, index: at } = reader.result as IExportEntry;
        if (kind === ExternalKind.Function) exported.add(at);
        break;
      }
      case BinaryReaderState.START_SECTION_ENTRY:
        entries.add((reader.result as IStartEntry).index);
        break;
      case BinaryReaderState.BEGIN_FUNCTION_BODY:
        current = { name: "", size: 0, calls: [], exported: false, entry: false };
        bodyAt = reader.position;
        functions.set(index++, current);
        break;
      case BinaryReaderState.INIT_EXPRESSION_OPERATOR:
      case BinaryReaderState.CODE_OPERATOR: {
        const { code, funcIndex } = reader.result as IOperatorInformation;
        if (code === OperatorCode.ref_func) entries.add(funcIndex);
        else if (current && funcIndex !== undefined) calls.push([current, funcIndex]);
        break;
      }
      case BinaryReaderState.END_FUNCTION_BODY:
        if (current) current.size = reader.position - bodyAt;
        break;
      case BinaryReaderState.NAME_SECTION_ENTRY: {
        const entry = reader.result as IFunctionNameEntry;
        for (const { index: at, name } of entry.type === NameType.Function ? entry.names : [])
          names.set(at, Buffer.from(name).toString());
        break;
      }
      case BinaryReaderState.ERROR:
        throw reader.error;
    }
  }
  for (const [at, each] of functions) {
    each.name = names.get(at) ?? "";
    each.exported = exported.has(at);
    each.entry = each.exported || entries.has(at);
  }
  for (const [caller, at] of calls) {
    const callee = functions.get(at);
    if (callee) caller.calls.push(callee);
  }
  return { functions: [...functions.values()], notesAt };
}
