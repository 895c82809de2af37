/** The functions of a wasm module: where each lies, what it calls, and how it can be entered. */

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
  /** The bytes of its instructions, without the closing `end`. */
  from: number;
  to: number;
  calls: number[];
  /** It is exported, or can be called through a pointer. */
  entry: boolean;
}

export interface CallGraph {
  /** By function index; imports have no entry. */
  functions: Map<number, WasmFunction>;
  /** Where the sections of names and other notes begin, which end the module. */
  notesAt: number;
}

export function readCallGraph(wasm: Buffer): CallGraph {
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(wasm).buffer, 0, wasm.length);
  const functions = new Map<number, WasmFunction>();
  const entries = new Set<number | undefined>();
  const names = new Map<number, string>();
  const exported = new Map<number, string>();
  let [index, notesAt, inNotes] = [0, 0, false];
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
        const { kind, index: at, field } = reader.result as IExportEntry;
        if (kind === ExternalKind.Function) exported.set(at, Buffer.from(field).toString());
        break;
      }
      case BinaryReaderState.START_SECTION_ENTRY:
        entries.add((reader.result as IStartEntry).index);
        break;
      case BinaryReaderState.BEGIN_FUNCTION_BODY:
        current = { name: "", from: reader.position, to: 0, calls: [], entry: false };
        functions.set(index++, current);
        break;
      case BinaryReaderState.INIT_EXPRESSION_OPERATOR:
      case BinaryReaderState.CODE_OPERATOR: {
        const { code, funcIndex } = reader.result as IOperatorInformation;
        if (code === OperatorCode.ref_func) entries.add(funcIndex);
        else if (funcIndex !== undefined) current?.calls.push(funcIndex);
        break;
      }
      case BinaryReaderState.END_FUNCTION_BODY:
        if (current) current.to = reader.position - 1;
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
    each.name = exported.get(at) ?? names.get(at) ?? "";
    each.entry = exported.has(at) || entries.has(at);
  }
  return { functions, notesAt };
}
