/** Gets the wasm's bytes: from the page itself in the single file, else piece by piece. */

import { type BuiltFile, download } from "./download";
import { siteFiles } from "./files";
import type { Pieces } from "./protocol";

const downloads = new Map<BuiltFile, Promise<Uint8Array>>();
const parts = new Map<number, Uint8Array>();

/** Downloads a file once, unless that fails. */
function bytesOf(file: BuiltFile): Promise<Uint8Array> {
  const bytes = downloads.get(file) ?? download(file).then(async (blob) => new Uint8Array(await blob.arrayBuffer()));
  downloads.set(file, bytes);
  bytes.catch(() => downloads.delete(file));
  return bytes;
}

function embeddedWasm(): Uint8Array {
  const binary = atob(document.getElementById("wasm")?.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** The base, with the parts that have arrived by the time it has. */
export async function loadWasm(): Promise<Pieces> {
  const base = siteFiles ? await bytesOf(siteFiles.wasm) : embeddedWasm();
  return { base, parts: siteFiles?.parts.map((_, index) => parts.get(index)) ?? [] };
}

export const hasPart = (index: number): boolean => parts.has(index);

export async function loadPart(index: number): Promise<void> {
  const file = siteFiles?.parts[index];
  if (!file) return;
  // A link's calculator is unknown until its part is asked for; this spares the scripts a trip of their own.
  for (const href of downloads.has(file) ? [] : file.scripts) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  parts.set(index, await bytesOf(file));
}

/** Starts to fetch a calculator's part. If that fails, the task that needs it tries again and says why. */
export function prepare(key: string): void {
  loadPart(siteFiles?.parts.findIndex((part) => part.key === key) ?? -1).catch(() => {});
}
