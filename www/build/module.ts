/** What the splitter needs to know of a wasm module. Places are offsets into its file. */

import {
  BinaryReader,
  BinaryReaderState,
  ExternalKind,
  type IDataSegmentBody,
  type IExportEntry,
  type IFunctionNameEntry,
  type IImportEntry,
  type IOperatorInformation,
  type ISectionInformation,
  NameType,
  OperatorCode,
  SectionCode,
} from "wasmparser";

export interface WasmFunction {
  name: string;
  /** The places of its instructions. */
  from: number;
  to: number;
  calls: Set<WasmFunction>;
}

/** Bytes that memory starts with. */
export interface Segment {
  address: number;
  at: number;
  size: number;
}

export interface WasmModule {
  /** In the order of their bodies. A function's index also counts the imported ones, which come first. */
  functions: WasmFunction[];
  importedFunctions: number;
  exports: Map<string, WasmFunction>;
  /** The functions that can be called through a pointer; an imported one leaves a gap. */
  table: (WasmFunction | undefined)[];
  segments: Segment[];
  /** Where each section's contents begin. */
  sectionStarts: number[];
  /** The custom sections by name, and where they begin; they end the module. */
  notes: Map<string, Uint8Array>;
  notesAt: number;
}

/** A hash that wasm-bindgen puts after an export's name, and takes off again in its output. */
const EXPORT_SUFFIX = /_[0-9a-f]{16}$/;

const textOf = (bytes: Uint8Array): string => Buffer.from(bytes).toString();

export function readModule(wasm: Uint8Array): WasmModule {
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(wasm).buffer, 0, wasm.length);
  const functions: WasmFunction[] = [];
  const segments: Segment[] = [];
  const sectionStarts: number[] = [];
  const notes = new Map<string, Uint8Array>();
  // These hold indices until every function has been read.
  const exports: [name: string, index: number][] = [];
  const table: number[] = [];
  const calls: [caller: WasmFunction | undefined, callee: number][] = [];
  let importedFunctions = 0;
  let notesAt = 0;
  let section: SectionCode | undefined;
  let lastConstant = 0;
  const functionAt = (index: number): WasmFunction | undefined => functions[index - importedFunctions];

  while (reader.read() && reader.state !== BinaryReaderState.END_WASM) {
    const current = functions[functions.length - 1];
    switch (reader.state) {
      case BinaryReaderState.BEGIN_SECTION: {
        const { id, name } = reader.result as ISectionInformation;
        section = id;
        sectionStarts.push(reader.position);
        if (id !== SectionCode.Custom || textOf(name) === "name") break;
        const from = reader.position;
        reader.skipSection();
        reader.read();
        notes.set(textOf(name), wasm.subarray(from, reader.position));
        break;
      }
      case BinaryReaderState.END_SECTION:
        if (section !== SectionCode.Custom) notesAt = reader.position;
        break;
      case BinaryReaderState.IMPORT_SECTION_ENTRY:
        if ((reader.result as IImportEntry).kind === ExternalKind.Function) importedFunctions++;
        break;
      case BinaryReaderState.EXPORT_SECTION_ENTRY: {
        const { kind, index, field } = reader.result as IExportEntry;
        if (kind === ExternalKind.Function) exports.push([textOf(field).replace(EXPORT_SUFFIX, ""), index]);
        break;
      }
      case BinaryReaderState.BEGIN_FUNCTION_BODY:
        functions.push({ name: "", from: reader.position, to: 0, calls: new Set() });
        break;
      case BinaryReaderState.OFFSET_EXPRESSION_OPERATOR:
      case BinaryReaderState.INIT_EXPRESSION_OPERATOR:
      case BinaryReaderState.CODE_OPERATOR: {
        const { code, funcIndex, literal } = reader.result as IOperatorInformation;
        if (code === OperatorCode.i32_const) lastConstant = Number(literal);
        if (funcIndex === undefined) break;
        if (section === SectionCode.Element) table.push(funcIndex);
        else calls.push([current, funcIndex]);
        break;
      }
      case BinaryReaderState.END_FUNCTION_BODY:
        if (current) current.to = reader.position;
        break;
      case BinaryReaderState.DATA_SECTION_ENTRY_BODY: {
        const size = (reader.result as IDataSegmentBody).data.length;
        segments.push({ address: lastConstant, at: reader.position - size, size });
        break;
      }
      case BinaryReaderState.NAME_SECTION_ENTRY: {
        const entry = reader.result as IFunctionNameEntry;
        for (const { index, name } of entry.type === NameType.Function ? entry.names : []) {
          Object.assign(functionAt(index) ?? {}, { name: textOf(name) });
        }
        break;
      }
      case BinaryReaderState.ERROR:
        throw reader.error;
    }
  }

  for (const [caller, index] of calls) {
    const callee = functionAt(index);
    if (callee) caller?.calls.add(callee);
  }
  const exported = new Map<string, WasmFunction>();
  for (const [name, index] of exports) {
    const each = functionAt(index);
    if (each) exported.set(name, each);
  }
  const found = { functions, importedFunctions, segments, sectionStarts, notes, notesAt };
  return { ...found, exports: exported, table: table.map(functionAt) };
}
