/** Gets the wasm's bytes: from the page itself in the single file, else piece by piece. */

import { applyPart, type Part } from "./parts";

const source = document.getElementById("wasm");
/** The files of the parts that the bytes still lack. */
const missing = new Map<Part | undefined, string>(JSON.parse(source?.dataset.parts ?? "[]"));
let base: Promise<Uint8Array> | undefined;

async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  return new Uint8Array(await response.arrayBuffer());
}

async function readBase(): Promise<Uint8Array> {
  if (source instanceof HTMLLinkElement) return download(source.href);
  const binary = atob(source?.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export const isMissing = (part: Part | undefined): boolean => missing.has(part);

/** The wasm with `part` and every part loaded before it. */
export async function loadWasm(part: Part | undefined): Promise<Uint8Array> {
  base ??= readBase();
  const file = missing.get(part);
  const [bytes, patch] = await Promise.all([base, file && download(file)]);
  if (patch) {
    applyPart(bytes, patch);
    missing.delete(part);
  }
  return bytes;
}
