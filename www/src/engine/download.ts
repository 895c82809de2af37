/** Fetches the build's files, and tells a lost one from a damaged one. */

/** A file as the build wrote it. `hash` is the start of its SHA-256, in hex. */
export interface BuiltFile {
  name: string;
  size: number;
  hash: string;
}

/** Why a file is not there to use; the code is that of the page's message. */
export class DownloadError extends Error {
  constructor(readonly code: "not_loaded" | "damaged") {
    super(code);
  }
}

export async function isIntact(bytes: ArrayBuffer, { size, hash }: BuiltFile): Promise<boolean> {
  if (bytes.byteLength !== size) return false;
  // Browsers hash only on HTTPS and localhost.
  if (!isSecureContext) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(hash);
}

async function attempt(file: BuiltFile, options?: RequestInit): Promise<Blob> {
  const response = await fetch(file.name, options).catch(() => undefined);
  const blob = response?.ok && (await response.blob().catch(() => undefined));
  if (!blob) throw new DownloadError("not_loaded");
  if (!(await isIntact(await blob.arrayBuffer(), file))) throw new DownloadError("damaged");
  return blob;
}

/** The second try goes past the browser's cache, which may hold the bad copy, and replaces it. */
export const download = (file: BuiltFile): Promise<Blob> =>
  attempt(file).catch(() => attempt(file, { cache: "reload" }));
